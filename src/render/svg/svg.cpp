#include "render/svg/svg.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "io/escape.hpp"
#include "janken/text/prose.hpp"
#include "render/svg/picture.hpp"
#include "render/view/view.hpp"
#include "tools/phrases/pictures.hpp"

namespace janken {
namespace {

using emit::Font;
namespace colour = emit::colour;

/// Every poster is laid out at one width. A large picture is shrunk to it, and the whole enlarged.
constexpr double page_width = 840;
constexpr double page_margin = 48;
constexpr double content_width = page_width - 2 * page_margin;

/// A poster that is being filled from the top.
struct Poster {
    std::string markup;
    double height = page_margin;

    void add_text(std::string_view text, const Font& font, std::size_t most_lines) {
        const auto lines = emit::broken(text, content_width, font, most_lines);
        const double block = font.line_height() * static_cast<double>(lines.size());
        markup += emit::lines_mark(lines, {page_width / 2, height + block / 2}, font);
        height += block + (lines.empty() ? 0 : 6);
    }

    void add_figure(const emit::Figure& figure, double scale) {
        constexpr double space = 30;
        const double block = figure.outline.height * scale + 2 * space;
        markup +=
            emit::moved(emit::scaled(figure.markup, scale), {page_width / 2, height + block / 2});
        height += block;
    }
};

/// The verbs that found no place in the picture, as sentences in columns.
void add_other_verbs(Poster& poster, const emit::Table& table,
                     std::span<const emit::Saying> sayings) {
    constexpr std::size_t most_sentences = 120;
    constexpr Font font{.size = 15, .anchor = emit::Anchor::start};
    constexpr double gutter = 20;
    if (sayings.empty()) {
        return;
    }
    std::vector<std::string> sentences;
    for (const emit::Saying& saying : sayings.first(std::min(sayings.size(), most_sentences))) {
        sentences.push_back(emit::fitted(emit::sentence_of(table, saying), content_width, font));
    }
    if (sayings.size() > sentences.size()) {
        sentences.push_back(say(table.locale.language, message::poster::more,
                                with_commas(sayings.size() - sentences.size())));
    }
    const double pitch = emit::text_width(sentences, font) + gutter;
    const auto fitting = static_cast<std::size_t>((content_width + gutter) / pitch);
    const std::size_t columns = std::clamp<std::size_t>(fitting, 1, (sentences.size() + 3) / 4);
    const std::size_t rows = (sentences.size() + columns - 1) / columns;
    const double left = (page_width + gutter - pitch * static_cast<double>(columns)) / 2;
    for (std::size_t i = 0; i < sentences.size(); ++i) {
        const std::size_t column = i / rows;
        const emit::Point at{left + pitch * static_cast<double>(column),
                             poster.height + 22 * (static_cast<double>(i % rows) + 0.5)};
        poster.markup += emit::text_mark(sentences[i], at, font);
    }
    poster.height += 22 * static_cast<double>(rows + 1);
}

}  // namespace

std::string draw_svg(const Ruleset& ruleset, std::string_view language) {
    const emit::Table table = emit::table_to_read(ruleset, Locale(language).isolating());
    std::optional<emit::Picture> picture = emit::draw_diagram(table);
    if (!picture) {
        picture = emit::draw_heat_map(table);
    }
    const emit::Outline& size = picture->figure.outline;
    const double scale =
        std::min({content_width / size.width, std::max(1.0, 560 / size.height), 1.5});
    const std::string title = emit::one_line(title_of(ruleset, table.locale));

    Poster poster;
    poster.add_text(title, {.size = 32, .bold = true}, 3);
    poster.add_text(emit::one_line(description_of(ruleset, table.locale)),
                    {.size = 17, .fill = colour::slate}, 5);
    poster.add_figure(picture->figure, scale);
    add_other_verbs(poster, table, picture->sayings);
    for (const std::string& note : picture->notes) {
        poster.add_text(note, {.size = 17, .fill = colour::slate}, 3);
    }
    const double height = std::ceil(poster.height + page_margin * 0.7);
    const double zoom = std::max(1.0, 0.8 / scale);
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" width="{2}" height="{3}" )"
        R"(role="img" font-family="Helvetica, Arial, sans-serif"{4}>)"
        "\n<title>{5}</title>\n<rect width=\"{0}\" height=\"{1}\" rx=\"16\" "
        "fill=\"{6}\"/>\n{7}</svg>\n",
        page_width, height, std::round(page_width * zoom), std::round(height * zoom),
        language.empty() ? "" : fmt::format(R"( xml:lang="{}")", markup_text(language)),
        markup_text(title), colour::paper, poster.markup);
}

}  // namespace janken
