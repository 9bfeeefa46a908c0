#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/record.hpp"

namespace ashta::terminal {

using Lines = std::vector<std::string>;

// One column short of 80: terminals disagree about what follows a character in the last one.
inline constexpr int text_width = 79;
inline constexpr int screen_rows = 24;

// The parameters of an ANSI colour code.
using Ink = std::string_view;
inline constexpr Ink bold = "1";
inline constexpr Ink faint = "38;5;244";

// What the output can show. The default is plain ASCII.
struct Style {
  bool colour = false;
  bool unicode = false;

  // `text` may hold painted parts of its own.
  [[nodiscard]] std::string paint(std::string_view text, Ink ink) const;
  [[nodiscard]] std::string glyph(std::string_view drawn, std::string_view ascii) const {
    return std::string(unicode ? drawn : ascii);
  }
};

std::string colour_title(Colour colour);
std::string letter_of(Colour colour);
Ink text_ink(Colour colour);
Ink pawn_ink(Colour colour);

// Colour codes take no room. Exact for our own text; for a person's name it is only an estimate.
int width_of(std::string_view text);
std::string repeated(std::string_view text, int times);
std::string padded(std::string_view text, int width);
std::string centred(std::string_view text, int width);
// `text` is unpainted. It is never cut inside a letter.
std::string shortened(std::string_view text, int width);
// Breaks at spaces. Lines after the first are indented by two.
Lines wrapped(std::string_view text, int width = text_width);
void append(Lines& lines, const Lines& more);
std::string joined(const Lines& parts, std::string_view joint);

std::string_view trimmed(std::string_view text);
std::optional<int> whole_number(std::string_view text);

}  // namespace ashta::terminal
