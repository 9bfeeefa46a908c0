#pragma once

#include "ashta/game.hpp"
#include "formats/field.hpp"

namespace ashta {

Json to_json(const Position& position);
Json to_json(const Hand& hand);
Json to_json(const Action& action);
Json to_json(const Odds& odds);

// If one of these fails, `field` says why.
Seats read_seats(const Field& field);
// Also checks the position against the rules.
Position read_position(const Field& field, const Game& game);
// Does not check that the action is legal.
Action read_action(const Field& field);
// Reads a move from an object that may hold other keys too.
Move read_move_keys(const Field& field);

}  // namespace ashta
