#pragma once

#include <map>

#include "bots/solutions.hpp"
#include "solver/solution_file.hpp"

namespace ashta::solver {

// Where `ashta solve` puts the solution of these rules, unless told otherwise: in the XDG cache folder.
Result<std::filesystem::path> usual_solution_path(const Rules& rules);

// Finds solutions in a file that was named, and in the cache folder.
class Shelf final : public Solutions {
 public:
  // `named` may be empty. If it is not, it must be a solution, and of `required` if that is given.
  static Result<std::shared_ptr<const Shelf>> open(const std::filesystem::path& named,
                                                   const Game* required = nullptr);
  explicit Shelf(std::shared_ptr<const SolutionFile> named) : named_(std::move(named)) {}

 private:
  [[nodiscard]] Result<std::shared_ptr<const Evaluator>> find_for(const Game& game) const override;

  std::shared_ptr<const SolutionFile> named_;
  mutable std::mutex guard_;
  mutable std::map<std::filesystem::path, std::shared_ptr<const SolutionFile>> cached_;
};

}  // namespace ashta::solver
