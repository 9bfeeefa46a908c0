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

// The throw, the step left, whether a pair moves, and the step reached.
using Choice = std::tuple<int, int, bool, int>;

// The rules once more, a sentence at a time and with no thought for speed, to test the engine against.
class Referee {
 public:
  Referee(const Rules& rules, const std::vector<int>& seats, int first) : rules_(rules), geometry_(rules) {
    state_.seats = seats;
    state_.pawns.assign(seats.size(), std::vector<int>(rules.pawns, starting_step()));
    state_.bound.resize(seats.size());
    state_.open.assign(seats.size(), rules.gate == Gate::open);
    state_.turn = first;
  }

  [[nodiscard]] const State& state() const { return state_; }

  [[nodiscard]] std::set<Choice> choices() const {
    std::set<Choice> all;
    for (const int thrown : state_.hand) {
      for (const int from : state_.pawns[state_.turn]) {
        if (const auto to = landing(state_.turn, from, thrown)) all.emplace(thrown, from, false, *to);
        if (const auto to = pair_landing(state_.turn, from, thrown)) all.emplace(thrown, from, true, *to);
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

  void take_move(int from, int thrown, bool pair) {
    const int to =
        (pair ? pair_landing(state_.turn, from, thrown) : landing(state_.turn, from, thrown)).value();
    move_pawn(state_.turn, from, to);
    if (pair) {
      move_pawn(state_.turn, from, to);
      std::vector<int>& bound = state_.bound[state_.turn];
      if (pairs_at(state_.turn, from) > 0) bound.erase(std::ranges::find(bound, from));
      if (to != geometry_.home()) bound.insert(std::ranges::upper_bound(bound, to), to);
    }
    state_.hand.erase(std::ranges::find(state_.hand, thrown));
    if (rules_.cut_when == CutWhen::each_move) cut_from(to, pair);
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
    if (unbound_at(player, from) == 0) return std::nullopt;
    if (from == -1) return has(rules_.enter_on, thrown) ? std::optional(0) : std::nullopt;
    int to = from + thrown;
    if (to > geometry_.checkpoint() && !state_.open[player]) {
      if (rules_.gate == Gate::wait) return std::nullopt;
      to -= geometry_.outer_ring_length();
    }
    if (to > geometry_.home()) return std::nullopt;
    for (int passed = from + 1; passed < to; ++passed) {
      if (holds_opposing_pair(player, square(player, passed))) return std::nullopt;
    }
    if (may_stack(to)) return to;
    std::vector<int> others = state_.pawns[player];
    others.erase(std::ranges::find(others, from));
    for (const int other : others) {
      if (other != -1 && square(player, other) == square(player, to)) return std::nullopt;
    }
    return to;
  }

  [[nodiscard]] std::optional<int> pair_landing(int player, int from, int thrown) const {
    if (pairs_at(player, from) > 0) {
      if (thrown % 2 == 1 || from + thrown / 2 > geometry_.home()) return std::nullopt;
      return from + thrown / 2;
    }
    const bool loose_pair = is_pairing_ground(from) && unbound_at(player, from) >= 2;
    return loose_pair && thrown == 2 ? std::optional(from + 1) : std::nullopt;
  }

  [[nodiscard]] bool is_pairing_ground(int step) const {
    return rules_.pairs && step > geometry_.checkpoint() && !geometry_.is_safe(geometry_.square(0, step));
  }
  [[nodiscard]] int pairs_at(int player, int step) const {
    return static_cast<int>(std::ranges::count(state_.bound[player], step));
  }
  [[nodiscard]] int unbound_at(int player, int step) const {
    return static_cast<int>(std::ranges::count(state_.pawns[player], step)) - 2 * pairs_at(player, step);
  }

  [[nodiscard]] bool holds_opposing_pair(int player, Square place) const {
    for (int other = 0; other < players(); ++other) {
      for (const int step : state_.bound[other]) {
        if (other != player && square(other, step) == place) return true;
      }
    }
    return false;
  }

  [[nodiscard]] bool may_stack(int step) const {
    return geometry_.is_safe(geometry_.square(0, step)) || rules_.stacking == Stacking::anywhere ||
           (rules_.stacking == Stacking::inner && step > geometry_.checkpoint());
  }

  void move_pawn(int player, int from, int to) {
    *std::ranges::find(state_.pawns[player], from) = to;
    std::ranges::sort(state_.pawns[player]);
  }

  // The cuts made by the pawn or pair that stands on a step of the player whose turn it is.
  void cut_from(int own_step, bool pair) {
    const Square place = square(state_.turn, own_step);
    if (geometry_.is_safe(place)) return;
    for (int victim = 0; victim < players(); ++victim) {
      if (victim == state_.turn) continue;
      const std::vector<int> rearmost_first = state_.pawns[victim];
      for (const int step : rearmost_first) {
        if (step == -1 || square(victim, step) != place) continue;
        if (pair) std::erase(state_.bound[victim], step);
        if (unbound_at(victim, step) == 0) continue;
        move_pawn(victim, step, starting_step());
        state_.open[state_.turn] = true;
        if (rules_.cut_bonus == CutBonus::each) ++state_.owed;
        if (rules_.cut_bonus == CutBonus::once) state_.owed = 1;
        if (!pair && is_pairing_ground(own_step)) break;
      }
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
        if (step != -1) cut_from(step, false);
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
          if (landing(player, from, thrown) || pair_landing(player, from, thrown)) return false;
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
