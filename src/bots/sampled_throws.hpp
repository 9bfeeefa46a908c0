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

}  // namespace ashta
