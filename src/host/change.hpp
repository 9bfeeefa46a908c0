#pragma once

#include <optional>
#include <string>
#include <variant>

#include "table/table.hpp"

namespace ashta::host {

struct Throwing {
  std::optional<Throw> value;  // From real dice.
};
struct TakingBack {};

// Anything that changes a table.
using Change = std::variant<Throwing, Move, TakingBack>;

struct Applied {
  EventList events;
  std::string stored;  // The change as a Store keeps it.
};

Result<Applied> apply_change(Table& table, const Change& change);

// Applies a change that a Store kept, and checks that a throw comes out as it did before.
Result<void> apply_stored(Table& table, const std::string& stored);

}  // namespace ashta::host
