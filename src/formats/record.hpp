#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ashta/game.hpp"
#include "formats/players.hpp"

namespace ashta {

inline constexpr int record_version = 1;
inline constexpr std::size_t max_record_bytes = std::size_t{64} * 1024 * 1024;
inline constexpr std::size_t max_record_actions = 1'000'000;

enum class DiceSource : std::uint8_t {
  seeded,   // Every throw follows from `Record::seed`.
  manual,   // People throw real dice and give the result.
  checked,  // Every throw follows from `Record::proof`.
};

inline constexpr std::array<std::string_view, 3> dice_source_names{"seeded", "manual", "checked"};

inline constexpr std::size_t dice_seed_digits = 64;
inline constexpr std::size_t dice_value_digits = 32;

// What anyone needs to check a game's dice, all in hex. See docs/dice.md.
struct DiceProof {
  std::string hash;                 // Of the seed, published first.
  std::vector<std::string> values;  // From the players' browsers.
  std::string seed;                 // Empty while it is secret.
};

// A note that `player` took play back from `from` actions to `to`.
struct Undo {
  int player = 0;
  std::size_t from = 0;
  std::size_t to = 0;
  friend bool operator==(const Undo&, const Undo&) = default;
};

// A whole game, or a game so far. docs/formats.md describes its JSON.
struct Record {
  Game game;
  std::vector<Player> players;  // In seat order.
  DiceSource dice = DiceSource::seeded;
  std::uint64_t seed = 0;
  DiceProof proof;
  std::uint64_t bot_seed = 0;
  std::optional<Position> start;  // For a game that begins part-way. It has no opening throws.
  std::vector<Throw> opening;     // The throws for who starts.
  std::optional<int> first;       // Who began, once the opening throws have settled it.
  std::vector<Action> actions;
  std::vector<Throw> ahead;  // Throws that were seen and then taken back. They come again, in this order.
  std::vector<Undo> undos;
};

std::string to_text(const Record& record);
// Checks the record's form. Table::open checks its play.
Result<Record> record_from_text(std::string_view bytes);

}  // namespace ashta
