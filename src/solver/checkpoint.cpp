#include "solver/checkpoint.hpp"

#include <cstring>

#include "crypto/checksum.hpp"
#include "formats/rules_json.hpp"
#include "solver/layout.hpp"
#include "solver/solvable.hpp"
#include "system/files.hpp"

namespace ashta::solver {
namespace {

Json checkpoint_header(const Problem& problem, std::size_t layers_done, std::string_view values) {
  return {{"format", "ashta-checkpoint"},
          {"version", 1},
          {"rules", to_json(essence_of(problem.game.rules()))},
          {"layers_done", layers_done},
          {"checksum", checksum(values) + layers_done}};
}

}  // namespace

Result<void> save_checkpoint(const Problem& problem, std::size_t layers_done,
                             const std::filesystem::path& path) {
  const std::string_view values = bytes_in(std::span<const float>(problem.values.all_before_throw()));
  const std::string header = to_line(checkpoint_header(problem, layers_done, values)) + '\n';
  return write_atomically(path, std::array<std::string_view, 2>{header, values});
}

std::optional<std::size_t> load_checkpoint(const Problem& problem, const std::filesystem::path& path) {
  const Mapping file = Mapping::of_file(path).value_or(Mapping());
  const std::size_t header_size = file.bytes().substr(0, longest_header).find('\n') + 1;
  const std::string_view values = file.bytes().substr(header_size);
  const Json header = parse_json(file.bytes().substr(0, header_size)).value_or(Json());
  const std::size_t layers_done = Field(header, "", "")["layers_done"].integer(0, 100);
  const std::span<float> target = problem.values.all_before_throw();
  if (values.size() != target.size_bytes() || header != checkpoint_header(problem, layers_done, values))
    return std::nullopt;
  std::memcpy(target.data(), values.data(), values.size());
  return layers_done;
}

}  // namespace ashta::solver
