#pragma once

#include <cstdint>

namespace ashta::lab {

struct Interval {
  double low;
  double high;
};

// The 95% Wilson interval, which stays sound for rates near 0 or 1.
Interval rate_interval(std::uint64_t successes, std::uint64_t trials);

}  // namespace ashta::lab
