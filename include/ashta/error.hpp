#pragma once

#include <string>
#include <tl/expected.hpp>
#include <utility>

namespace ashta {

struct Error {
  std::string code;     // For programs: stable, in snake_case.
  std::string field;    // The key, flag or path at fault, such as "position.pawns[1]". May be empty.
  std::string message;  // For people: names the cause and what is allowed.
};

template <class T>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(Error error) {
  return tl::unexpected<Error>(std::move(error));
}

inline tl::unexpected<Error> fail(std::string code, std::string field, std::string message) {
  return fail(Error{std::move(code), std::move(field), std::move(message)});
}

}  // namespace ashta
