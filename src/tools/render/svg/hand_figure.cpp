#include "tools/render/svg/hand_figure.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "tools/render/output/escape.hpp"

namespace janken::emit {
namespace {

/// Once round the colour wheel, each dark enough to carry white text.
constexpr std::array<std::string_view, 15> wheel{
    "#c2362f", "#c4471a", "#bd5608", "#ad6300", "#667a0e", "#28823e", "#0b8166", "#0a7d85",
    "#0f74a6", "#2f68c0", "#575cc7", "#7a50bd", "#9a43a6", "#b13a83", "#bf3559"};

constexpr Font name_font{.size = 22, .fill = colour::white, .bold = true};

/// In lines that suit a disc. Words are parted sooner than a word is.
std::vector<std::string> name_lines(std::string_view label) {
    const bool few_words =
        label.find(' ') != std::string_view::npos && text_width(label, name_font) < 260;
    return broken(label, few_words ? 135 : 200, name_font, 3);
}

}  // namespace

std::vector<HandFigure> hand_figures(const Subject& subject) {
    const std::size_t count = subject.labels.size();
    std::vector<std::vector<std::string>> names;
    double radius = 52;
    Outline pill{.width = 120};
    for (const std::string& label : subject.labels) {
        names.push_back(name_lines(label));
        const double width = text_width(names.back(), name_font);
        const double height = name_font.line_height() * static_cast<double>(names.back().size());
        radius = std::max(radius, std::hypot(width, height) / 2 + 9);
        pill = {std::max(pill.width, width + 44), std::max(pill.height, height + 16), 22};
    }
    const Outline disc{2 * radius, 2 * radius, radius};
    std::vector<HandFigure> figures(count);
    for (std::size_t place = 0; place < count; ++place) {
        const std::size_t hand = index(subject.structure.hands[place]);
        const std::string_view fill = wheel.at(place * wheel.size() / count);
        const auto drawn_on = [&](Outline outline) {
            return Figure{
                outline,
                fmt::format("<title>{}</title>\n{}{}", markup_text(subject.labels[hand]),
                            box_mark(outline, fill), lines_mark(names[hand], {}, name_font))};
        };
        figures[hand] = {fill, drawn_on(disc), drawn_on(pill)};
    }
    return figures;
}

}  // namespace janken::emit
