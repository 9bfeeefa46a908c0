#include "bots/hint.hpp"

namespace ashta {

Result<std::vector<AdvisedMove>> advise(const Game& game, const Evaluator& evaluator,
                                        const Position& position) {
  return evaluator.appraise(position).map([&](const Appraisal& appraisal) {
    const Dangers before = dangers_of(game, position, position.turn);
    std::vector<AdvisedMove> advice;
    advice.reserve(appraisal.moves.size());
    for (const RatedMove& rated : appraisal.moves)
      advice.push_back({remark_on(game, position, rated.move, before), rated.win[position.turn]});
    return advice;
  });
}

}  // namespace ashta
