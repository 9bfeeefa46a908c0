#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ashta/types.hpp"

namespace ashta {

enum class Path : std::uint8_t { spiral, laps };
enum class Direction : std::uint8_t { anticlockwise, clockwise };
enum class DiceKind : std::uint8_t { four_shells, six_shells, die, long_dice };
enum class Spend : std::uint8_t { banked, at_once };
enum class Stacking : std::uint8_t { safe, inner, anywhere };
enum class CutWhen : std::uint8_t { each_move, end_of_hand };
enum class CutBonus : std::uint8_t { each, once, none };
enum class Gate : std::uint8_t { wait, circle, open };

// The keys of a rules file; docs/rules.md says what each means. The defaults are the game `ashta-chamma`.
struct Rules {
  std::string name;  // A title. It has no bearing on play.
  std::vector<std::string> board{"..X..", ".....", "X.X.X", ".....", "..X.."};
  Path path = Path::spiral;
  Direction direction = Direction::anticlockwise;
  bool doorstep = false;
  int pawns = 4;
  DiceKind dice = DiceKind::four_shells;
  double flat_up = 0.5;
  ThrowSet again_on{4, 8};
  ThrowSet void_throws;  // The key `void`.
  int bust_after = 3;
  Spend spend = Spend::banked;
  ThrowSet enter_on;
  bool forfeit = false;
  Stacking stacking = Stacking::safe;
  CutWhen cut_when = CutWhen::each_move;
  CutBonus cut_bonus = CutBonus::each;
  Gate gate = Gate::wait;
  bool play_on = true;
  bool pairs = false;

  friend bool operator==(const Rules&, const Rules&) = default;
};

// Whether two rule sets differ in nothing but their titles.
bool same_game(Rules a, const Rules& b);

}  // namespace ashta
