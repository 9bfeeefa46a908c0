#pragma once

#include <array>

#include "ashta/game.hpp"

namespace ashta {

// Less would be shown as 0%.
inline constexpr double least_danger = 0.005;

// By step along a player's path.
using Dangers = std::array<double, max_steps>;

// For each of `player`'s pawns, the chance that some opponent's next turn brings throws that can cut it, if
// all the pawns stand until then where they do now. Bonus turns are not counted. It is found by playing those
// turns through the engine: all of them where hands are short, and an even sample where they can be long.
Dangers dangers_of(const Game& game, const Position& position, int player);

}  // namespace ashta
