#pragma once

#include <array>
#include <memory>
#include <vector>

#include "ashta/game.hpp"

namespace ashta {

// Each player's chance of coming first.
using Chances = std::array<double, max_players>;

struct RatedMove {
  Move move;
  Chances win;
};

struct Appraisal {
  Chances win{};
  std::vector<RatedMove> moves;  // Every legal move, the mover's best first.
};

// Values positions under one game's rules. Threads may share one.
class Evaluator {
 public:
  virtual ~Evaluator() = default;

  // Whether its chances are those of perfect play, and not estimates.
  [[nodiscard]] virtual bool is_exact() const = 0;
  [[nodiscard]] virtual Result<Appraisal> appraise(const Position& position) const = 0;
};

// Estimates from the network and search behind the bot `hard`.
Result<std::shared_ptr<const Evaluator>> make_evaluator(const Game& game,
                                                        const Seats& seats = usual_seats(2));

}  // namespace ashta
