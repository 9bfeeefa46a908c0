#include "core/moves.hpp"

namespace ashta {

Obstacle path_obstacle(const Tables& tables, bool gate_open, Move move) {
  if (move.from == tables.home) return Obstacle::already_home;
  if (move.from == off_board) {
    return tables.rules.enter_on.contains(move.thrown) ? Obstacle::none : Obstacle::needs_entering_throw;
  }
  const Step ahead{move.from.value() + move.thrown.value()};
  if (!gate_open && ahead > tables.board.checkpoint()) {
    return tables.rules.gate == Gate::circle ? Obstacle::none : Obstacle::gate_closed;
  }
  return ahead > tables.home ? Obstacle::would_overshoot : Obstacle::none;
}

Obstacle move_obstacle(const Tables& tables, const Position& position, Move move) {
  const int mover = position.turn;
  if (move.from < off_board || move.from > tables.home || position.pawns[mover].count(move.from) == 0) {
    return Obstacle::no_pawn;
  }
  if (move.thrown < Throw{1} || move.thrown > Throw{max_throw} || position.hand.count(move.thrown) == 0) {
    return Obstacle::not_in_hand;
  }
  if ((Mobility(tables, position, mover).with(move.thrown) & mask_of(move.from)) != 0) return Obstacle::none;
  const Obstacle on_path = path_obstacle(tables, position.open[mover], move);
  return on_path != Obstacle::none ? on_path : Obstacle::own_pawn_in_the_way;
}

StepMask blocked_by_own_pawns(const Tables& tables, StepMask own, bool gate_open, Throw thrown,
                              StepMask candidates) {
  StepMask blocked = 0;
  for (; candidates != 0; candidates &= candidates - 1) {
    const Step from = lowest_step(candidates);
    const StepMask same_square =
        tables.unsafe_twins(Seat{0}, landing(tables, gate_open, {from, thrown}), Seat{0});
    // A pawn that goes exactly once round a ring is not in its own way.
    if ((own & tables.exclusive & same_square & ~mask_of(from)) != 0) blocked |= mask_of(from);
  }
  return blocked;
}

}  // namespace ashta
