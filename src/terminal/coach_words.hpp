#pragma once

#include "bots/review.hpp"
#include "table/table.hpp"
#include "terminal/text.hpp"

namespace ashta::terminal {

// The moves, best first, under the numbers that play them.
Lines hint_sentences(const Table& table, const Evaluator& evaluator);

// Each pawn that could be cut.
Lines danger_sentences(const Table& table);

// "4 from c1 to e3"
std::string move_words(const Game& game, const Position& position, Move move);
// How far a figure can be trusted.
std::string certainty_words(bool exact);

}  // namespace ashta::terminal
