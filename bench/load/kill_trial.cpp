#include <SQLiteCpp/Database.h>

#include "load/trials.hpp"

namespace ashta::load {
namespace {

void kill_at_a_random_moment(Crowd& crowd) {
  // Most kills land in full play, and the rest while the players are still finding their way back.
  if (crowd.random() % 10 != 0) crowd.wait_for_all([](const Room& room) { return !room.is_joining(); });
  crowd.run_until(Clock::now() + lasting(std::uniform_real_distribution<>(0, 0.05)(crowd.random)));
  crowd.server.kill();
  // Whatever the server had sent counts as shown.
  while (crowd.poller.poll(Clock::now())) {
  }
  for (Room& room : crowd.rooms) room.disconnect();
}

}  // namespace

bool run(const KillTrial& trial, Crowd& crowd) {
  for (Room& room : crowd.rooms) room.hurry(SIZE_MAX);
  for (std::size_t kill = 1; kill <= trial.kills; ++kill) {
    kill_at_a_random_moment(crowd);
    if (kill == trial.kills && !trial.sabotage.empty())
      SQLite::Database(crowd.server.database().string(), SQLite::OPEN_READWRITE).exec(trial.sabotage);
    crowd.server.start();
    for (Room& room : crowd.rooms) room.connect(crowd.poller, crowd.server.port());
  }
  Tally& tally = crowd.tally;
  fmt::print("{} kills among {} acknowledged actions in {} rooms\n", trial.kills, tally.acknowledged,
             trial.rooms);

  for (Room& room : crowd.rooms) room.stop_after_this_game();
  crowd.wait_for_all(&Room::is_idle);
  const std::size_t accepted = std::ranges::count_if(
      tally.records, [&](const std::string& text) { return crowd.server.replays(text); });
  fmt::print("{} games started, {} finished, {} accepted by ashta replay\n", tally.games_started,
             tally.records.size(), accepted);
  if (accepted != tally.games_started)
    tally.faults["a game did not end with a sound record"] = tally.games_started - accepted;
  if (tally.faults.empty()) fmt::print("No action was lost, and no throw changed.\n");
  return crowd.report_faults();
}

}  // namespace ashta::load
