#pragma once

#include "storage/database.hpp"

namespace ashta::storage {

class TableStore final : public host::Store {
 public:
  explicit TableStore(Database& database) : database_(database) {}

  Result<void> add(const host::StoredTable& table) override;
  Result<void> append(const std::string& id, std::size_t index, const std::string& change,
                      std::int64_t now) override;
  Result<std::optional<host::StoredTable>> load(const std::string& id) override;
  Result<std::vector<std::string>> list(const std::string& owner, int most) override;
  Result<void> remove(const std::string& id) override;

  Result<void> remove_scratch_tables(std::int64_t made_before);

 private:
  Database& database_;
};

}  // namespace ashta::storage
