#pragma once

#include <vector>

#include "ashta/game.hpp"

namespace ashta::test {

struct Valued {
  Position position;
  double win;  // Player 0's chance.
};

// Every position that can follow `start`, valued by plain value iteration. It knows only the public engine.
std::vector<Valued> iterate_values(const Game& game, const Position& start);

}  // namespace ashta::test
