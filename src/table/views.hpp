#pragma once

#include "formats/json.hpp"
#include "table/table.hpp"

// What a page is told about a table, in the shapes of docs/protocol.md.
namespace ashta {

// The rules, the board's geometry and the odds.
Json game_view(const Game& game);
Json players_view(const Record& record);

Json legal_move_view(const Game& game, const Position& position, Move move);

// The position, the legal moves, and why each other move is illegal.
Json state_view(const Table& table);

// One entry for each opening throw and each action. `animated` adds each one's path and position.
Json history_view(const Table& table, bool animated);
// The last entry of the animated history, given the events that it caused.
Json latest_frame(const Table& table, const EventList& events);

}  // namespace ashta
