#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "io/escape.hpp"
#include "janken/text/display.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"
#include "render/svg/diagram_parts.hpp"
#include "render/view/labels.hpp"

namespace janken::emit {
namespace {

/// The hands' colours: one turn of the colour wheel, each dark enough to carry white text.
constexpr std::array<std::string_view, 15> wheel{
    "#c2362f", "#c4471a", "#bd5608", "#ad6300", "#667a0e", "#28823e", "#0b8166", "#0a7d85",
    "#0f74a6", "#2f68c0", "#575cc7", "#7a50bd", "#9a43a6", "#b13a83", "#bf3559"};

constexpr Font name_font{.size = 22, .fill = colour::white, .bold = true};

/// The widest word of a label. Chinese and Japanese text does not count, as it may break anywhere.
std::string_view longest_word(std::string_view label) {
    std::string_view longest;
    while (!label.empty()) {
        const std::string_view word = label.substr(0, label.find(' '));
        if (display_width(word) <= count_code_points(word) &&
            text_width(word, name_font) > text_width(longest, name_font)) {
            longest = word;
        }
        label.remove_prefix(std::min(label.size(), word.size() + 1));
    }
    return longest;
}

/// Shortens the labels, since one long word would enlarge every disc.
std::vector<std::string> disc_labels(const std::vector<std::string>& labels) {
    constexpr std::size_t widest_word = 18;
    const bool has_long_word = ranges::any_of(
        labels, [](const auto& label) { return display_width(longest_word(label)) > widest_word; });
    return short_labels(labels, has_long_word ? widest_word : 40);
}

/// Breaks a label into lines that suit a disc, without breaking a word.
std::vector<std::string> name_lines(std::string_view label) {
    const bool few_words =
        label.find(' ') != std::string_view::npos && text_width(label, name_font) < 260;
    const double width =
        std::max(few_words ? 135.0 : 200.0, text_width(longest_word(label), name_font));
    return broken(label, width, name_font, label.size());
}

}  // namespace

std::vector<HandFigure> hand_figures(const Table& table, std::span<const HandId> hands) {
    const std::size_t count = hands.size();
    std::vector<std::vector<std::string>> names;
    double radius = 52;
    Outline pill{.width = 120};
    for (const std::string& label : disc_labels(table.labels)) {
        names.push_back(name_lines(label));
        const double width = text_width(names.back(), name_font);
        const double height = name_font.line_height() * static_cast<double>(names.back().size());
        radius = std::max(radius, std::hypot(width, height) / 2 + 9);
        pill = {std::max(pill.width, width + 44), std::max(pill.height, height + 16), 22};
    }
    const Outline disc{2 * radius, 2 * radius, radius};
    std::vector<HandFigure> figures(count);
    for (std::size_t place = 0; place < count; ++place) {
        const std::size_t hand = index(hands[place]);
        const std::string_view fill = wheel.at(place * wheel.size() / count);
        const auto drawn_on = [&](Outline outline) {
            return Figure{
                outline,
                fmt::format("<title>{}</title>\n{}{}", markup_text(table.labels[hand]),
                            box_mark(outline, fill), lines_mark(names[hand], {}, name_font))};
        };
        figures[hand] = {fill, drawn_on(disc), drawn_on(pill)};
    }
    return figures;
}

}  // namespace janken::emit
