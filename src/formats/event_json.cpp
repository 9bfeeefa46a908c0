#include "formats/event_json.hpp"

namespace ashta {

std::string_view code_of(Obstacle obstacle) {
  constexpr auto codes = std::to_array<std::string_view>(
      {"none", "no_pawn", "not_in_hand", "already_home", "needs_entering_throw", "would_overshoot",
       "gate_closed", "own_pawn_in_the_way", "no_pair", "binding_needs_two", "pair_needs_even_throw",
       "bound_together", "pair_in_the_way"});
  return codes[static_cast<std::size_t>(obstacle)];
}

Json to_json(const Event& event) {
  constexpr auto types = std::to_array<std::string_view>(
      {"threw", "void_throw", "forfeited", "bust", "throw_again", "moved", "cut", "gate_opened", "throw_lost",
       "stalemate", "bonus_turn", "turn", "finished", "game_over", "pair_bound"});
  Json json;
  json["type"] = types[static_cast<std::size_t>(event.kind)];
  json["player"] = event.player;
  switch (event.kind) {
    case EventKind::threw:
    case EventKind::void_throw:
    case EventKind::forfeited: json["throw"] = event.thrown.value(); break;
    case EventKind::bust: json["count"] = event.count; break;
    case EventKind::moved:
      json["from"] = event.from.value();
      json["throw"] = event.thrown.value();
      json["to"] = event.to.value();
      if (event.pair) json["pair"] = true;
      break;
    case EventKind::pair_bound: json["to"] = event.to.value(); break;
    case EventKind::cut:
      json["victim"] = event.victim;
      json["count"] = event.count;
      json["from"] = event.from.value();
      json["to"] = event.to.value();
      break;
    case EventKind::throw_lost:
      json["throw"] = event.thrown.value();
      json["count"] = event.count;
      json["reason"] = code_of(event.obstacle);
      break;
    case EventKind::finished: json["place"] = event.count; break;
    default: break;
  }
  return json;
}

Json to_json(const EventList& events) {
  Json list = Json::array();
  for (const Event& event : events) list.push_back(to_json(event));
  return list;
}

}  // namespace ashta
