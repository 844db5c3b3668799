// Cells that hold numbers: kept as a chart, or compared to find each winner.
#include <algorithm>

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/model/limits.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "tools/import/read/read.hpp"

namespace janken::importer {
namespace {

struct NumberCell {
    Number number;
    Span span;
    HandId hand;
    HandId other;
};

class NumberReader {
public:
    NumberReader(const Plan& plan, Claims& claims)
        : plan_(plan), options_(plan.options), claims_(claims), size_(claims.names().size()) {}

    void read() {
        for_each_triple(plan_, [&](const Triple& triple) { gather(triple); });
        require_one_scale();
        if (claims_.unreadable.count > 0 || (options_.has_sides() && !options_.even)) {
            return;
        }
        if (!options_.has_sides() && options_.even && cells_.size() == positions_.size()) {
            throw Failure(Blame::call, compose("{} needs {}, as {} has no empty cell",
                                               {Option{"even"}, Option{"sides"},
                                                printable(claims_.source->name)}));
        }
        state_winners();
        if (options_.makes_chart()) {
            keep_chart();
            tell_of_rounding();
        } else {
            claims_.remarks.push_back(
                compose("the sizes of the numbers are lost, so best play may differ; {} keeps them",
                        {Option{"chart"}}));
        }
    }

private:
    const NumberCell* find(HandId hand, HandId other) const {
        const std::uint32_t position = positions_[index(hand) * size_ + index(other)];
        return position == 0 ? nullptr : &cells_[position - 1];
    }

    std::string quoted(const NumberCell& cell) const {
        return backquoted(text_of(*claims_.source, cell.span));
    }

    void add(const NumberCell& given) {
        const NumberCell* const known = find(given.hand, given.other);
        if (options_.makes_chart() && given.number.is_too_large) {
            claims_.report(Code::bad_value, quoted(given) + " is too large for a chart", given.span,
                           "scale the numbers to lie from -10^9 to 10^9");
        } else if (known == nullptr) {
            cells_.push_back(given);
            positions_[index(given.hand) * size_ + index(given.other)] =
                static_cast<std::uint32_t>(cells_.size());
        } else if (known->number.value != given.number.value) {
            claims_.report(Code::contradiction,
                           fmt::format("{} and {} on line {} give {} two numbers against {}",
                                       quoted(given), quoted(*known), claims_.line_of(known->span),
                                       backquoted(claims_.name(given.hand)),
                                       backquoted(claims_.name(given.other))),
                           given.span);
        }
    }

    void gather(const Triple& triple) {
        const HandId hand = claims_.find_hand(triple.first.text).value();
        const HandId other = claims_.find_hand(triple.second.text).value();
        const Span span = triple.value.span;
        const Statement said = statement_of(triple, options_);
        const bool is_idle = hand == other && !options_.makes_chart() && !options_.has_sides();
        if (is_idle || std::holds_alternative<Blank>(said)) {
            claims_.note_blank(hand, other, span);
        } else if (const auto* number = std::get_if<Number>(&said)) {
            add({*number, span, hand, other});
        } else if (const auto* scores = std::get_if<Scores>(&said)) {
            add({scores->at(0), span, hand, other});
            if (!options_.has_sides()) {
                add({scores->at(1), span, other, hand});
            } else if (options_.even &&
                       mirrored(scores->at(0), *options_.even).points != scores->at(1).points) {
                claims_.report(Code::bad_value,
                               backquoted(triple.value.text) +
                                   " does not add up to twice the number of an even match",
                               span, "with sides, the second gets what the first does not");
            }
        } else if (std::holds_alternative<Result>(said) || triple.slot == Slot::verb) {
            stop_at_idle(plan_, plan_.options.larger_wins ? "larger-wins" : "chart");
        } else {
            claims_.report(Code::bad_value,
                           backquoted(triple.value.text) + " is not a plain number", span,
                           "numbers are such as -1, 0.5, 62%, 1/2 and 6-4; write 1,250 as 1250 or "
                           "as 1.25");
        }
    }

    /// Beside a percentage, 0.6 can only be 60%, but 45 may be 45% or 4,500%.
    const NumberCell* on_another_scale(const Number& number) const {
        const auto found = ranges::find_if(cells_, [&](const NumberCell& cell) {
            return cell.number.is_percent != number.is_percent &&
                   (number.is_percent ? cell.number : number).value > 1;
        });
        return found == cells_.end() ? nullptr : &*found;
    }

    void require_one_scale() {
        const auto percent =
            ranges::find_if(cells_, [](const NumberCell& cell) { return cell.number.is_percent; });
        if (const auto* bare =
                percent != cells_.end() ? on_another_scale(percent->number) : nullptr) {
            claims_.report(Code::bad_value,
                           fmt::format("the scales are mixed: {} stands beside {}", quoted(*bare),
                                       quoted(*percent)),
                           bare->span, "write every number with a % sign, or none");
            return;
        }
        for (const auto& [name, number] :
             {std::pair{"blank", options_.blank}, {"even", options_.even}}) {
            if (const NumberCell* const cell = number ? on_another_scale(*number) : nullptr) {
                throw Failure(
                    Blame::call,
                    compose("{}: {} and {} are on different scales; write both with a % sign, or "
                            "neither",
                            {place_of(claims_.source, cell->span), quoted(*cell),
                             Option{name, number_text(number->points, number->is_percent)}}));
            }
        }
    }

    /// Half the sum of two mirrored numbers, if that is the same for all, as among win rates.
    std::optional<Number> constant_half() const {
        std::optional<Points> sum;
        for (const NumberCell& given : cells_) {
            if (const NumberCell* const mirror = find(given.other, given.hand)) {
                if (sum && sum != given.number.points + mirror->number.points) {
                    return std::nullopt;
                }
                sum = given.number.points + mirror->number.points;
            }
        }
        const Points half{sum.value_or(Points{}).millionths / 2};
        return sum ? std::optional(Number{to_double(half), half}) : std::nullopt;
    }

