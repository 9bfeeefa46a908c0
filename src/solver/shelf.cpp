#include "solver/shelf.hpp"

#include <fmt/format.h>

#include "crypto/secrets.hpp"
#include "formats/rules_json.hpp"
#include "solver/exact_evaluator.hpp"
#include "solver/solvable.hpp"
#include "system/environment.hpp"
#include "system/files.hpp"

namespace ashta::solver {
namespace {

Result<void> check_solves(const SolutionFile& file, const Game& game) {
  const Json solved = to_json(essence_of(file.game().rules()));
  const Json wanted = to_json(essence_of(game.rules()));
  for (const auto& key : solved.items()) {
    if (key.value() == wanted[key.key()]) continue;
    return fail(
        in_file(file.path(), {"wrong_solution", "",
                              fmt::format("it is the solution of other rules: its {} is {}, not {}",
                                          key.key(), to_line(key.value()), to_line(wanted[key.key()]))}));
  }
  return {};
}

}  // namespace

Result<std::filesystem::path> usual_solution_path(const Rules& rules) {
  const std::string digest = sha256_hex(to_line(to_json(essence_of(rules)))).substr(0, 12);
  return user_folder(Folder::cache).map([&](const std::filesystem::path& folder) {
    return folder / fmt::format("{}-pawns-{}.solution", rules.pawns, digest);
  });
}

Result<std::shared_ptr<const Shelf>> Shelf::open(const std::filesystem::path& named, const Game* required) {
  if (named.empty()) return std::make_shared<const Shelf>(nullptr);
  const auto file = SolutionFile::open(named);
  if (!file) return fail(file.error());
  if (const auto fits = required != nullptr ? check_solves(**file, *required) : Result<void>(); !fits)
    return fail(fits.error());
  return std::make_shared<const Shelf>(*file);
}

Result<std::shared_ptr<const Evaluator>> Shelf::find_for(const Game& game) const {
  const Result<void> named_fits = named_ ? check_solves(*named_, game) : Result<void>();
  if (named_ && named_fits) return std::make_shared<const ExactEvaluator>(named_);

  const auto path = usual_solution_path(game.rules());
  const std::scoped_lock lock(guard_);
  if (std::error_code unknown;
      !path || (!cached_.contains(*path) && !std::filesystem::exists(*path, unknown))) {
    const Result<void> hindrance = named_fits.and_then([&] { return check_solvable(game); });
    return fail(std::string(no_solution), "",
                hindrance ? "perfect play needs a solution of these rules. Make it once with `ashta solve`, "
                            "giving the same --rules"
                          : hindrance.error().message);
  }
  if (!cached_.contains(*path)) {
    const auto file = SolutionFile::open(*path);
    if (!file) return fail(file.error());
    if (const auto fits = check_solves(**file, game); !fits) return fail(fits.error());
    cached_[*path] = *file;
  }
  return std::make_shared<const ExactEvaluator>(cached_[*path]);
}

}  // namespace ashta::solver
