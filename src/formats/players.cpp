#include <fmt/format.h>

#include "core/utf8.hpp"
#include "formats/record_json.hpp"

namespace ashta {

Seats seats_of(const std::vector<Player>& players) {
  Seats seats;
  for (const Player& player : players) seats.push_back(player.seat);
  return seats;
}

Result<void> check_name(std::string_view name) {
  if (name.find_first_not_of(' ') == std::string_view::npos)
    return fail("name_empty", "", "a name cannot be empty");
  for (int length = 1; !name.empty(); ++length) {
    const auto character = take_character(name);
    if (!character || is_control(*character)) {
      return fail("name_not_text", "", "a name must be UTF-8 text on one line, with no control characters");
    }
    if (length > max_name_length) {
      return fail("name_too_long", "",
                  fmt::format("a name may be at most {} characters long", max_name_length));
    }
  }
  return {};
}

Result<void> check_players(const std::vector<Player>& players) {
  if (players.size() < 2 || players.size() > max_players) {
    return fail("bad_players", "", fmt::format("there must be two to four players, not {}", players.size()));
  }
  Seat previous{-1};
  FixedList<Colour, max_players> taken;
  for (const Player& player : players) {
    if (auto checked = check_name(player.name); !checked) return checked;
    if (player.seat <= previous || player.seat >= Seat{max_players}) {
      return fail("bad_players", "", "the players need different seats from 0 to 3, in rising order");
    }
    if (taken.contains(player.colour)) {
      return fail("colour_taken", "",
                  fmt::format("two players cannot both be {}",
                              colour_names[static_cast<std::size_t>(player.colour)]));
    }
    previous = player.seat;
    taken.push_back(player.colour);
  }
  return {};
}

Json to_json(const Player& player) {
  Json json;
  json["name"] = player.name;
  json["colour"] = colour_names[static_cast<std::size_t>(player.colour)];
  json["seat"] = player.seat.value();
  if (!player.is_human()) json["bot"] = player.bot;
  return json;
}

std::vector<Player> read_players(const Field& field) {
  std::vector<Player> players;
  for (const Field& item : field.items(2, max_players)) {
    item.allow_keys({"name", "colour", "seat", "bot"});
    const Player& player =
        players.emplace_back(Player{.name = item["name"].text(),
                                    .colour = static_cast<Colour>(item["colour"].choice(colour_names)),
                                    .seat = Seat{item["seat"].integer(0, max_players - 1)},
                                    .bot = item["bot"].exists() ? item["bot"].text() : ""});
    if (!player.is_human() && !check_name(player.bot)) item["bot"].refuse("must be the name of a bot");
  }
  if (const auto checked = check_players(players); !checked) field.refuse(checked.error());
  return players;
}

}  // namespace ashta
