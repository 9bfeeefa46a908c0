#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "ashta/error.hpp"

namespace ashta::terminal {

// Checks a record against the rules, and prints the game.
Result<void> print_replay(const std::filesystem::path& file, bool json);

enum class RulesForm : std::uint8_t { words, json, toml };

// With no name, lists the games; the JSON and TOML are then the default game's.
Result<void> print_rules(const std::string& name_or_path, RulesForm form);

}  // namespace ashta::terminal
