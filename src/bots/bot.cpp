#include "ashta/bot.hpp"

#include "bots/solutions.hpp"
#include "bots/yardsticks.hpp"
#include "core/wording.hpp"

namespace ashta {

std::vector<std::string_view> bot_names() {
  return {"random", "greedy", "perfect"};
}

Result<std::shared_ptr<const Bot>> make_bot(std::string_view name, const Game& game) {
  const std::string wanted = folded(name);
  if (wanted == "random") return std::make_shared<RandomBot>();
  if (wanted == "greedy") return std::make_shared<GreedyBot>(game);
  if (wanted == "perfect") return make_bot(name, game, usual_seats(2), Solutions());
  return fail("unknown_bot", "", unknown_choice("bot", name, bot_names()));
}

}  // namespace ashta
