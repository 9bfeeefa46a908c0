#pragma once

#include <cstdint>

namespace ashta {

// SplitMix64. Unlike the standard distributions it gives the same numbers on every platform, and it can
// jump straight to its n-th.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

  // What the n-th call of `next` would give, counting from 0.
  [[nodiscard]] constexpr std::uint64_t nth(std::uint64_t n) const { return mix(state_ + (n + 1) * stride); }
  constexpr std::uint64_t next() { return mix(state_ += stride); }

  // From 0 to `bound` - 1, even to one part in 2^32 / bound.
  constexpr int below(int bound) {
    return static_cast<int>(((next() >> 32) * static_cast<unsigned>(bound)) >> 32);
  }
  // From 0 up to, but never, 1.
  constexpr double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }

 private:
  static constexpr std::uint64_t stride = 0x9e3779b97f4a7c15;

  static constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  std::uint64_t state_;
};

}  // namespace ashta
