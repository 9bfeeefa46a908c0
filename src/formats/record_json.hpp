#pragma once

#include "formats/field.hpp"
#include "formats/record.hpp"

namespace ashta {

Json to_json(const Player& player);
Json to_json(const DiceProof& proof);
Json to_json(const Record& record);

// If one of these fails, `field` says why.
std::vector<Player> read_players(const Field& field);
std::optional<Record> read_record(const Field& field);

}  // namespace ashta
