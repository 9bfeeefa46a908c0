#pragma once

#include <string_view>

#include "ashta/events.hpp"
#include "formats/json.hpp"

namespace ashta {

std::string_view code_of(Obstacle obstacle);

// {"type", "player"}, and the parameters of its kind.
Json to_json(const Event& event);
Json to_json(const EventList& events);

}  // namespace ashta
