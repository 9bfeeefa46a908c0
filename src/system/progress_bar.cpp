#include "system/progress_bar.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>

namespace ashta {

ProgressBar::ProgressBar() : on_terminal_(::isatty(STDERR_FILENO) != 0) {}

ProgressBar::~ProgressBar() {
  if (last_drawn_ != started_) std::cerr << "\r\x1b[K";
}

void ProgressBar::show(double done) {
  const Clock::time_point now = Clock::now();
  if (!on_terminal_ || done <= 0 || now - last_drawn_ < std::chrono::milliseconds(100)) return;
  last_drawn_ = now;
  constexpr int width = 40;
  const double seconds_left = std::chrono::duration<double>(now - started_).count() * (1 - done) / done;
  const std::string filled(static_cast<std::size_t>(std::min(done, 1.0) * width), '#');
  std::cerr << fmt::format("\r[{:<{}}] {:3.0f}%  {:.0f} s left\x1b[K", filled, width, 100 * done,
                           seconds_left);
}

}  // namespace ashta
