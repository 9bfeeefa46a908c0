#pragma once

#include <string>
#include <unordered_map>

#include "host/sitting.hpp"

namespace ashta::host {

// Finds tables by id, in memory or else in the store, so that each has one Sitting at most.
class Sittings {
 public:
  Sittings(Store& store, Services& services) : store_(store), services_(services) {}

  // Stores a new table, having made its opening throws if it has dice of its own.
  Result<std::shared_ptr<Sitting>> add(const Record& record, const std::string& owner, bool scratch);
  Result<std::shared_ptr<Sitting>> find(const std::string& id);
  Result<void> remove(Sitting& sitting);

 private:
  Result<Table> open(const Record& record);
  std::shared_ptr<Sitting> seat(const StoredTable& stored, Table table);

  Store& store_;
  Services& services_;
  std::unordered_map<std::string, std::weak_ptr<Sitting>> in_memory_;
  std::size_t sweep_at_ = 0;
};

}  // namespace ashta::host
