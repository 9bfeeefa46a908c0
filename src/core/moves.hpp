#pragma once

#include "ashta/events.hpp"
#include "ashta/position.hpp"
#include "core/tables.hpp"

// Which moves are legal, and where they land.
namespace ashta {

// What would stop a pawn that had the board to itself.
Obstacle path_obstacle(const Tables& tables, bool gate_open, Move move);

[[gnu::pure]] Obstacle move_obstacle(const Tables& tables, const Position& position, Move move);

// Those of `candidates` from which the throw would land on an own pawn. For paths that cross themselves.
[[gnu::pure]] StepMask blocked_by_own_pawns(const Tables& tables, StepMask own, bool gate_open, Throw thrown,
                                            StepMask candidates);

inline Step landing(const Tables& tables, bool gate_open, Move move) {
  if (move.from == off_board) return Step{0};
  const int ahead = move.from.value() + move.thrown.value();
  // Only `circle` lets a legal move pass a closed gate.
  if (!gate_open && ahead > tables.board.checkpoint().value())
    return Step{ahead - tables.board.outer_ring_length()};
  return Step{ahead};
}

// The steps from which `player` can play a throw.
inline StepMask movable(const Tables& tables, const Position& position, int player, Throw thrown) {
  const bool open = position.open[player];
  const StepMask own = position.pawns[player].occupied();
  const StepMask candidates = own & tables.playable_from[open ? 1 : 0][thrown.value()];
  if (tables.straight[open ? 1 : 0]) [[likely]] {
    const StepMask blocked = ((own & tables.exclusive) >> thrown.value()) & ~mask_of(off_board);
    return candidates & ~blocked;
  }
  return candidates & ~blocked_by_own_pawns(tables, own, open, thrown, candidates);
}

inline bool can_play_any(const Tables& tables, const Position& position, int player, ThrowSet throws) {
  for (const Throw thrown : throws) {
    if (movable(tables, position, player, thrown) != 0) return true;
  }
  return false;
}

inline MoveList playable_moves(const Tables& tables, const Position& position) {
  MoveList moves;
  for (const Throw thrown : position.hand.held()) {
    for (StepMask from = movable(tables, position, position.turn, thrown); from != 0; from &= from - 1) {
      moves.push_back({lowest_step(from), thrown});
    }
  }
  return moves;
}

// The steps of `other`'s pawns that stand on the mover's `step`, if that square is unsafe.
inline StepMask exposed_at(const Tables& tables, const Position& position, Step step, int other) {
  return position.pawns[other].occupied() &
         tables.unsafe_twins(position.seats[position.turn], step, position.seats[other]);
}

inline bool all_home(const Tables& tables, const Pawns& pawns) {
  return pawns.occupied() == mask_of(tables.home);
}

}  // namespace ashta
