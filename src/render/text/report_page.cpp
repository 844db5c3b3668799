#include "render/text/report_page.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "io/options.hpp"
#include "io/text_table.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "render/view/view.hpp"

namespace janken {
namespace {

constexpr std::size_t most_chart_lines = 24;

struct ChartLine {
    const ChartRow* row;
    std::size_t hands = 1;
};

/// Merges the hands that have the same figures into one line, and sorts the lines by rank.
std::vector<ChartLine> summed_up(const std::vector<ChartRow>& rows) {
    std::vector<ChartLine> lines;
    std::map<std::vector<std::string>, std::size_t> line_of;
    for (const ChartRow& row : rows) {
        const auto [found, is_new] = line_of.try_emplace(row.figures, lines.size());
        if (is_new) {
            lines.push_back({&row});
        } else {
            ++lines[found->second].hands;
        }
    }
    ranges::stable_sort(
        lines, [](const ChartLine& a, const ChartLine& b) { return a.row->rank > b.row->rank; });
    return lines;
}

std::string chart_label(const Hands& hands, const ChartLine& line) {
    if (line.hands == hands.size()) {
        return fmt::format("each of the {}", with_commas(line.hands));
    }
    const std::string name = shorten(printable(hands[line.row->hand].name), 32);
    return line.hands == 1 ? name
                           : fmt::format("{} and {}", name, count_of(line.hands - 1, "other"));
}

}  // namespace

void ReportPage::heading(std::string_view title) {
    text_ += (text_.empty() ? "" : "\n") + style_.palette(Ink::bold, title) + '\n';
}

void ReportPage::paragraph(std::string_view sentences) {
    const std::size_t width = std::clamp<std::size_t>(style_.columns, 40, 100) - 2;
    text_ += "  " + wrap(sentences, width, "    ") + '\n';
}

void ReportPage::items(std::size_t count, const std::function<std::string(std::size_t)>& describe,
                       std::size_t most) {
    const bool cut = !style_.every_hand && count > most + 1;
    for (std::size_t i = 0; i < (cut ? most : count); ++i) {
        paragraph(describe(i));
    }
    if (cut) {
        paragraph(fmt::format("… and {} more; {} lists them.", with_commas(count - most),
                              as_flag({"all"})));
    }
}

void ReportPage::chart(const std::vector<std::string>& titles, const std::string& legend,
                       const std::vector<ChartRow>& rows) {
    std::vector<ChartLine> lines;
    if (style_.every_hand || rows.size() <= most_chart_lines) {
        for (const ChartRow& row : rows) {
            lines.push_back({&row});
        }
    } else {
        lines = summed_up(rows);
    }
    constexpr std::size_t kept = most_chart_lines / 2 - 2;  // Lines at each end of a cut chart.
    std::size_t left_out = 0;
    if (!style_.every_hand && lines.size() > most_chart_lines) {
        std::for_each(lines.begin() + kept, lines.end() - kept,
                      [&](const ChartLine& line) { left_out += line.hands; });
        lines.erase(lines.begin() + kept, lines.end() - kept);
    }
    std::vector<std::vector<std::string>> table;
    const auto add = [&](std::string label, std::vector<std::string> cells, std::string last) {
        cells.insert(cells.begin(), std::move(label));
        cells.push_back(std::move(last));
        table.push_back(std::move(cells));
    };
    add("hand", titles, legend);
    for (const ChartLine& line : lines) {
        add(chart_label(hands_, line), line.row->figures, line.row->bar);
    }
    const std::string alignments = '<' + std::string(titles.size(), '>') + '<';
    const std::string laid_out = text_table(table, {alignments});
    std::size_t number = 0;
    for (const std::string_view line : emit::lines_of(laid_out)) {
        text_.append(line) += '\n';
        if (number++ == kept && left_out > 0) {
            text_ += fmt::format("  … {} in between; {} lists them\n", count_of(left_out, "hand"),
                                 as_flag({"all"}));
        }
    }
}

std::string ReportPage::names(std::span<const HandId> some, std::size_t most) const {
    return list_hands(hands_, some, style_.every_hand ? some.size() : most);
}

std::string ReportPage::bar(Ink ink, std::string_view cell, std::size_t length) const {
    std::string cells;
    for (std::size_t i = 0; i < length; ++i) {
        cells += cell;
    }
    return length == 0 ? "" : style_.palette(ink, cells);
}

}  // namespace janken
