#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "ashta/game.hpp"
#include "ashta/random.hpp"

namespace ashta {

// Chooses moves for one game's rules. It is never shown the dice. Threads may share one.
class Bot {
 public:
  virtual ~Bot() = default;

  // `moves` are the legal moves of `position`; there is at least one.
  [[nodiscard]] virtual Move choose(const Position& position, const MoveList& moves,
                                    Random& random) const = 0;
};

std::vector<std::string_view> bot_names();

// A bot for games between players on these seats. Refuses an unknown name, and says which there are.
Result<std::shared_ptr<const Bot>> make_bot(std::string_view name, const Game& game,
                                            const Seats& seats = usual_seats(2));

}  // namespace ashta
