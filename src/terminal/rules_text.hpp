#pragma once

#include "terminal/text.hpp"

namespace ashta::terminal {

// A line for each named game.
Lines game_list();

// The rules in plain words, with the board and the odds. All of it follows from the keys.
Lines rules_text(const Game& game, const Style& style);

}  // namespace ashta::terminal
