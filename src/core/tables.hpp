#pragma once

#include <array>

#include "ashta/board.hpp"
#include "ashta/odds.hpp"
#include "ashta/pawns.hpp"

namespace ashta {

// What depends on whether the mover's gate is open.
struct GateTables {
  bool open = false;
  bool straight = false;  // An own pawn can block a throw of n only from exactly n steps ahead.
  std::array<StepMask, max_throw + 1>
      playable_from{};  // By throw: the steps from which a lone pawn could play it.
};

// The rules, worked out once into the masks that play needs.
struct Tables {
  explicit Tables(const Rules& valid_rules);

  // The steps of the player at `other` that are the same unsafe square as the mover's `step`.
  [[nodiscard]] StepMask unsafe_twins(Seat mover, Step step, Seat other) const {
    return unsafe_twins_by_distance[step.value()][(other.value() - mover.value()) & 3];
  }

  Rules rules;
  Board board;
  Odds odds;
  Step home;
  Step restart;           // Where a cut pawn goes.
  ThrowSet counting;      // The throws that the dice give and that are not void.
  StepMask on_board = 0;  // Neither off the board nor home.
  StepMask unsafe = 0;
  StepMask exclusive = 0;               // Where a player's own pawns may not share.
  std::array<GateTables, 2> by_gate{};  // Closed, then open.
  std::array<std::array<StepMask, max_players>, max_steps> unsafe_twins_by_distance{};
};

}  // namespace ashta
