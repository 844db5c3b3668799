#include "render/text/balance_text.hpp"

#include <array>
#include <cmath>

#include <fmt/format.h>

#include "io/options.hpp"
#include "io/text_table.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "render/diagnostics/diagnostic_text.hpp"
#include "tools/balance/chart_options.hpp"

namespace janken {
namespace {

/// "16 gaps settled, 1 pair changed in 2 steps", for an answer with changes.
std::string sum_up_changes(const Balanced& balanced) {
    if (const std::optional<ChartAnswer>& chart = balanced.chart) {
        return count_of(chart->changes.size(), "entry", "entries") + " changed" +
               (chart->link ? "" : " in " + count_of(balanced.steps, "step"));
    }
    const auto gaps = static_cast<std::size_t>(
        ranges::count_if(balanced.changes, [](const Change& change) { return !change.old; }));
    const std::size_t changed = balanced.changes.size() - gaps;
    return fmt::format("{}{}", gaps == 0 ? "" : count_of(gaps, "gap") + " settled, ",
                       changed == 0 ? "no pair changed"
                                    : fmt::format("{} changed in {}", count_of(changed, "pair"),
                                                  count_of(balanced.steps, "step")));
}

std::string factor_text(double factor, const ChartAnswer& chart) {
    if (chart.link != Link::identity) {
        return factor < 0.1 ? fmt::format("{:.3g}", factor) : fmt::format("{:.3f}", factor);
    }
    const double rounded = std::round(factor * 1e9) / 1e9 + 0.0;  // Without noise, or a -0.
    return chart.is_percent ? fmt::format("{:+.4g}%", rounded * 100)
                            : fmt::format("{:+.6g}", rounded);
}

std::string tell_factors(const ChartAnswer& chart, Link link) {
    constexpr std::array meanings{
        "Each factor multiplies the hand's odds of winning.\n",
        "Each factor multiplies the hand's row, and divides its column.\n",
        "Each factor is added to the hand's row, and taken from its "
        "column.\n"};
    std::string text = meanings.at(static_cast<std::size_t>(link));
    for (const auto& [side, by_hand] : chart.factors) {
        std::vector<std::vector<std::string>> rows{
            {side.empty() ? "hand" : printable(side), "factor"}};
        for (const auto& [hand, factor] : by_hand) {
            rows.push_back({printable(chart.names[index(hand)]), factor_text(factor, chart)});
        }
        text += text_table(rows, {"<>"});
    }
    return text;
}

}  // namespace

std::vector<std::string> describe_changes(const Balanced& balanced) {
    std::vector<std::string> lines;
    lines.reserve(balanced.changes.size());
    for (const Change& change : balanced.changes) {
        lines.push_back(change.old ? fmt::format("~ {} (was: {})", change.words, change.old_words)
                                   : "+ " + change.words);
    }
    if (const std::optional<ChartAnswer>& chart = balanced.chart) {
        for (const auto& [row, column, old, now] : chart->changes) {
            lines.push_back(fmt::format(
                "~ {} against {}: {} (was: {})", printable(chart->names[index(row)]),
                printable(chart->names[index(column)]), chart_number(now, chart->is_percent),
                chart_number(old, chart->is_percent)));
        }
    }
    return lines;
}

std::string tell_changes(const Balanced& balanced, Palette palette) {
    const std::optional<ChartAnswer>& chart = balanced.chart;
    std::string text;
    if (chart && chart->link) {
        text = balanced.has_changes() ? tell_factors(*chart, *chart->link) : "";
    } else {
        for (const std::string& line : describe_changes(balanced)) {
            text += palette(line.starts_with('~') ? Ink::yellow : Ink::green, line) + '\n';
        }
    }
    if (chart && !chart->compounds.empty()) {
        text += fmt::format("note: {} ignored; the goal is about the plain hands\n",
                            count_of(chart->compounds.size(), "compound is", "compounds are"));
    }
    return text;
}

std::string tell_outcome(const Balanced& balanced, Goal goal, AnswerUse use) {
    const std::string_view fair = goal == Goal::balanced ? "balanced" : "all played";
    if (!balanced.has_changes()) {
        return fmt::format("already {}; nothing to change", fair);
    }
    if (use == AnswerUse::checked) {
        return fmt::format("not {} as asked; it needs {}", fair, sum_up_changes(balanced));
    }
    return fmt::format("{}: {}{}{}", fair, sum_up_changes(balanced),
                       use == AnswerUse::written ? "; written" : "",
                       balanced.proved ? "" : "\nthe search ran out, so a better answer may exist");
}

std::string tell_warnings(const Balanced& balanced) {
    std::string text;
    for (const Diagnostic& warning : balanced.warnings) {
        text += fmt::format("warning[{}]: in the answer, {}\n", entry_of(warning.code).name,
                            warning.message);
        if (warning.code == Code::useless_hand && balanced.has_looser_goal) {
            text += fmt::format(
                "  = help: it only draws; to give it wins, try `{}` on the file as it was\n",
                as_flag({"goal", "all-played"}));
        } else if (warning.code == Code::classic_reversed) {
            text += "  = help: put the classic pairs under `expect`, and balance again\n";
        }
    }
    return text;
}

std::string render_refusal(const Refusal& refusal, Palette palette) {
    constexpr std::size_t width = 100;
    std::string text = palette(Ink::red, "error") + ": " + with_flags(refusal.cause) + '\n';
    for (const Note& note : refusal.notes) {
        text += note.place.source ? render_place(note.place, note.message, palette) : "";
    }
    if (const std::string advice = with_flags(refusal.advice); !advice.empty()) {
        text += "  " + wrap("= help: " + advice, width - 2, "      ") + '\n';
    }
    return text;
}

}  // namespace janken
