#pragma once

#include <string_view>

#include "ashta/game.hpp"

namespace ashta {

// One of the games that `ashta rules` lists, in any letter case, with spaces or hyphens. Refuses an unknown
// name, and says which there are. Link ashta::bots for it.
Result<Game> find_game(std::string_view name);

}  // namespace ashta
