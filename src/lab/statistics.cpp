#include "lab/statistics.hpp"

#include <algorithm>
#include <cmath>

namespace ashta::lab {

Interval rate_interval(std::uint64_t successes, std::uint64_t trials) {
  constexpr double z = 1.959964;
  const auto hits = static_cast<double>(successes);
  const auto count = static_cast<double>(trials);
  const double centre = (hits + z * z / 2) / (count + z * z);
  const double reach = z / (count + z * z) * std::sqrt(hits * (count - hits) / count + z * z / 4);
  return {std::max(0.0, centre - reach), std::min(1.0, centre + reach)};
}

}  // namespace ashta::lab
