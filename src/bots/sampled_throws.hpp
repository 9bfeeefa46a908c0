#pragma once

#include <cmath>

#include "core/turn.hpp"

namespace ashta {

// A share of a number of imagined turns. The turns are spread evenly over the odds, so a likely run of throws
// gets many and a very rare one none; that bounds the work even where a hand has no bound.
struct Share {
  double begin = 0;
  double end = 0;

  [[nodiscard]] double turns() const { return std::round(end) - std::round(begin); }
};

// Enough turns to follow a hand that has a bound exactly, or nearly. Otherwise `for_unbounded`.
inline Share all_turns(const Rules& rules, int for_unbounded) {
  constexpr double for_bounded = 4096;
  const bool short_hands = rules.again_on.empty() || rules.spend == Spend::at_once ||
                           (rules.bust_after > 0 && rules.bust_after <= 3);
  return {0, short_hands ? for_bounded : for_unbounded};
}

// Calls `visit(position after the throw, its share, its weight)` for each throw that gets a turn of `share`.
template <class Visitor>
void for_each_sampled_throw(const Tables& tables, const Position& position, Share share, Visitor visit) {
  Share part{share.begin, share.begin};
  for (const Throw thrown : tables.odds.throws()) {
    part = {part.end, part.end + (share.end - share.begin) * tables.odds.of(thrown)};
    if (part.turns() == 0) continue;
    Position next = position;
    advance(tables, next, thrown);
    visit(next, part, part.turns() / share.turns());
  }
}

// Equal for equal positions of one game, and almost never for others.
inline std::uint64_t hash_of(const Position& position) {
  std::uint64_t hash = position.turn | position.owed << 8 | position.streak << 16 |
                       static_cast<unsigned>(position.phase) << 24;
  const auto mix = [&hash](std::uint64_t word) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15;
    hash ^= hash >> 32;
  };
  for (int player = 0; player < position.players(); ++player) {
    mix(position.pawns[player].fingerprint() + (position.open[player] ? 1 : 0));
    for (const Step step : position.bound[player].steps()) mix(step.value());
  }
  for (const Throw thrown : position.hand.held()) mix(thrown.value() << 8 | position.hand.count(thrown));
  return hash;
}

}  // namespace ashta
