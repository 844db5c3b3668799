#include "render/svg/poster.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "io/escape.hpp"

namespace janken::emit {

Poster::Poster(std::string heading) : title(std::move(heading)) {
    add_text(title, {.size = 32, .bold = true}, 3);
}

void Poster::add_text(std::string_view text, const Font& font, std::size_t most_lines) {
    const auto lines = broken(text, content_width, font, most_lines);
    const double block = font.line_height() * static_cast<double>(lines.size());
    markup += lines_mark(lines, {page_width / 2, height + block / 2}, font);
    height += block + (lines.empty() ? 0 : 6);
}

void Poster::add_figure(const Figure& figure) {
    constexpr double space = 30;
    const Outline& size = figure.outline;
    scale = std::min({content_width / size.width, std::max(1.0, 560 / size.height), 1.5});
    const double block = size.height * scale + 2 * space;
    markup += moved(scaled(figure.markup, scale), {page_width / 2, height + block / 2});
    height += block;
}

std::string Poster::svg(std::string_view language) const {
    const double page_height = std::ceil(height + page_margin * 0.7);
    const double zoom = std::max(1.0, 0.8 / scale);
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" width="{2}" height="{3}" )"
        R"(role="img" font-family="Helvetica, Arial, sans-serif"{4}>)"
        "\n<title>{5}</title>\n<rect width=\"{0}\" height=\"{1}\" rx=\"16\" "
        "fill=\"{6}\"/>\n{7}</svg>\n",
        page_width, page_height, std::round(page_width * zoom), std::round(page_height * zoom),
        language.empty() ? "" : fmt::format(R"( xml:lang="{}")", markup_text(language)),
        markup_text(title), colour::paper, markup);
}

}  // namespace janken::emit
