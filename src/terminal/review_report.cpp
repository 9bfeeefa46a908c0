#include "terminal/review_report.hpp"

#include "solver/shelf.hpp"
#include "table/coach_views.hpp"
#include "terminal/console.hpp"
#include "terminal/saved_games.hpp"

namespace ashta::terminal {

Result<void> print_review(const std::filesystem::path& file, const std::filesystem::path& solution,
                          bool json) {
  const Result<Table> table = open_saved(file);
  if (!table) return fail(table.error());
  return solver::Shelf::open(solution, &table->game())
      .and_then(
          [&](const auto& shelf) { return make_evaluator(table->game(), table->position().seats, *shelf); })
      .and_then([&](const auto& evaluator) { return review_of(*table, *evaluator); })
      .map([&](const Review& review) { print(review_view(*table, review).dump(json ? -1 : 1) + "\n"); });
}

}  // namespace ashta::terminal
