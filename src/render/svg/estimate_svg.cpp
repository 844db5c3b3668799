#include "render/svg/estimate_svg.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/ranges.hpp"
#include "render/svg/poster.hpp"
#include "render/view/labels.hpp"

namespace janken::emit {
namespace {

constexpr std::size_t most_rated_hands = 100;
constexpr double rate_cell = 50;

/// The hands to draw, the best first.
std::vector<std::size_t> rated_hands(const estimate::Estimate& found) {
    std::vector<std::size_t> hands = found.ranking();
    std::vector<std::size_t> busiest = hands;
    ranges::stable_sort(busiest, [&](std::size_t a, std::size_t b) {
        return found.standings[a].record.games() > found.standings[b].record.games();
    });
    busiest.resize(std::min(busiest.size(), most_rated_hands));
    std::erase_if(hands, [&](std::size_t hand) { return !ranges::contains(busiest, hand); });
    return hands;
}

/// Blue for a winning rate and orange for a losing one, from near white at `depth` 0 to full at 1.
std::string rate_colour(bool is_winning, double depth) {
    using Channels = std::array<double, 3>;
    constexpr Channels level{243, 241, 236};
    const Channels full = is_winning ? Channels{92, 150, 218} : Channels{238, 138, 54};
    std::string code = "#";
    for (std::size_t i = 0; i < level.size(); ++i) {
        code +=
            fmt::format("{:02x}", std::lround(level.at(i) + depth * (full.at(i) - level.at(i))));
    }
    return code;
}

/// At most five characters: "9,999", "12k" or "3M".
std::string short_count(double games) {
    std::size_t unit = 0;
    for (; games >= (unit == 0 ? 9999.5 : 999.5) && unit < 4; ++unit) {
        games /= 1000;
    }
    return estimate::count_text(std::round(games)) + std::array{"", "k", "M", "G", "T"}.at(unit);
}

std::string rate_mark(const estimate::Ranged& rate, double games, Point corner) {
    const bool is_sure = rate.low > 0.5 || rate.high < 0.5;
    const double lead = std::min(1.0, std::abs(rate.value - 0.5) / 0.3);
    const Point middle = corner + Point{rate_cell, rate_cell} * 0.5;
    const std::string_view ink = is_sure ? colour::ink : colour::slate;
    return fmt::format(
               "<rect x=\"{0}\" y=\"{1}\" width=\"{2}\" height=\"{2}\" fill=\"{3}\"/>\n",
               decimal(corner.x + 1), decimal(corner.y + 1), decimal(rate_cell - 2),
               rate_colour(rate.value > 0.5, is_sure ? 0.3 + 0.7 * lead : 0.28 * std::sqrt(lead))) +
           text_mark(fmt::format("{:.0f}%", rate.value * 100), middle - Point{0, 7},
                     {.size = 16, .fill = ink, .bold = is_sure}) +
           text_mark(short_count(games), middle + Point{0, 12}, {.size = 11, .fill = ink});
}

Figure rate_table(const estimate::Estimate& found, const std::vector<std::size_t>& hands) {
    constexpr double gap = 10;
    constexpr Font font{.size = 18, .anchor = Anchor::end};
    std::vector<std::string> names;
    names.reserve(hands.size());
    for (const std::size_t hand : hands) {
        names.push_back(printable(found.results.name(hand)));
    }
    names = short_labels(names, 28);
    const auto at = [](std::size_t line) { return rate_cell * static_cast<double>(line); };
    std::string markup;
    for (std::size_t row = 0; row < hands.size(); ++row) {
        markup += text_mark(names[row], {-gap, at(row) + rate_cell / 2}, font);
        markup += column_head(names[row], {at(row) + rate_cell / 2, -gap}, font);
        for (std::size_t column = 0; column < hands.size(); ++column) {
            const std::size_t a = hands[row];
            const std::size_t b = hands[column];
            markup += a == b ? ""
                             : rate_mark(found.rates(a, b), found.results.records(a, b).games(),
                                         {at(column), at(row)});
        }
    }
    const double margin = text_width(names, font) + gap;
    const double side = at(hands.size());
    return {{margin + side, margin + side},
            moved(markup, Point{margin - side, margin - side} * 0.5)};
}

}  // namespace
}  // namespace janken::emit

namespace janken {

std::string estimate_svg(const estimate::Estimate& found) {
    constexpr emit::Font note_font{.size = 17, .fill = emit::colour::slate};
    const std::vector<std::size_t> hands = emit::rated_hands(found);
    const std::size_t all = found.results.size();
    emit::Poster poster("Estimated win rates");
    poster.add_text(
        fmt::format("From {} games among {} hands{}", estimate::count_text(found.results.games()),
                    all,
                    hands.size() < all
                        ? fmt::format(", of which the {} most played are shown", hands.size())
                        : ""),
        note_font, 2);
    poster.add_figure(emit::rate_table(found, hands));
    poster.add_text("A cell has the row's win rate against the column, and their games below it.",
                    note_font, 2);
    poster.add_text("Blue wins and orange loses. A pale cell is doubtful: its range includes 50%.",
                    note_font, 2);
    return poster.svg();
}

}  // namespace janken
