#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "ashta/error.hpp"
#include "ashta/types.hpp"

namespace ashta {

inline constexpr int max_name_length = 60;  // In Unicode code points.

enum class Colour : std::uint8_t { red, blue, green, yellow, purple, orange };
inline constexpr std::array<std::string_view, 6> colour_names{"red",    "blue",   "green",
                                                              "yellow", "purple", "orange"};

constexpr std::string_view name_of(Colour colour) {
  return colour_names[static_cast<std::size_t>(colour)];
}

struct Player {
  std::string name;
  Colour colour = Colour::red;
  Seat seat{0};
  std::string bot;  // Empty for a person.

  [[nodiscard]] bool is_human() const { return bot.empty(); }
  friend bool operator==(const Player&, const Player&) = default;
};

Seats seats_of(const std::vector<Player>& players);

// A name is 1 to `max_name_length` characters of UTF-8, with no control characters.
Result<void> check_name(std::string_view name);
// Two to four players with good names, seats in rising order, and no colour twice.
Result<void> check_players(const std::vector<Player>& players);

}  // namespace ashta
