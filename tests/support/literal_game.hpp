#pragma once

#include <algorithm>
#include <optional>
#include <set>
#include <tuple>
#include <vector>

#include "support/literal_board.hpp"
#include "support/literal_state.hpp"

namespace ashta::literal {

inline std::vector<int> faces(DiceKind dice) {
  if (dice == DiceKind::four_shells) return {1, 2, 3, 4, 8};
  if (dice == DiceKind::die) return {1, 2, 3, 4, 5, 6};
  return {1, 2, 3, 4, 5, 6, 12};
}

using Choice = std::tuple<int, int, int>;  // The throw, and the steps from and to.

// The rules once more, a sentence at a time and with no thought for speed, to test the engine against.
class Referee {
 public:
  Referee(const Rules& rules, const std::vector<int>& seats, int first) : rules_(rules), geometry_(rules) {
    state_.seats = seats;
    state_.pawns.assign(seats.size(), std::vector<int>(rules.pawns, starting_step()));
    state_.open.assign(seats.size(), rules.gate == Gate::open);
    state_.turn = first;
  }

  [[nodiscard]] const State& state() const { return state_; }

  [[nodiscard]] std::set<Choice> choices() const {
    std::set<Choice> all;
    for (const int thrown : state_.hand) {
      for (const int from : state_.pawns[state_.turn]) {
        if (const auto to = landing(state_.turn, from, thrown)) all.emplace(thrown, from, *to);
      }
    }
    return all;
  }

  void take_throw(int thrown) {
    if (!has(rules_.void_throws, thrown) && !is_forfeited(thrown)) {
      state_.hand.push_back(thrown);
      std::ranges::sort(state_.hand);
    }
    state_.streak = has(rules_.again_on, thrown) ? state_.streak + 1 : 0;
    if (rules_.bust_after > 0 && state_.streak == rules_.bust_after) {
      state_.hand.clear();
      state_.streak = 0;
    }
    if (rules_.spend == Spend::banked && state_.streak > 0) return;
    play_hand();
  }

  void take_move(int from, int thrown) {
    const int to = landing(state_.turn, from, thrown).value();
    std::vector<int>& own = state_.pawns[state_.turn];
    *std::ranges::find(own, from) = to;
    std::ranges::sort(own);
    state_.hand.erase(std::ranges::find(state_.hand, thrown));
    if (rules_.cut_when == CutWhen::each_move) cut_on(square(state_.turn, to));
    if (is_finished(state_.turn)) {
      finish();
    } else {
      play_hand();
    }
  }

 private:
  static bool has(ThrowSet throws, int thrown) { return throws.contains(Throw{thrown}); }
  [[nodiscard]] int players() const { return static_cast<int>(state_.seats.size()); }
  [[nodiscard]] int starting_step() const { return rules_.enter_on.empty() ? 0 : -1; }
  [[nodiscard]] Square square(int player, int step) const {
    return geometry_.square(state_.seats[player], step);
  }
  [[nodiscard]] bool is_finished(int player) const {
    return state_.pawns[player].front() == geometry_.home();
  }

  [[nodiscard]] bool is_forfeited(int thrown) const {
    const auto on_board = [&](int step) { return step != -1 && step != geometry_.home(); };
    const auto enters = [&](int value) { return has(rules_.enter_on, value); };
    return rules_.forfeit && std::ranges::none_of(state_.pawns[state_.turn], on_board) && !enters(thrown) &&
           std::ranges::none_of(state_.hand, enters);
  }

  // Nothing if the move is illegal.
  [[nodiscard]] std::optional<int> landing(int player, int from, int thrown) const {
    if (from == -1) return has(rules_.enter_on, thrown) ? std::optional(0) : std::nullopt;
    int to = from + thrown;
    if (to > geometry_.checkpoint() && !state_.open[player]) {
      if (rules_.gate == Gate::wait) return std::nullopt;
      to -= geometry_.outer_ring_length();
    }
    if (to > geometry_.home()) return std::nullopt;
    if (may_stack(to)) return to;
    std::vector<int> others = state_.pawns[player];
    others.erase(std::ranges::find(others, from));
    for (const int other : others) {
      if (other != -1 && square(player, other) == square(player, to)) return std::nullopt;
    }
    return to;
  }

  [[nodiscard]] bool may_stack(int step) const {
    return geometry_.is_safe(geometry_.square(0, step)) || rules_.stacking == Stacking::anywhere ||
           (rules_.stacking == Stacking::inner && step > geometry_.checkpoint());
  }

  void cut_on(Square place) {
    if (geometry_.is_safe(place)) return;
    for (int victim = 0; victim < players(); ++victim) {
      if (victim == state_.turn) continue;
      for (int& step : state_.pawns[victim]) {
        if (step == -1 || square(victim, step) != place) continue;
        step = starting_step();
        state_.open[state_.turn] = true;
        if (rules_.cut_bonus == CutBonus::each) ++state_.owed;
        if (rules_.cut_bonus == CutBonus::once) state_.owed = 1;
      }
      std::ranges::sort(state_.pawns[victim]);
    }
  }

  void finish() {
    state_.ranking.push_back(state_.turn);
    state_.hand.clear();
    state_.streak = 0;
    state_.owed = 0;
    const bool one_left = std::ssize(state_.ranking) == players() - 1;
    if (one_left) state_.ranking.push_back(next_unfinished());
    if (one_left || !rules_.play_on) {
      state_.phase = Phase::over;
    } else {
      end_hand();
    }
  }

  void play_hand() {
    state_.phase = Phase::moving;
    if (choices().empty()) end_hand();
  }

  void end_hand() {
    state_.hand.clear();
    if (rules_.cut_when == CutWhen::end_of_hand) {
      for (const int step : state_.pawns[state_.turn]) {
        if (step != -1) cut_on(square(state_.turn, step));
      }
    }
    if (is_stalemate()) state_.open.assign(players(), true);
    state_.phase = Phase::throwing;
    if (state_.streak > 0) return;
    if (state_.owed > 0) {
      --state_.owed;
    } else {
      state_.turn = next_unfinished();
    }
  }

  [[nodiscard]] bool is_stalemate() const {
    for (const int thrown : faces(rules_.dice)) {
      if (has(rules_.void_throws, thrown)) continue;
      for (int player = 0; player < players(); ++player) {
        for (const int from : state_.pawns[player]) {
          if (!is_finished(player) && landing(player, from, thrown)) return false;
        }
      }
    }
    return true;
  }

  [[nodiscard]] int next_unfinished() const {
    int player = (state_.turn + 1) % players();
    while (is_finished(player)) player = (player + 1) % players();
    return player;
  }

  Rules rules_;
  Geometry geometry_;
  State state_;
};

}  // namespace ashta::literal
