#pragma once

#include <span>
#include <string_view>

namespace ashta {

// One of the names that people know the game by.
struct GameName {
  std::string_view name;
  std::string_view from;  // The language or region.
  std::string_view game;  // The named game that it means, or empty if it has no rules of its own here.
};

std::span<const GameName> game_names();

// Takes any letter case, and spaces or hyphens. Null if the name is unknown.
const GameName* find_game_name(std::string_view name);

}  // namespace ashta
