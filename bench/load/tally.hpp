#pragma once

#include <map>
#include <string>
#include <vector>

namespace ashta::load {

// What all the rooms have seen.
struct Tally {
  std::vector<double> milliseconds;  // For each action, from when it was due until the last player had it.
  std::size_t acknowledged = 0;
  std::size_t games_started = 0;
  std::vector<std::string> records;           // Of the finished games.
  std::map<std::string, std::size_t> faults;  // How often each was met.
};

}  // namespace ashta::load
