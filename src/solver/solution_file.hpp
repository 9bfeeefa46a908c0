#pragma once

#include <filesystem>
#include <mutex>
#include <optional>

#include "solver/layout.hpp"
#include "system/mapping.hpp"

namespace ashta::solver {

// A solution file, mapped into memory. Threads may share one.
class SolutionFile {
 public:
  // Checks the header, the directory and the length. Each block is checked when it is first used.
  static Result<std::shared_ptr<const SolutionFile>> open(const std::filesystem::path& path);
  SolutionFile(std::filesystem::path path, Mapping mapping, Game game, std::vector<BlockEntry> entries,
               std::size_t first_block);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const Sides& sides() const { return sides_; }

  // Whether the position is in the file: every one that play can bring to a throw with an empty hand is.
  [[nodiscard]] bool holds(const Position& position) const;
  // The chance of the player to throw, in a position that it holds.
  [[nodiscard]] Result<double> value(const Position& position) const;
  [[nodiscard]] Result<void> check_every_block() const;

 private:
  struct Block {
    std::once_flag examined;
    bool sound = false;
    // How many movers have a value, before each word of Sides::facing.
    std::vector<std::uint16_t> before_word;
  };

  [[nodiscard]] std::string_view bytes_of(int opponent) const;
  [[nodiscard]] Result<const Block*> block_of(int opponent) const;
  [[nodiscard]] std::size_t movers_before(const Block& block, int opponent, int mover) const;

  std::filesystem::path path_;
  Mapping mapping_;
  Game game_;
  Sides sides_;
  TurnStates states_;
  std::vector<BlockEntry> entries_;
  std::size_t first_block_;
  mutable std::vector<Block> blocks_;
};

}  // namespace ashta::solver
