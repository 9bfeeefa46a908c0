#pragma once

#include <set>

#include "storage/database.hpp"

namespace ashta::storage {

// Keeps each room as one text. A room's tables are kept like any others, under `owner_of(code)`.
class RoomStore {
 public:
  explicit RoomStore(Database& database) : database_(database) {}

  static std::string owner_of(const std::string& code) { return std::string(host::room_owner_prefix) + code; }

  // `members` are the identities that `list` finds it by.
  Result<void> save(const std::string& code, const std::string& text, const std::set<std::string>& members,
                    std::int64_t now);
  Result<std::optional<std::string>> load(const std::string& code);
  // Codes, last changed first.
  Result<std::vector<std::string>> list(const std::string& member, int most);

  // The codes of rooms where nothing has happened since then, in the lobby or at a table.
  Result<std::vector<std::string>> idle_since(std::int64_t time);
  // With its tables.
  Result<void> remove(const std::string& code);

 private:
  Database& database_;
};

}  // namespace ashta::storage
