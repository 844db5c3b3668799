// A page with a title, one figure and some text, which is filled from the top.
#pragma once

#include <string>
#include <string_view>

#include "render/svg/marks.hpp"

namespace janken::emit {

/// Every poster is laid out at one width. A large figure is shrunk to it, and the whole enlarged.
constexpr double page_width = 840;
constexpr double page_margin = 48;
constexpr double content_width = page_width - 2 * page_margin;

struct Poster {
    explicit Poster(std::string heading);

    void add_text(std::string_view text, const Font& font, std::size_t most_lines);
    void add_figure(const Figure& figure);

    std::string svg(std::string_view language = "") const;

    std::string title;
    std::string markup;
    double height = page_margin;
    double scale = 1;  ///< Of the figure.
};

}  // namespace janken::emit
