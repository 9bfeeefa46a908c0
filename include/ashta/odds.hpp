#pragma once

#include <array>

#include "ashta/rules.hpp"

namespace ashta {

// 0 for dice that are not shells.
int shell_count(DiceKind dice);

// The throws that a kind of dice can give, and the chance of each.
class Odds {
 public:
  Odds(DiceKind dice, double flat_up);

  [[nodiscard]] ThrowSet throws() const { return throws_; }
  [[nodiscard]] double of(Throw thrown) const { return chances_[thrown.value()]; }
  [[nodiscard]] double of_any(ThrowSet throws) const;

 private:
  void add(int value, double chance);

  ThrowSet throws_;
  std::array<double, max_throw + 1> chances_{};
};

}  // namespace ashta
