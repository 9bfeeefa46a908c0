#include "lab/match.hpp"

#include <tbb/parallel_for.h>

#include <mutex>

#include "core/turn.hpp"
#include "system/threads.hpp"
#include "table/dice.hpp"

namespace ashta::lab {
namespace {

// Flattened, so that the whole of a turn is one loop with no calls but to the bot.
[[gnu::flatten, gnu::noinline]] void play_game(const Match& match, std::uint64_t index, Tally& tally) {
  const int players = static_cast<int>(match.bots.size());
  const int starter = static_cast<int>(index % players);
  const Random seeds(match.seed);
  const SeededDice dice(match.game.odds(), seeds.nth(2 * index));
  Random choices(seeds.nth(2 * index + 1));

  const Tables& tables = match.game.tables();
  Position position = match.game.start(usual_seats(players), starter);
  const auto count_event = [&tally](const Event& event) {
    if (event.kind == EventKind::cut) tally.cuts += event.count;
    if (event.kind == EventKind::stalemate) ++tally.stalemates;
  };
  MoveList legal;
  Turn turn(tables, position, count_event, &legal);
  std::uint64_t throws = 0;
  std::uint64_t moves = 0;
  while (position.phase != Phase::over) {
    while (position.phase == Phase::throwing) turn.apply(dice.nth(throws++));
    turn.apply(legal.size() == 1 ? legal[0] : match.bots[position.turn]->choose(position, legal, choices));
    ++moves;
  }

  ++tally.games;
  ++tally.wins[position.ranking[0]];
  if (position.ranking[0] == starter) ++tally.starter_wins;
  tally.throws += throws;
  tally.moves += moves;
  tally.longest = std::max(tally.longest, throws + moves);
}

}  // namespace

Tally& Tally::operator+=(const Tally& other) {
  games += other.games;
  for (int player = 0; player < max_players; ++player) wins[player] += other.wins[player];
  starter_wins += other.starter_wins;
  throws += other.throws;
  moves += other.moves;
  cuts += other.cuts;
  stalemates += other.stalemates;
  longest = std::max(longest, other.longest);
  return *this;
}

Tally play(const Match& match, int threads, const Progress& progress) {
  // Small enough for a smooth progress bar, and large enough that the lock is rarely taken.
  const std::uint64_t batch = std::clamp<std::uint64_t>(match.games / 500, 1, 2000);
  Tally total;
  std::mutex total_guard;
  const auto play_batch = [&](const tbb::blocked_range<std::uint64_t>& games) {
    Tally tally;
    for (std::uint64_t index = games.begin(); index != games.end(); ++index) play_game(match, index, tally);
    const std::scoped_lock lock(total_guard);
    total += tally;
    if (progress) progress(total.games);
  };
  with_threads(threads, [&] {
    tbb::parallel_for(tbb::blocked_range<std::uint64_t>(0, match.games, batch), play_batch,
                      tbb::simple_partitioner());
  });
  return total;
}

}  // namespace ashta::lab
