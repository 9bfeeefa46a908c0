#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ashta/games.hpp"

namespace ashta {

inline constexpr std::string_view default_game = "ashta-chamma";

struct NamedGame {
  std::string id;  // The name of its file in rules/.
  Game game;
};

// The games in rules/, the default first.
const std::vector<NamedGame>& named_games();

// The named game that has exactly these rules, title apart, or null.
const NamedGame* named_game_with(const Rules& rules);

}  // namespace ashta
