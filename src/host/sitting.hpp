#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "host/change.hpp"
#include "host/client.hpp"

namespace ashta::host {

// Who sits at a room's table, by player.
struct Company {
  std::array<std::string, max_players> holders;  // Browsers' identities.
  std::array<bool, max_players> stood_in_for{};
  bool hints = false;
  std::function<void()> on_change;
};

// A table in play. It stores each change before it tells its watchers, and plays its bots. It stays in memory
// for as long as someone watches or a bot thinks.
class Sitting : public std::enable_shared_from_this<Sitting> {
 public:
  Sitting(Store& store, Services& services, const StoredTable& stored, Table table);

  [[nodiscard]] const std::string& id() const { return id_; }
  [[nodiscard]] const Table& table() const { return table_; }
  [[nodiscard]] std::int64_t updated() const { return updated_; }
  [[nodiscard]] bool is_owner(const Client& client) const { return client.identity == owner_; }
  // Anyone may watch such a table who has its id, which only the room gives out.
  [[nodiscard]] bool is_in_room() const { return owner_.starts_with(room_owner_prefix); }
  void set_company(Company company);
  [[nodiscard]] std::size_t version() const { return version_; }
  [[nodiscard]] bool allows_coach() const { return !is_in_room() || company_.hints || table_.is_over(); }

  // `after` is the version that the client saw, so a repeated or late command does nothing.
  Result<void> command(const Client& client, std::size_t after, const Change& change);
  // Sends its watchers away and plays no more.
  void close();

 private:
  friend class Client;

  void admit(Client& watcher);
  void dismiss(const Client& watcher);

  [[nodiscard]] std::string bot_for(int player) const;
  [[nodiscard]] std::vector<int> players_of(const Client& client) const;
  [[nodiscard]] std::optional<int> undo_by() const;
  [[nodiscard]] Result<void> check_right(const Client& client, const Change& change) const;
  Result<void> commit(const Change& change);
  void wake_bots();
  void play_for_bot(std::size_t version, const BotChoice& choice);
  void tell_trouble(const Error& error) const;
  [[nodiscard]] Json state() const;
  void send_snapshot(const Client& client) const;

  Store& store_;
  Services& services_;
  std::string id_;
  std::string owner_;
  Table table_;
  Company company_;
  std::size_t version_;  // The number of changes stored.
  std::int64_t updated_;
  std::vector<Client*> watchers_;
  bool bot_busy_ = false;
  bool bot_trouble_told_ = false;
  bool closed_ = false;
};

}  // namespace ashta::host
