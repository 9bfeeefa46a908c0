#pragma once

#include <memory>
#include <string>

#include "formats/json.hpp"
#include "host/surroundings.hpp"

namespace ashta::host {

class Sitting;

inline Message to_message(const Json& json) {
  return std::make_shared<const std::string>(to_line(json));
}

inline Message to_message(const Json& head, const WrittenObject& rest) {
  return std::make_shared<const std::string>(rest.after(head));
}

// One connection, as the host knows it.
class Client {
 public:
  explicit Client(Peer& peer) : peer_(peer) {}
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;
  ~Client() { stop_watching(); }

  void send(Message message) const {
    bytes_sent_ += message->size();
    peer_.send(std::move(message));
  }
  [[nodiscard]] std::size_t bytes_sent() const { return bytes_sent_; }
  // Leaves the table that it watched, and gets a snapshot of the new one, if any.
  void watch(std::shared_ptr<Sitting> sitting);
  [[nodiscard]] const std::shared_ptr<Sitting>& watching() const { return watching_; }

  // Expires when the client is destroyed.
  [[nodiscard]] std::weak_ptr<const Client> handle() const { return handle_; }

  std::string identity;  // Empty until `hello`.

 private:
  void stop_watching();

  Peer& peer_;
  std::shared_ptr<const Client> handle_{this, [](const Client* /*not_owned*/) {}};
  mutable std::size_t bytes_sent_ = 0;
  std::shared_ptr<Sitting> watching_;
};

}  // namespace ashta::host
