#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string_view>

#include "ashta/error.hpp"

namespace ashta {

// Pages from the system: a file to read, or zeroed memory.
class Mapping {
 public:
  Mapping() = default;
  static Result<Mapping> of_file(const std::filesystem::path& path);
  // In huge pages, where the system allows.
  static Result<Mapping> of_memory(std::size_t bytes);

  template <class T>
  [[nodiscard]] T* as() const {
    return static_cast<T*>(start_.get());
  }
  [[nodiscard]] std::string_view bytes() const { return {as<const char>(), size_}; }

 private:
  Mapping(void* start, std::size_t size);

  std::shared_ptr<void> start_;
  std::size_t size_ = 0;
};

// The memory that this process could take without swapping or being killed.
std::size_t available_memory();

}  // namespace ashta
