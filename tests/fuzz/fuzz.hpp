#pragma once

#include <fmt/format.h>

#include <cstdlib>
#include <string_view>

namespace ashta {

inline void require(bool holds, std::string_view promise) {
  if (holds) return;
  fmt::print(stderr, "Broken promise: {}\n", promise);
  std::abort();
}

// Each line is a message from one of three browsers in a room.
void try_as_messages(std::string_view bytes);

}  // namespace ashta
