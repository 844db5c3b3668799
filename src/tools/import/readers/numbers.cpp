// Cells that hold numbers: kept as a chart, or compared to find each winner.
#include <algorithm>

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/model/limits.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "tools/import/question.hpp"
#include "tools/import/readers/readers.hpp"
#include "tools/import/vocabulary.hpp"

namespace janken::importer {
namespace {

struct NumberCell {
    Number number;
    const Snippet* cell;
    HandId hand;
    HandId other;
};

/// The numbers that the source gives, in its order.
struct NumberTable {
    std::size_t hands;
    std::vector<std::uint32_t> positions = std::vector<std::uint32_t>(hands * hands);  ///< From 1.
    std::vector<NumberCell> cells;

    const NumberCell* find(HandId hand, HandId other) const {
        const std::uint32_t position = positions[index(hand) * hands + index(other)];
        return position == 0 ? nullptr : &cells[position - 1];
    }

    void add(const NumberCell& given, Reading& reading) {
        const NumberCell* const known = find(given.hand, given.other);
        if (reading.options.chart && given.number.is_too_large) {
            reading.refuse(Code::bad_value,
                           backquoted(given.cell->text) + " is too large for a chart",
                           given.cell->span, "scale the numbers to lie from -10^9 to 10^9");
        } else if (known == nullptr) {
            cells.push_back(given);
            positions[index(given.hand) * hands + index(given.other)] =
                static_cast<std::uint32_t>(cells.size());
        } else if (known->number.value != given.number.value) {
            reading.refuse(Code::contradiction,
                           fmt::format("{} and {} on line {} give {} two numbers against {}",
                                       backquoted(given.cell->text), backquoted(known->cell->text),
                                       reading.line_of(known->cell->span),
                                       backquoted(reading.name(given.hand)),
                                       backquoted(reading.name(given.other))),
                           given.cell->span);
        }
    }
};

NumberTable gather_numbers(std::span<const ResultCell> cells, Reading& reading) {
    const Options& options = reading.options;
    NumberTable table{reading.names().size()};
    table.cells.reserve(cells.size());
    for (const auto& [hand, other, named, cell] : cells) {
        const bool is_idle = hand == other && !options.chart && !options.has_sides();
        if (is_idle || is_blank_cell(cell->text, hand == other)) {
            reading.blanks.push_back({{hand, other}, cell->span});
        } else if (const auto number = read_number(cell->text)) {
            table.add({*number, cell, hand, other}, reading);
        } else if (const auto scores = read_scores(cell->text)) {
            table.add({scores->at(0), cell, hand, other}, reading);
            if (!options.has_sides()) {
                table.add({scores->at(1), cell, other, hand}, reading);
            } else if (options.even &&
                       mirrored(scores->at(0), *options.even).points != scores->at(1).points) {
                reading.refuse(Code::bad_value,
                               backquoted(cell->text) + " does not add up to twice --even",
                               cell->span, "with sides, the second gets what the first does not");
            }
        } else {
            reading.refuse(Code::bad_value, backquoted(cell->text) + " is not a plain number",
                           cell->span,
                           "numbers are such as -1, 0.5, 62%, 1/2 and 6-4; write 1,250 as 1250 or "
                           "as 1.25");
        }
    }
    return table;
}

/// Beside a percentage, 0.6 can only be 60%, but 45 may be 45% or 4,500%.
bool are_on_two_scales(const Number& a, const Number& b) {
    return a.is_percent != b.is_percent && (a.is_percent ? b : a).value > 1;
}

void refuse_mixed_scales(const NumberTable& table, Reading& reading) {
    const auto percent =
        ranges::find_if(table.cells, [](const NumberCell& at) { return at.number.is_percent; });
    for (const NumberCell& given : table.cells) {
        if (percent != table.cells.end() && are_on_two_scales(given.number, percent->number)) {
            reading.refuse(
                Code::bad_value,
                fmt::format("the scales are mixed: {} stands beside {}",
                            backquoted(given.cell->text), backquoted(percent->cell->text)),
                given.cell->span, "write every number with a % sign, or none");
            return;
        }
    }
    for (const auto& [option, number] :
         {std::pair{"--blank", reading.options.blank}, {"--even", reading.options.even}}) {
        for (const NumberCell& given : table.cells) {
            if (number && are_on_two_scales(given.number, *number)) {
                throw Failure(
                    Blame::call,
                    fmt::format("{}: {} and {} {} are on different scales; write both with a % "
                                "sign, or neither",
                                reading.place_of(given.cell->span), backquoted(given.cell->text),
                                option, number_text(number->points, number->is_percent)));
            }
        }
    }
}

/// Half the sum of two mirrored numbers, if that is the same for all, as among win rates.
std::optional<Number> even_of(const NumberTable& table) {
    std::optional<Points> sum;
    for (const NumberCell& given : table.cells) {
        if (const NumberCell* const mirror = table.find(given.other, given.hand)) {
            if (sum && sum != given.number.points + mirror->number.points) {
                return std::nullopt;
            }
            sum = given.number.points + mirror->number.points;
        }
    }
    const Points half{sum.value_or(Points{}).millionths / 2};
    return sum ? std::optional(Number{to_double(half), half}) : std::nullopt;
}

[[noreturn]] void ask_about_blank(const NumberTable& table, HandId hand, HandId other,
                                  const Reading& reading) {
    const Options& options = reading.options;
    const NumberCell* const mirror = options.has_sides() ? nullptr : table.find(other, hand);
    const auto blank = ranges::find_if(reading.blanks, [&](const auto& at) {
        return at.first == HandPair{hand, other};
    });
    const Span span =
        blank != reading.blanks.end() ? blank->second : reading.names()[index(hand)].span;
    const std::string_view option = options.chart && !options.has_sides() ? "--even " : "--blank";
    throw Question(
        mirror != nullptr ? mirror->cell->span : span,
        fmt::format("{0} is empty; say what an empty cell holds\n"
                    "  --blank 1    among damage multipliers\n"
                    "  --blank 0    where only the winner scores\n"
                    "  {1} 0    among payoffs, where one gains what the other loses\n"
                    "  {1} 50%  among win rates (50 if they have no % sign, 5 if out of ten)",
                    mirror != nullptr
                        ? "the mirror cell of " + backquoted(mirror->cell->text)
                        : fmt::format("the cell of {} against {}", backquoted(reading.name(hand)),
                                      backquoted(reading.name(other))),
                    option));
}

/// The number of `hand` against `other`, by the source or else by the options.
Number number_at(const NumberTable& table, HandId hand, HandId other, const Reading& reading) {
    const Options& options = reading.options;
    if (const NumberCell* const given = table.find(hand, other)) {
        return given->number;
    }
    if (options.blank) {
        return *options.blank;
    }
    if (!options.even || options.has_sides()) {
        ask_about_blank(table, hand, other, reading);
    }
    const NumberCell* const mirror = table.find(other, hand);
    return mirror != nullptr ? mirrored(mirror->number, *options.even) : *options.even;
}

/// A chart goes by its rounded numbers, as the ruleset will.
Outcome outcome_between(const Number& own, const Number& opposed, const Options& options) {
    const bool wins = options.chart ? own.points > opposed.points : own.value > opposed.value;
    const bool loses = options.chart ? own.points < opposed.points : own.value < opposed.value;
    return static_cast<Outcome>(static_cast<int>(wins) - static_cast<int>(loses));
}

void state_winners(const NumberTable& table, Reading& reading) {
    const Options& options = reading.options;
    const auto state = [&](HandId hand, HandId other, Span span) {
        const Number opposed =
            options.has_sides() ? options.even.value() : number_at(table, other, hand, reading);
        reading.state(hand, other,
                      outcome_between(number_at(table, hand, other, reading), opposed, options),
                      span);
    };
    for (const NumberCell& given : table.cells) {
        // A pair is stated at the later of its two cells.
        if (options.has_sides() || table.find(given.other, given.hand) <= &given) {
            state(given.hand, given.other, given.cell->span);
        }
    }
    if (!options.blank && (!options.even || options.has_sides()) && !options.chart) {
        return;
    }
    for (const HandId a : reading.hands_of(Seat::first)) {
        for (const HandId b : reading.hands_of(Seat::second)) {
            if ((a < b || options.has_sides()) && !reading.claims().decides(a, b)) {
                state(a, b, reading.names()[index(b)].span);
            }
        }
    }
}

void keep_chart(const NumberTable& table, Reading& reading) {
    const Options& options = reading.options;
    const std::vector<HandId> rows = reading.hands_of(Seat::first);
    const std::vector<HandId> columns = reading.hands_of(Seat::second);
    const bool has_own_diagonal = options.has_sides() || options.blank || options.even;
    const std::optional<Number> even = has_own_diagonal ? std::nullopt : even_of(table);
    Chart chart{.is_percent = ranges::all_of(table.cells,
                                             [](const auto& at) { return at.number.is_percent; })};
    bool took_even = false;
    for (const HandId a : rows) {
        for (const HandId b : columns) {
            const bool turns = options.reverse && !options.has_sides();
            const bool is_even = even && a == b && table.find(a, a) == nullptr;
            const Number number =
                is_even ? *even : number_at(table, turns ? b : a, turns ? a : b, reading);
            chart.entries.push_back(options.reverse && !turns
                                        ? mirrored(number, options.even.value()).points
                                        : number.points);
            took_even = took_even || is_even;
        }
    }
    if (even && took_even) {
        reading.remarks.push_back(fmt::format("a hand gets {} against itself, as in an even match",
                                              number_text(even->points, chart.is_percent)));
    }
    const auto is_mirrored = [&](const NumberCell& given) {
        const NumberCell* const mirror = table.find(given.other, given.hand);
        return mirror != nullptr && mirror->number.points == given.number.points;
    };
    if (!reading.sides_advice.empty() && ranges::all_of(table.cells, is_mirrored)) {
        reading.remarks.push_back("every number equals its mirror, so every pair draws; " +
                                  reading.sides_advice + " --even N");
    }
    reading.chart = std::move(chart);
}

void tell_of_rounding(const NumberTable& table, Reading& reading) {
    const auto is_rounded = [](const NumberCell& given) { return given.number.is_rounded; };
    const auto first = ranges::find_if(table.cells, is_rounded);
    if (first != table.cells.end()) {
        const auto count = std::count_if(first, table.cells.end(), is_rounded);
        reading.remarks.push_back(fmt::format(
            "rounded {} to six places, such as {} on line {} to {}",
            count_of(static_cast<std::size_t>(count), "number"), backquoted(first->cell->text),
            reading.line_of(first->cell->span), to_string(first->number.points)));
    }
    for (const auto& number : {reading.options.blank, reading.options.even}) {
        if (number && number->is_rounded) {
            reading.remarks.push_back("rounded an option's number to " + to_string(number->points));
        }
    }
}

void require_even_where_needed(const NumberTable& table, const Reading& reading) {
    const Options& options = reading.options;
    if (options.has_sides() && !options.even) {
        throw Question(
            table.cells.empty() ? Span{} : table.cells[0].cell->span,
            "with sides, say at which number neither side wins\n"
            "  --even 50%  among win rates (50 if they have no % sign, 5 if out of ten)\n"
            "  --even 1    among damage multipliers\n"
            "  --even 0    among payoffs");
    }
    if (!options.has_sides() && options.even && table.cells.size() == table.positions.size()) {
        throw Failure(Blame::call, fmt::format("--even needs --sides, as {} has no empty cell",
                                               printable(reading.source->name)));
    }
}

}  // namespace

std::string read_numbers(std::span<const ResultCell> cells, Reading& reading) {
    const Options& options = reading.options;
    if (options.chart &&
        reading.hands_of(Seat::first).size() * reading.hands_of(Seat::second).size() >
            limits::values) {
        reading.refuse_past_limit(reading.names().back().span,
                                  with_commas(limits::values) + " numbers in a chart");
    }
    const NumberTable table = gather_numbers(cells, reading);
    refuse_mixed_scales(table, reading);
    if (reading.unreadable.empty()) {
        require_even_where_needed(table, reading);
        state_winners(table, reading);
        if (options.chart) {
            tell_of_rounding(table, reading);
            keep_chart(table, reading);
        } else {
            reading.remarks.emplace_back(
                "the sizes of the numbers are lost, so best play may differ; --chart keeps them");
        }
    }
    const std::string blank =
        options.blank ? fmt::format(", with `{}` for an empty cell",
                                    number_text(options.blank->points, options.blank->is_percent))
                      : "";
    if (options.chart) {
        return ", in points" + blank;
    }
    return (options.has_sides() ? ", and a number above --even wins"
                                : ", and the larger of two mirrored numbers wins") +
           blank;
}

}  // namespace janken::importer
