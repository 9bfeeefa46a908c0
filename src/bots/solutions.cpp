#include "bots/solutions.hpp"

#include "core/wording.hpp"

namespace ashta {
namespace {

class PerfectBot final : public Bot {
 public:
  explicit PerfectBot(std::shared_ptr<const Evaluator> solution) : solution_(std::move(solution)) {}

  [[nodiscard]] Move choose(const Position& position, const MoveList& /*moves*/,
                            Random& /*random*/) const override {
    const Result<Appraisal> appraisal = solution_->appraise(position);
    if (!appraisal) throw BotFailure(appraisal.error());
    return appraisal->moves.front().move;
  }

 private:
  std::shared_ptr<const Evaluator> solution_;
};

}  // namespace

Result<std::shared_ptr<const Evaluator>> Solutions::find(const Game& game, const Seats& seats) const {
  if (seats.size() == 2 && seats[1].value() - seats[0].value() == 2) return find_for(game);
  return fail(std::string(no_solution), "", "perfect play is known only for two players on opposite sides");
}

Result<std::shared_ptr<const Evaluator>> Solutions::find_for(const Game& /*game*/) const {
  return fail(std::string(no_solution), "", "perfect play needs a solution file, which `ashta solve` makes");
}

Result<std::shared_ptr<const Bot>> make_bot(std::string_view name, const Game& game, const Seats& seats,
                                            const Solutions& solutions) {
  if (folded(name) != "perfect") return make_bot(name, game);
  return solutions.find(game, seats).map([](const auto& solution) -> std::shared_ptr<const Bot> {
    return std::make_shared<PerfectBot>(solution);
  });
}

}  // namespace ashta
