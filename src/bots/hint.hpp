#pragma once

#include <vector>

#include "ashta/evaluator.hpp"
#include "bots/remarks.hpp"

namespace ashta {

struct AdvisedMove : RemarkedMove {
  double win;  // The mover's.
};

// The legal moves, best first. The position is at a move.
Result<std::vector<AdvisedMove>> advise(const Game& game, const Evaluator& evaluator,
                                        const Position& position);

}  // namespace ashta
