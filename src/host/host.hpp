#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "formats/field.hpp"
#include "host/sittings.hpp"
#include "host/slow_queue.hpp"

namespace ashta::host {

inline constexpr int protocol_version = 1;

// Answers the requests of the table protocol (docs/protocol.md). All calls come from one thread.
class Host {
 public:
  // Gives the members of the reply. If it fails, or notes an error in the request, the error is the reply.
  using Handler = std::function<Result<Json>(Client& client, const Field& request)>;
  // May refuse a request of some type before it is handled.
  using Gate = std::function<Result<void>(std::string_view type, const Field& request)>;

  Host(Store& store, Services& services);
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  ~Host() = default;

  // Sends exactly one reply, whatever the text, and gives the error if it was one.
  std::optional<Error> receive(Client& client, std::string_view text, const Gate& gate = {});
  // Answers a request with an error, without handling it.
  static void refuse(const Client& client, std::string_view text, const Error& error);

  void handle(std::string type, Handler handler);
  // A handler for a request that names a table which the client may see.
  void handle_at_table(std::string type,
                       std::function<Result<Json>(Client&, const Field&, Sitting&)> handler);

  // A handler that reads the request at once, and gives the work that will make the reply.
  void handle_slowly(std::string type, std::function<Result<SlowWork>(Client&, const Field&)> handler);

  // Adds to the reply to `hello`.
  void announce(const std::string& key, Json value);

  // The table that a request names, if the client may see it.
  Result<std::shared_ptr<Sitting>> table_for(const Client& client, const Field& request);
  [[nodiscard]] Sittings& sittings() { return sittings_; }

 private:
  Result<Json> dispatch(Client& client, const Json& json, const Gate& gate);
  Result<Json> hello(Client& client, const Field& request);

  Services& services_;
  Sittings sittings_;
  SlowQueue slow_queue_;
  Json welcome_;
  WrittenObject written_welcome_;  // After a restart, every browser asks for it at once.
  std::map<std::string, Handler, std::less<>> handlers_;
};

// Each adds one family of requests.
void add_library_requests(Host& host, Store& store, Services& services);
void add_coach_requests(Host& host, Services& services);
void add_play_requests(Host& host);
void add_rules_requests(Host& host, Services& services);

}  // namespace ashta::host
