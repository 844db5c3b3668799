#include "janken/resolve/scales.hpp"

#include <map>

#include <fmt/format.h>

#include "janken/text/prose.hpp"

namespace janken {
namespace {

bool is_bare_above_one(const Amount& amount) {
    return !amount.is_tainted && !amount.is_percent && amount.points > whole_points(1);
}

/// How the entries of a chart are written.
struct Scales {
    std::size_t percentages = 0;
    std::size_t others = 0;
    bool passes_hundred = false;  ///< Some percentage is above 100%.
    bool has_bare_above_one = false;
};

Scales scales_of(const Seats& seats, const Chart& chart) {
    const Layer& given = chart.ledger.decided;
    Scales scales;
    for (const HandId a : seats.hands_of(Seat::first)) {
        for (const HandId b : seats.hands_of(Seat::second)) {
            if (!given.decides(a, b)) {
                continue;
            }
            const std::size_t slot = given.slots(a, b);
            const bool is_above_one = chart.points[slot][0] > whole_points(1);
            if (chart.percents[slot]) {
                ++scales.percentages;
                scales.passes_hundred = scales.passes_hundred || is_above_one;
                continue;
            }
            scales.has_bare_above_one = scales.has_bare_above_one || is_above_one;
            // A bare `otherwise: 50` is one slip, however many cells it fills.
            const RuleKind kind = chart.ledger.reasons[given.reason[slot]].kind;
            scales.others += is_above_one && kind == RuleKind::otherwise ? 0U : 1U;
        }
    }
    return scales;
}

/// The file's own suspects, by their offset. A YAML alias repeats a place.
std::map<std::uint32_t, Amount> own_bare_numbers(const Document& document) {
    std::map<std::uint32_t, Amount> found;
    const auto note = [&](const Amount& amount) {
        if (is_bare_above_one(amount)) {
            found.emplace(amount.span.begin, amount);
        }
    };
    for (const NumberRow& row : document.chart) {
        for (const Amount& amount : row.amounts) {
            note(amount);
        }
    }
    note(document.even.value_or(Amount{}));
    note(document.otherwise_number.value_or(Amount{}));
    return found;
}

std::string as_percentage(Points points) {
    return to_string(Points{points.millionths * 100}) + '%';
}

void report_own_numbers(const std::map<std::uint32_t, Amount>& numbers, const Reporter& reporter) {
    const Amount& first = numbers.begin()->second;
    const std::string bare = to_string(first.points);
    const std::string kept = as_percentage(first.points);
    const bool is_one = numbers.size() == 1;
    Diagnostic& mixed = reporter.add(
        Code::mixed_scales, first.span,
        {is_one ? fmt::format("`{}` has no `%`, in a chart of percentages", bare)
                : count_of(numbers.size(), "number") + " have no `%`, in a chart of percentages",
         "this is read as " + kept,
         fmt::format("write `{}%`{}", bare, is_one ? "" : ", and likewise the rest")});
    mixed.other_help =
        fmt::format("to keep the value, write `{}`{}", kept, is_one ? "" : " and so on");
    mixed.details = {"note: " + mixed.other_help};
    for (const auto& [offset, number] : numbers) {
        if (number.span != first.span && mixed.notes.size() < 3) {
            mixed.notes.push_back({"also here", reporter.at(number.span)});
        }
        mixed.fix.push_back({number.span, to_string(number.points) + '%'});
        mixed.other_fix.push_back({number.span, as_percentage(number.points)});
    }
}

}  // namespace

void report_mixed_scales(const Document& document, const Seats& seats, const Chart& chart,
                         const Reporter& reporter) {
    const Scales scales = scales_of(seats, chart);
    if (scales.percentages <= scales.others || scales.passes_hundred) {
        return;
    }
    if (const auto numbers = own_bare_numbers(document); !numbers.empty()) {
        report_own_numbers(numbers, reporter);
    } else if (scales.has_bare_above_one || (!document.even && chart.even > whole_points(1))) {
        reporter.add(Code::mixed_scales, document.extends.value().span,
                     {"this chart has percentages, and inherits numbers above 1 with no `%`",
                      "a bare 40 there is 4000%", "write the numbers of both files in one way"});
    }
}

}  // namespace janken
