#pragma once

#include <algorithm>
#include <utility>

#include "load/common.hpp"
#include "load/tally.hpp"

namespace ashta::load {

// Remembers all that the players of one game were told, and holds the server to it.
class Witness {
 public:
  void saw(const Json& entry) { shown_.push_back(fingerprint(entry)); }
  void acknowledged(std::size_t version) { acknowledged_ = version; }

  // The snapshot may hold more than was shown, since the server can die between storing and telling.
  void check(const Json& snapshot, Tally& tally) {
    const std::vector<std::size_t> before = std::exchange(shown_, {});
    for (const Json& entry : snapshot.at("entries")) saw(entry);
    const auto [was, is] = std::ranges::mismatch(before, shown_);
    if (snapshot.at("state").at("version") < std::exchange(acknowledged_, 0))
      ++tally.faults["an acknowledged action was lost"];
    if (was != before.end())
      ++tally.faults[is == shown_.end() ? "a shown action was lost" : "a shown throw or move changed"];
  }

 private:
  static std::size_t fingerprint(const Json& entry) {
    const std::hash<Json> hash;
    return hash(entry.at("events")) ^ hash(entry.value("faces", Json()));
  }

  std::vector<std::size_t> shown_;
  std::size_t acknowledged_ = 0;
};

}  // namespace ashta::load
