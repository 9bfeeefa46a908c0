#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "formats/json.hpp"

namespace ashta {

// A place in a JSON document that knows its own path, for reading untrusted input. A read that fails notes
// the error and gives a harmless value; only the first error is kept, so a reader checks once, at the end.
class Field {
 public:
  // `json` must outlive every Field made from this one. Errors get `code`.
  Field(const Json& json, std::string path, std::string code);

  Field operator[](std::string_view key) const;
  // Present and not null.
  [[nodiscard]] bool exists() const { return json_ != nullptr && !json_->is_null(); }
  [[nodiscard]] const Json& json() const;
  [[nodiscard]] const std::string& path() const { return path_; }

  [[nodiscard]] int integer(int least, int most) const;
  [[nodiscard]] double number(double least, double most) const;
  // A number, or a string of digits for readers whose numbers stop at 2^53.
  [[nodiscard]] std::uint64_t seed() const;
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] std::string text() const;
  // Exactly so many hex digits, in lower case. They may be a secret, so an error does not repeat them.
  [[nodiscard]] std::string hex(std::size_t digits) const;
  [[nodiscard]] std::vector<Field> items(std::size_t least, std::size_t most) const;
  // The index of the name that the text matches, in any letter case.
  [[nodiscard]] std::size_t choice(std::span<const std::string_view> names) const;
  // Requires an object with no key but these.
  void allow_keys(std::span<const std::string_view> keys) const;
  void allow_keys(std::initializer_list<std::string_view> keys) const;

  // Notes an error of this field's own.
  void refuse(std::string_view reason) const;
  // Notes an error from a check of this field's value; the error's field is taken as relative to this one.
  void refuse(const Error& error) const;
  [[nodiscard]] bool ok() const { return !outcome_->error; }
  [[nodiscard]] const Error& error() const { return *outcome_->error; }

  template <class T>
  [[nodiscard]] Result<T> result(T value) const {
    if (!ok()) return fail(error());
    return value;
  }

 private:
  struct Outcome {
    std::string code;
    std::optional<Error> error;
  };

  Field(const Json* json, std::string path, std::shared_ptr<Outcome> outcome);
  void expect(std::string_view wanted) const;

  const Json* json_;
  std::string path_;
  std::shared_ptr<Outcome> outcome_;
};

}  // namespace ashta
