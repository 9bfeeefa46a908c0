#include "lab/report.hpp"

#include <fmt/format.h>

#include "lab/statistics.hpp"

namespace ashta::lab {

Json report_json(const Match& match, const std::vector<std::string>& names, const Tally& tally) {
  Json wins = Json::array();
  Json intervals = Json::array();
  for (std::size_t player = 0; player < names.size(); ++player) {
    const Interval interval = rate_interval(tally.wins[player], tally.games);
    wins.push_back(tally.wins[player]);
    intervals.push_back({interval.low, interval.high});
  }
  return {{"players", names},        {"seed", std::to_string(match.seed)},
          {"games", tally.games},    {"wins", wins},
          {"intervals", intervals},  {"starter_wins", tally.starter_wins},
          {"throws", tally.throws},  {"moves", tally.moves},
          {"cuts", tally.cuts},      {"stalemates", tally.stalemates},
          {"longest", tally.longest}};
}

std::string report_text(const Match& match, const std::vector<std::string>& names, const Tally& tally) {
  const auto per_game = [&](std::uint64_t count) {
    return static_cast<double>(count) / static_cast<double>(tally.games);
  };
  const auto row = [&](std::string_view label, std::uint64_t wins) {
    const Interval interval = rate_interval(wins, tally.games);
    return fmt::format("  {:<16}{:>12}{:>9.2f}%   {:.2f}% to {:.2f}%\n", label, wins, 100 * per_game(wins),
                       100 * interval.low, 100 * interval.high);
  };
  const std::string& title = match.game.rules().name;
  std::string text = fmt::format("{}: {} games, seed {}\n\n", title.empty() ? "House rules" : title,
                                 tally.games, match.seed);
  text += fmt::format("  {:<16}{:>12}{:>10}   95% interval\n", "player", "wins", "rate");
  for (std::size_t player = 0; player < names.size(); ++player) {
    text += row(fmt::format("{} {}", player + 1, names[player]), tally.wins[player]);
  }
  text += row("whoever starts", tally.starter_wins);
  text += fmt::format(
      "\nAn average game has {:.1f} throws, {:.1f} moves, {:.2f} cuts and {:.4f} stalemates.\n",
      per_game(tally.throws), per_game(tally.moves), per_game(tally.cuts), per_game(tally.stalemates));
  return text + fmt::format("The longest had {} throws and moves.\n", tally.longest);
}

}  // namespace ashta::lab
