#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ashta/game.hpp"

namespace ashta {

inline constexpr std::string_view default_game = "ashta-chamma";

struct NamedGame {
  std::string id;  // The name of its file in rules/.
  Game game;
};

// The games in rules/, the default first.
const std::vector<NamedGame>& named_games();

// Takes a name in any letter case, with spaces or hyphens.
Result<Game> find_game(std::string_view name);

// The named game that has exactly these rules, title apart, or null.
const NamedGame* named_game_with(const Rules& rules);

}  // namespace ashta
