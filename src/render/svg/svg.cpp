#include "render/svg/svg.hpp"

#include <algorithm>

#include "janken/text/prose.hpp"
#include "render/svg/picture.hpp"
#include "render/svg/poster.hpp"
#include "render/view/view.hpp"
#include "tools/phrases/pictures.hpp"

namespace janken {
namespace {

using emit::content_width;
using emit::Font;
using emit::page_width;
using emit::Poster;
namespace colour = emit::colour;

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
    Poster poster(emit::one_line(title_of(ruleset, table.locale)));
    poster.add_text(emit::one_line(description_of(ruleset, table.locale)),
                    {.size = 17, .fill = colour::slate}, 5);
    poster.add_figure(picture->figure);
    add_other_verbs(poster, table, picture->sayings);
    for (const std::string& note : picture->notes) {
        poster.add_text(note, {.size = 17, .fill = colour::slate}, 3);
    }
    return poster.svg(language);
}

}  // namespace janken
