#include "terminal/play.hpp"

#include "solver/shelf.hpp"
#include "terminal/console.hpp"
#include "terminal/interview.hpp"
#include "terminal/saved_games.hpp"
#include "terminal/sitting.hpp"

namespace ashta::terminal {
namespace {

Result<Sitting::Bots> bots_of(const Record& record, const Solutions& solutions) {
  Sitting::Bots bots;
  for (const Player& player : record.players) {
    auto bot = player.is_human() ? std::shared_ptr<const Bot>()
                                 : make_bot(player.bot, record.game, seats_of(record.players), solutions);
    if (!bot) return fail(bot.error());
    bots.push_back(std::move(*bot));
  }
  return bots;
}

Result<void> sit(Table& table, const std::filesystem::path& file, const PlayOptions& options) {
  const auto shelf = solver::Shelf::open(options.solution, &table.game());
  if (!shelf) return fail(shelf.error());
  Result<Sitting::Bots> bots = bots_of(table.record(), **shelf);
  if (!bots) return fail(bots.error());
  const auto coach = make_evaluator(table.game(), table.position().seats, **shelf);
  if (!coach) return fail(coach.error());
  const std::unique_ptr<View> view =
      options.plain || !can_draw_screen()
          ? plain_view(table)
          : screen_view(table, output_style(), std::chrono::milliseconds(options.pace_ms));
  return Sitting(table, std::move(*bots), **coach, *view, file).run();
}

Result<void> resume_game(const std::string& name, const PlayOptions& options) {
  const auto file = name.empty() ? latest_unfinished() : std::filesystem::path(name);
  if (!file) return fail(file.error());
  Result<Table> table = open_saved(*file);
  if (!table) return fail(table.error());
  if (Result<void> agreed = check_agrees(options.lineup, table->record()); !agreed) return agreed;
  std::error_code ignored;
  if (options.save.empty() || std::filesystem::equivalent(*file, options.save, ignored))
    return sit(*table, *file, options);
  return check_replaceable(options.save).and_then([&] { return save(*table, options.save); }).and_then([&] {
    return sit(*table, options.save, options);
  });
}

Result<void> start_game(const PlayOptions& options) {
  // Before any questions, so that no answers are wasted.
  if (Result<void> free = check_replaceable(options.save); !free) return free;
  std::optional<Lineup> lineup = options.lineup;
  if (lineup->players.empty() && input_is_terminal()) lineup = interview(*lineup);
  if (!lineup) {
    print("\nNo game was started.\n");
    return {};
  }
  Result<Record> record = record_for(*lineup);
  if (!record) return fail(record.error());
  auto dice = dice_of(*record);
  Result<Table> table = Table::open(std::move(*record), std::move(dice));
  if (!table) return fail(table.error());
  const auto file = options.save.empty() ? new_save_path() : std::filesystem::path(options.save);
  if (!file) return fail(file.error());
  return save(*table, *file).and_then([&] { return sit(*table, *file, options); });
}

}  // namespace

Result<void> play(const PlayOptions& options) {
  return options.resume ? resume_game(*options.resume, options) : start_game(options);
}

}  // namespace ashta::terminal
