#pragma once

#include <map>
#include <string>
#include <string_view>

#include "formats/json.hpp"

namespace ashta {

// A flat TOML file, as JSON, so that one reader serves both.
struct TomlKeys {
  Json values = Json::object();  // Keys are in lower case, with underscores.
  std::map<std::string, int> lines;
};

// `text` is UTF-8. An error's message starts with its line.
Result<TomlKeys> parse_toml(std::string_view text);

}  // namespace ashta
