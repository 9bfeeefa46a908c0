#pragma once

#include <vector>

#include "bots/intuition.hpp"

namespace ashta {

// One way for a hand to end.
struct Ending {
  Position position;
  std::uint64_t first_moves = 0;  // Bit n: the n-th legal move can start it.
  Chances chances{};
};

// Finds the ways to spend a whole hand, and has each judged. Orders of moves that come to the same thing are
// one way. A hand with too many is searched as a beam. One for each thread.
class HandSearch {
 public:
  explicit HandSearch(const Intuition& intuition)
      : intuition_(intuition), tables_(intuition.game().tables()) {}

  // `position` is at a move. `effort` is about the most positions to judge. Valid until the next call.
  const std::vector<Ending>& endings(const Position& position, int effort);
  const Ending& best_ending(const Position& position, int effort);

  // For a position where a hand has just ended. If that gave anyone a place beyond `places_before`, it is
  // certain.
  Chances judge(const Position& position, int places_before);

  // Positions visited so far. Effort is counted in these, never in time.
  [[nodiscard]] int work() const { return work_; }

 private:
  void add(std::vector<Ending>& list, const Position& position, std::uint64_t first_moves);
  void narrow(std::size_t width, int places_before);

  const Intuition& intuition_;
  const Tables& tables_;
  std::vector<Ending> endings_;
  std::vector<Ending> level_;
  std::vector<Ending> next_level_;
  // An open-addressed table from a position's hash to its index in `endings_` or `next_level_`.
  struct Slot {
    std::uint64_t hash = 0;
    std::uint32_t search = 0;
    std::uint32_t index = 0;
  };
  std::vector<Slot> slots_ = std::vector<Slot>(4096);
  std::uint32_t search_ = 0;
  int work_ = 0;
};

}  // namespace ashta
