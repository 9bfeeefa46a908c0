#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "ashta/game.hpp"

namespace ashta {

inline constexpr std::size_t max_rules_bytes = std::size_t{64} * 1024;

// Reads the bytes of a rules file. An error names the line and the key.
Result<Game> game_from_toml(std::string_view bytes);

// A rules file with every key.
std::string to_toml(const Rules& rules);

}  // namespace ashta