    /// The number of `hand` against `other`, by the source or else by the options.
    std::optional<Number> number_at(HandId hand, HandId other) const {
        if (const NumberCell* const given = find(hand, other)) {
            return given->number;
        }
        if (options_.even && !options_.has_sides()) {
            if (const NumberCell* const mirror = find(other, hand)) {
                return mirrored(mirror->number, *options_.even);
            }
            if (hand == other) {
                return options_.even;
            }
        }
        return options_.blank;
    }

    void note_empty(HandId hand, HandId other) {
        if (claims_.empty_cell) {
            return;
        }
        if (const NumberCell* const mirror = options_.has_sides() ? nullptr : find(other, hand)) {
            claims_.empty_cell = {mirror->span, "the mirror cell of " + quoted(*mirror)};
            return;
        }
        const auto blank = ranges::find_if(claims_.blanks, [&](const auto& at) {
            return at.first == HandPair{hand, other};
        });
        claims_.empty_cell = {
            blank != claims_.blanks.end() ? blank->second : claims_.names()[index(hand)].span,
            fmt::format("the cell of {} against {}", backquoted(claims_.name(hand)),
                        backquoted(claims_.name(other)))};
    }

    void state_winner(HandId a, HandId b, Span span) {
        const auto own = number_at(a, b);
        const auto opposed = options_.has_sides() ? options_.even : number_at(b, a);
        if (own && opposed) {
            // A chart goes by its rounded numbers, as the ruleset will.
            const bool is_chart = options_.makes_chart();
            const bool wins =
                is_chart ? own->points > opposed->points : own->value > opposed->value;
            const bool loses =
                is_chart ? own->points < opposed->points : own->value < opposed->value;
            const Outcome decided = wins ? Outcome::win : Outcome::loss;
            claims_.state(a, b, wins == loses ? Outcome::draw : decided, span);
        } else if (own) {
            note_empty(b, a);
        }
    }

    void state_winners() {
        for (const NumberCell& given : cells_) {
            // A pair is stated at the later of its two cells.
            const std::size_t mirror = positions_[index(given.other) * size_ + index(given.hand)];
            if (options_.has_sides() ||
                mirror <= positions_[index(given.hand) * size_ + index(given.other)]) {
                state_winner(given.hand, given.other, given.span);
            }
        }
        const std::vector<HandId> columns = claims_.hands_of(Seat::second);
        for (const HandId a :
             options_.blank ? claims_.hands_of(Seat::first) : std::vector<HandId>{}) {
            for (const HandId b : columns) {
                if ((a < b || options_.has_sides()) && !claims_.results().decides(a, b)) {
                    state_winner(a, b, claims_.names()[index(b)].span);
                }
            }
        }
    }

    void keep_chart() {
        const bool has_sides = options_.has_sides();
        const std::optional<Number> even =
            has_sides || options_.blank || options_.even ? std::nullopt : constant_half();
        Chart chart{.is_percent = ranges::all_of(
                        cells_, [](const NumberCell& cell) { return cell.number.is_percent; })};
        bool took_even = false;
        const bool turns = options_.reverse && !has_sides;
        const std::vector<HandId> columns = claims_.hands_of(Seat::second);
        for (const HandId a : claims_.hands_of(Seat::first)) {
            for (const HandId b : columns) {
                std::optional<Number> number = turns ? number_at(b, a) : number_at(a, b);
                took_even = took_even || (!number && a == b && even);
                number = number || a != b ? number : even;
                if (!number) {
                    // In half a table, a pair that stands neither way is a gap.
                    if (has_sides || !options_.even) {
                        note_empty(a, b);
                    }
                    return;
                }
                chart.entries.push_back(options_.reverse && has_sides
                                            ? mirrored(*number, options_.even.value()).points
                                            : number->points);
            }
        }
        if (even && took_even) {
            claims_.remarks.emplace_back(
                fmt::format("a hand gets {} against itself, as in an even match",
                            number_text(even->points, chart.is_percent)));
        }
        claims_.chart = std::move(chart);
    }

    void tell_of_rounding() {
        const auto is_rounded = [](const NumberCell& given) { return given.number.is_rounded; };
        const auto first = ranges::find_if(cells_, is_rounded);
        if (first != cells_.end()) {
            const auto count = static_cast<std::size_t>(ranges::count_if(cells_, is_rounded));
            claims_.remarks.emplace_back(fmt::format(
                "rounded {} to six places, such as {} on line {} to {}", count_of(count, "number"),
                quoted(*first), claims_.line_of(first->span), to_string(first->number.points)));
        }
        for (const auto& number : {options_.blank, options_.even}) {
            if (number && number->is_rounded) {
                claims_.remarks.emplace_back("rounded an option's number to " +
                                             to_string(number->points));
            }
        }
    }

    const Plan& plan_;
    const Options& options_;
    Claims& claims_;
    std::size_t size_;
    std::deque<NumberCell> cells_;  ///< The numbers that the source gives, in its order.
    /// By hand and then by opponent: the position in `cells_`, from 1.
    std::vector<std::uint32_t> positions_ = std::vector<std::uint32_t>(size_ * size_);
};

}  // namespace

void read_numbers(const Plan& plan, Claims& claims) {
    if (plan.options.makes_chart() &&
        claims.hands_of(Seat::first).size() * claims.hands_of(Seat::second).size() >
            limits::values) {
        stop_at_limit(claims.source, claims.names().back().span,
                      with_commas(limits::values) + " numbers in a chart");
    }
    NumberReader(plan, claims).read();
}

}  // namespace janken::importer
