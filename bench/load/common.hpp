#pragma once

#include <cerrno>
#include <chrono>
#include <nlohmann/json.hpp>
#include <system_error>

namespace ashta::load {

using Json = nlohmann::json;
using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

inline Clock::duration lasting(double seconds) {
  return std::chrono::duration_cast<Clock::duration>(Seconds(seconds));
}

// A run cannot go on after a failed system call, so `main` reports it.
inline int checked(int result, const char* what) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), what);
  return result;
}

}  // namespace ashta::load
