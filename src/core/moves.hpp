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

// Finds the steps from which one player can play a throw.
class Mobility {
 public:
  Mobility(const Tables& tables, const Position& position, int player)
      : tables_(tables),
        gate_(tables.by_gate[position.open[player] ? 1 : 0]),
        own_(position.pawns[player].occupied()) {}

  [[nodiscard]] StepMask with(Throw thrown) const {
    const StepMask candidates = own_ & gate_.playable_from[thrown.value()];
    if (gate_.straight) [[likely]] {
      return candidates & ~(((own_ & tables_.exclusive) >> thrown.value()) & ~mask_of(off_board));
    }
    return candidates & ~blocked_by_own_pawns(tables_, own_, gate_.open, thrown, candidates);
  }

  [[nodiscard]] bool can_play_any(ThrowSet throws) const {
    for (const Throw thrown : throws) {
      if (with(thrown) != 0) return true;
    }
    return false;
  }

 private:
  const Tables& tables_;
  const GateTables& gate_;
  StepMask own_;
};

inline void list_moves(const Tables& tables, const Position& position, MoveList& moves) {
  const Mobility mobility(tables, position, position.turn);
  moves.refill([&](Move* next) {
    for (const Throw thrown : position.hand.held()) {
      for (StepMask from = mobility.with(thrown); from != 0; from &= from - 1)
        *next++ = {lowest_step(from), thrown};
    }
    return next;
  });
}

inline MoveList playable_moves(const Tables& tables, const Position& position) {
  MoveList moves;
  list_moves(tables, position, moves);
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
