#include "terminal/reports.hpp"

#include <fmt/format.h>

#include <iostream>

#include "formats/named_games.hpp"
#include "formats/position_json.hpp"
#include "formats/rules_json.hpp"
#include "formats/rules_toml.hpp"
#include "system/load.hpp"
#include "terminal/board_picture.hpp"
#include "terminal/console.hpp"
#include "terminal/rules_text.hpp"
#include "terminal/saved_games.hpp"
#include "terminal/story.hpp"
#include "terminal/words.hpp"

namespace ashta::terminal {
namespace {

Json replay_json(const Table& table) {
  const Record& record = table.record();
  Json names = Json::array();
  for (const Player& player : record.players) names.push_back(player.name);
  return {{"position", to_json(table.position())},
          {"players", names},
          {"actions", record.actions.size()},
          {"undos", record.undos.size()},
          {"dice_checked", record.dice == DiceSource::seeded || !record.proof.seed.empty()}};
}

Lines replay_text(const Table& table, const Style& style) {
  const Record& record = table.record();
  Lines lines{style.paint(game_title(record.game.rules()), bold), ""};
  append(lines, paragraphs(record, story_of(table), style));
  lines.emplace_back();
  append(lines, board_picture(record, table.position(), style));
  append(lines, position_sentences(record, table.position()));
  lines.push_back(fmt::format("\nAll {} actions follow the rules.", record.actions.size()));
  if (record.dice == DiceSource::checked) {
    lines.push_back(record.proof.seed.empty()
                        ? "The dice cannot be checked until the game is over and its seed is revealed."
                        : "Every throw follows from the players' values and the seed whose hash is\n" +
                              record.proof.hash);
  }
  if (!record.undos.empty()) lines.push_back(fmt::format("Moves taken back: {}.", record.undos.size()));
  append(lines, table.is_over() ? result_sentences(record, table.position())
                                : Lines{"The game is unfinished. Next to play: " +
                                        full_name(record.players[table.actor()])});
  return lines;
}

}  // namespace

Result<void> print_replay(const std::filesystem::path& file, bool json) {
  return open_saved(file).map([&](const Table& table) {
    print(json ? Lines{to_line(replay_json(table))} : replay_text(table, output_style()));
  });
}

Result<void> print_rules(const std::string& name_or_path, RulesForm form) {
  const bool listing = name_or_path.empty();
  const Result<Game> game = load_game(listing ? std::string(default_game) : name_or_path);
  if (!game) return fail(game.error());
  if (const Lines note = borrowed_rules_note(name_or_path); !note.empty()) {
    // A program that reads the keys must get nothing else.
    if (form == RulesForm::words) {
      print(joined(note, "\n") + "\n\n");
    } else {
      std::cerr << joined(note, "\n") << '\n';
    }
  }
  if (form == RulesForm::toml) {
    print(to_toml(game->rules()));
  } else if (form == RulesForm::json) {
    Json json = to_json(game->rules());
    if (listing) {
      for (const NamedGame& named : named_games()) json["games"].push_back(named.id);
    }
    print(to_line(json) + "\n");
  } else if (listing) {
    print(game_list());
    print("\nThe game has many names, and any of them will do:\n");
    print(name_list());
    print("\nashta rules NAME explains one. With --toml it prints a rules file to change.\n");
  } else {
    print(rules_text(*game, output_style()));
  }
  return {};
}

}  // namespace ashta::terminal
