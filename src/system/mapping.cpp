#include "system/mapping.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <fstream>

#include "system/descriptor.hpp"
#include "system/files.hpp"

namespace ashta {

Mapping::Mapping(void* start, std::size_t size)
    : start_(start, [size](void* pages) { ::munmap(pages, size); }), size_(size) {}

Result<Mapping> Mapping::of_file(const std::filesystem::path& path) {
  const auto unreadable = [&](const std::string& reason) {
    return fail(in_file(path, {"unreadable_file", "", reason}));
  };
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  struct stat status{};
  if (!file || ::fstat(file.get(), &status) != 0) return unreadable(std::generic_category().message(errno));
  if (!S_ISREG(status.st_mode)) return unreadable("it is not an ordinary file");
  if (status.st_size == 0) return Mapping();
  void* start = ::mmap(nullptr, status.st_size, PROT_READ, MAP_SHARED, file.get(), 0);
  if (start == MAP_FAILED) return unreadable(std::generic_category().message(errno));
  return Mapping(start, status.st_size);
}

Result<Mapping> Mapping::of_memory(std::size_t bytes) {
  constexpr std::size_t huge_page = std::size_t{2} * 1024 * 1024;
  const std::size_t size = (bytes / huge_page + 1) * huge_page;
  void* start = ::mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED)
    return fail(std::string(system_failure), "", fmt::format("cannot get {} MiB of memory", size >> 20));
  ::madvise(start, size, MADV_HUGEPAGE);
  return Mapping(start, size);
}

std::size_t available_memory() {
  auto bytes = static_cast<std::size_t>(::sysconf(_SC_PHYS_PAGES) * ::sysconf(_SC_PAGESIZE));
  std::ifstream report("/proc/meminfo");
  for (std::string word; report >> word;) {
    if (std::size_t kibibytes = 0; word == "MemAvailable:" && report >> kibibytes) bytes = kibibytes * 1024;
  }
  if (std::size_t limit = 0; std::ifstream("/sys/fs/cgroup/memory.max") >> limit)
    bytes = std::min(bytes, limit);
  return bytes;
}

}  // namespace ashta
