#include "bots/search.hpp"

#include "bots/position_hash.hpp"
#include "bots/ranking.hpp"

namespace ashta {

Chances Search::after_throws(const Position& position, Share share, int places_before) {
  Chances total{};
  for_each_sampled_throw(tables_, position, share, [&](const Position& next, Share part, double weight) {
    Chances chances;
    if (next.phase == Phase::throwing && next.streak > 0 && tables_.rules.spend == Spend::banked) {
      chances = after_throws(next, part, places_before);
    } else {
      const auto [known, is_new] = best_by_hash_.try_emplace(hash_of(next));
      if (is_new)
        known->second = next.phase == Phase::moving ? hands_.best_ending(next, effort_.reply).chances
                                                    : hands_.judge(next, places_before);
      chances = known->second;
    }
    for (int player = 0; player < max_players; ++player) total[player] += weight * chances[player];
  });
  return total;
}

Chances Search::look_past(const Position& position, int places_before) {
  if (position.ranking.size() > places_before) return hands_.judge(position, places_before);
  const Share share = all_turns(tables_.rules, effort_.long_turns);
  Chances chances = after_throws(position, share, places_before);
  // A sample of long hands has errors of its own, as large as the network's and unrelated to them.
  if (share.end == effort_.long_turns && position.hand.empty()) {
    const Chances direct = hands_.judge(position, places_before);
    for (int player = 0; player < max_players; ++player)
      chances[player] = (chances[player] + direct[player]) / 2;
  }
  return chances;
}

// Best first. Endings that were not looked past keep their distance behind those that were.
std::vector<Ending> Search::ranked_endings(const Position& position, bool even_if_clear) {
  const auto better = [mover = position.turn](const Ending& a, const Ending& b) {
    return a.chances[mover] > b.chances[mover];
  };
  std::vector<Ending> endings = hands_.endings(position, effort_.hand);
  std::stable_sort(endings.begin(), endings.end(), better);

  // The network errs most in an even game, so there a wider band of endings is worth a closer look.
  const double top = endings.front().chances[position.turn];
  const double margin = 0.04 * std::sqrt(top * (1 - top));
  std::size_t close = 0;
  while (close < endings.size() && static_cast<int>(close) < effort_.candidates &&
         endings[close].chances[position.turn] >= top - margin)
    ++close;
  const auto differs = [&](const Ending& ending) {
    return (ending.first_moves & endings.front().first_moves) == 0;
  };
  if (!even_if_clear &&
      std::none_of(endings.begin(), endings.begin() + static_cast<std::ptrdiff_t>(close), differs))
    return endings;

  double least_ratio = 1;
  for (std::size_t index = 0; index < endings.size(); ++index) {
    Chances& chances = endings[index].chances;
    const double direct = chances[position.turn];
    if (index < close && (index == 0 || hands_.work() < effort_.most_work)) {
      chances = look_past(endings[index].position, position.ranking.size());
      least_ratio = index == 0 ? chances[position.turn] / direct
                               : std::min(least_ratio, chances[position.turn] / direct);
    } else if (direct < 1) {
      for (double& chance : chances) chance *= (1 - direct * least_ratio) / (1 - direct);
      chances[position.turn] = direct * least_ratio;
    }
  }
  std::stable_sort(endings.begin(), endings.end(), better);
  return endings;
}

Move Search::best_move(const Position& position) {
  const MoveList moves = playable_moves(tables_, position);
  return moves[std::min(std::countr_zero(ranked_endings(position, false).front().first_moves),
                        moves.size() - 1)];
}

Appraisal Search::appraise(const Position& position) {
  if (position.phase == Phase::throwing) return {look_past(position, position.ranking.size())};
  const std::vector<Ending> endings = ranked_endings(position, true);
  const MoveList moves = playable_moves(tables_, position);
  std::vector<RatedMove> rated;
  for (int index = 0; index < moves.size(); ++index) {
    const auto best = std::find_if(endings.begin(), endings.end(), [&](const Ending& ending) {
      return ((ending.first_moves >> index) & 1) != 0;
    });
    if (best != endings.end()) {
      rated.push_back({moves[index], best->chances});
      continue;
    }
    // The beam dropped this move before the hand was spent.
    Position next = position;
    advance(tables_, next, moves[index]);
    const Chances chances = hands_.best_ending(next, effort_.reply).chances;
    rated.push_back({moves[index], chances[position.turn] < endings.front().chances[position.turn]
                                       ? chances
                                       : endings.front().chances});
  }
  return ranked(std::move(rated), position.turn);
}

}  // namespace ashta
