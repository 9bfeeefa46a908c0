#include "host/sittings.hpp"
#include "host/refusals.hpp"

namespace ashta::host {

Result<std::shared_ptr<Sitting>> Sittings::add(const Record& record, const std::string& owner, bool scratch) {
  auto table = open(record);
  if (!table) return fail(table.error());
  while (table->in_opening() && !table->needs_real_throw()) {
    if (const auto thrown = table->throw_dice(); !thrown) return fail(thrown.error());
  }
  const StoredTable stored{.id = services_.new_table_id(),
                           .owner = owner,
                           .scratch = scratch,
                           .record = to_text(table->record()),
                           .updated = services_.seconds_now()};
  return store_.add(stored).map([&] { return seat(stored, std::move(*table)); });
}

Result<std::shared_ptr<Sitting>> Sittings::find(const std::string& id) {
  if (const auto known = in_memory_.find(id); known != in_memory_.end()) {
    if (auto sitting = known->second.lock()) return sitting;
  }
  const auto stored = store_.load(id);
  if (!stored) return fail(stored.error());
  if (!*stored) return no_such_table();
  auto table =
      record_from_text((*stored)->record).and_then([this](const Record& record) { return open(record); });
  if (!table) return fail(table.error());
  for (const std::string& change : (*stored)->changes) {
    if (const auto applied = apply_stored(*table, change); !applied) return fail(applied.error());
  }
  return seat(**stored, std::move(*table));
}

Result<void> Sittings::remove(Sitting& sitting) {
  return store_.remove(sitting.id()).map([&] {
    in_memory_.erase(sitting.id());
    sitting.close();
  });
}

Result<Table> Sittings::open(const Record& record) {
  return services_.dice_for(record).and_then([&](const auto& dice) { return Table::open(record, dice); });
}

std::shared_ptr<Sitting> Sittings::seat(const StoredTable& stored, Table table) {
  if (in_memory_.size() >= sweep_at_) {
    std::erase_if(in_memory_, [](const auto& entry) { return entry.second.expired(); });
    sweep_at_ = 2 * in_memory_.size() + 100;
  }
  auto sitting = std::make_shared<Sitting>(store_, services_, stored, std::move(table));
  in_memory_[stored.id] = sitting;
  return sitting;
}

}  // namespace ashta::host
