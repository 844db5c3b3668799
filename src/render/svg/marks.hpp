// The shapes and the text that a poster is made of. The reader's fonts are unknown, so text is
// measured by the widest of the common ones, and in others it just has more room.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "render/svg/geometry.hpp"

namespace janken::emit {

namespace colour {
constexpr std::string_view paper = "#fdfaf3";
constexpr std::string_view white = "#ffffff";
constexpr std::string_view ink = "#23272f";
constexpr std::string_view slate = "#565e6c";
constexpr std::string_view line = "#cfc7b5";
constexpr std::string_view tint = "#f3edde";
}  // namespace colour

/// Something drawn about the origin.
struct Figure {
    Outline outline;
    std::string markup;
};

enum class Anchor { start, middle, end };

struct Font {
    double size = 16;
    std::string_view fill = colour::ink;
    bool bold = false;
    Anchor anchor = Anchor::middle;

    double line_height() const { return size * 1.3; }
};

/// A coordinate as SVG text, with one decimal at most.
std::string decimal(double number);

double text_width(std::string_view text, const Font& font);
double text_width(const std::vector<std::string>& lines, const Font& font);

/// Cuts a text to `width`, and ends it in "…" if it was cut.
std::string fitted(std::string_view text, double width, const Font& font);

/// Breaks a text into at most `most` lines, at spaces where it can. What does not fit is cut.
std::vector<std::string> broken(std::string_view text, double width, const Font& font,
                                std::size_t most);

/// A `<text>` element. `at` is half-way up the text, and `degrees` turn it clockwise.
std::string text_mark(std::string_view text, Point at, const Font& font, double degrees = 0);

/// A block of lines. `at` is half-way up the block.
std::string lines_mark(const std::vector<std::string>& lines, Point at, const Font& font);

/// A name above a column, on its side. Chinese and Japanese are written downwards instead.
std::string column_head(std::string_view name, Point foot, Font font);

std::string box_mark(Outline outline, std::string_view fill, std::string_view stroke = "none");
std::string arrow_mark(Segment segment, double thickness, std::string_view fill);
std::string moved(std::string_view markup, Point to, double degrees = 0);
std::string scaled(std::string_view markup, double factor);

}  // namespace janken::emit
