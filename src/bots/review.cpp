#include "bots/review.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ashta {
namespace {

std::vector<Mistake> worst_of(std::vector<Mistake> all) {
  constexpr double least_worth_showing = 0.002;
  constexpr int most_for_each = 5;
  std::stable_sort(all.begin(), all.end(),
                   [](const Mistake& a, const Mistake& b) { return a.loss > b.loss; });
  std::vector<Mistake> worst;
  std::array<int, max_players> shown{};
  for (const Mistake& mistake : all) {
    if (mistake.loss >= least_worth_showing && ++shown[mistake.position.turn] <= most_for_each)
      worst.push_back(mistake);
  }
  return worst;
}

void explain(const Game& game, Mistake& mistake) {
  const Dangers before = dangers_of(game, mistake.position, mistake.position.turn);
  mistake.played = remark_on(game, mistake.position, mistake.played.move, before);
  mistake.better = remark_on(game, mistake.position, mistake.better.move, before);
}

Result<void> check_work(const Game& game, Position position, std::span<const Action> actions) {
  if (actions.size() > longest_review) {
    return fail("too_much_work", "",
                fmt::format("a game of more than {} actions is too long to review", longest_review));
  }
  int throws_weighed = 0;
  for (const Action& action : actions) {
    throws_weighed += position.hand.size();
    game.apply(position, action);
  }
  if (throws_weighed <= most_throws_weighed) return {};
  return fail("too_much_work", "",
              fmt::format("this game's hands are too long to review: over all its actions they may hold {} "
                          "throws, not {}",
                          most_throws_weighed, throws_weighed));
}

}  // namespace

Result<Review> review(const Game& game, const Evaluator& evaluator, Position position,
                      std::span<const Action> actions) {
  if (const auto bounded = check_work(game, position, actions); !bounded) return fail(bounded.error());
  auto now = evaluator.appraise(position);
  if (!now) return fail(now.error());
  Review review{.exact = evaluator.is_exact(), .chances = {now->win}};
  for (std::size_t index = 0; index < actions.size(); ++index) {
    // What the dice did is whatever the choices do not explain. With a solution, a move leaves nothing over.
    Chances explained = now->win;
    if (const auto* move = std::get_if<Move>(&actions[index])) {
      const int mover = position.turn;
      explained = std::find_if(now->moves.begin(), now->moves.end(), [&](const RatedMove& rated) {
                    return rated.move == *move;
                  })->win;
      const double loss = now->win[mover] - explained[mover];
      for (int other = 0; other < position.players(); ++other)
        review.accounts[other].gifts += other == mover ? 0 : explained[other] - now->win[other];
      review.accounts[mover].loss += loss;
      review.accounts[mover].decisions += now->moves.size() > 1 ? 1 : 0;
      review.mistakes.push_back({index, position, loss, {*move}, {now->moves.front().move}});
    }
    game.apply(position, actions[index]);
    now = evaluator.appraise(position);
    if (!now) return fail(now.error());
    for (int player = 0; player < position.players(); ++player)
      review.accounts[player].luck += now->win[player] - explained[player];
    review.chances.push_back(now->win);
  }
  review.mistakes = worst_of(std::move(review.mistakes));
  for (Mistake& mistake : review.mistakes) explain(game, mistake);
  return review;
}

}  // namespace ashta
