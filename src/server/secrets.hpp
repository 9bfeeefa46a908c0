#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace ashta::server {

std::string sha256_hex(std::string_view bytes);

// So many random bytes from the system, in hex.
std::string random_hex(std::size_t bytes);

}  // namespace ashta::server
