#include "janken/resolve/combine.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

/// Divides `number` by `prime` as often as it can, and returns how often.
int take_factors(std::int64_t& number, int prime) {
    int count = 0;
    for (; number % prime == 0; number /= prime) {
        ++count;
    }
    return count;
}

/// Fills the chart one column at a time.
class Deriver {
public:
    Deriver(Chart& chart, const Hands& hands, const Seats& seats)
        : chart_(chart),
          hands_(hands),
          seats_(seats),
          reasons_(hands.size(), no_reason),
          products_(hands.size()) {
        for (const HandId hand : HandRange{hands.size()}) {
            parts_.push_back(parts_or_self(hands, hand));
            if (is_compound(hands[hand])) {
                std::vector<Reason>& reasons = chart.ledger.reasons;
                reasons_[index(hand)] = static_cast<std::uint32_t>(reasons.size());
                reasons.push_back({.kind = RuleKind::compound, .place = hands[hand].place});
            }
        }
    }

    std::vector<BadProduct> run() {
        for (const HandId column : seats_.hands_of(Seat::second)) {
            for (const HandId row : seats_.hands_of(Seat::first)) {
                products_[index(row)] = is_compound(hands_[row]) ? Product{} : product(row, column);
            }
            for (const HandId row : seats_.hands_of(Seat::first)) {
                if (!chart_.ledger.decided.decides(row, column) &&
                    (is_compound(hands_[row]) || is_compound(hands_[column]))) {
                    derive(row, column);
                }
            }
        }
        return std::move(faults_);
    }

private:
    /// Absent if a factor is unknown.
    using Product = std::optional<std::variant<Points, NumberFault>>;

    Chart& chart_;
    const Hands& hands_;
    const Seats& seats_;
    std::vector<std::vector<HandId>> parts_;
    std::vector<std::uint32_t> reasons_;  ///< By compound.
    std::vector<Product> products_;       ///< By plain row, in the current column.
    std::vector<Points> factors_;
    std::vector<BadProduct> faults_;

    Product product(HandId row, HandId column) {
        const Ledger& ledger = chart_.ledger;
        factors_.clear();
        for (const HandId part : parts_[index(column)]) {
            if (!ledger.decided.decides(row, part) || ledger.taint.covers(row, part)) {
                return std::nullopt;
            }
            factors_.push_back(chart_.points[ledger.decided.slots(row, part)][0]);
        }
        return factors_.size() == 1 ? factors_[0] : product_of(factors_);
    }

    void add_fault(HandId row, HandId compound, NumberFault fault) {
        if (!faults_.empty() && faults_.back().compound == compound) {
            return;
        }
        std::vector<std::string> factors;
        for (const HandId part : parts_[index(compound)]) {
            factors.push_back(to_string(chart_.points[chart_.ledger.decided.slots(row, part)][0]));
        }
        faults_.push_back(
            {compound,
             fmt::format("{} against {} is {}, which {}", backquoted(hands_[row].name),
                         backquoted(hands_[compound].name), join(factors, " × "),
                         fault == NumberFault::too_large ? "is past the limit of 1,000,000,000"
                                                         : "needs more than six decimal places"),
             fault});
    }

    void derive(HandId row, HandId column) {
        Points best;
        for (const HandId part : parts_[index(row)]) {
            const Product& found = products_[index(part)];
            if (!found) {
                return;
            }
            if (const auto* fault = std::get_if<NumberFault>(&*found)) {
                if (!hands_[row].is_taken_out && !hands_[column].is_taken_out) {
                    add_fault(part, column, *fault);
                }
                return;
            }
            best = std::max(best, std::get<Points>(*found));
        }
        const HandId cited = is_compound(hands_[column]) ? column : row;
        set_entry(chart_, chart_.ledger.decided.slots(row, column), reasons_[index(cited)],
                  {best, hands_[cited].place.span, false, chart_.is_percent});
    }
};

/// Why the entries of the plain hands are not multipliers; nothing if they may be.
std::optional<Wording> why_no_multipliers(const Chart& chart, const Hands& hands,
                                          const Seats& seats) {
    if (chart.even && chart.even != whole_points(1)) {
        return Wording{"`combine: multiply` needs `even: 1`", "",
                       "only multipliers can be multiplied, and 1 is the one that changes nothing"};
    }
    const Layer& given = chart.ledger.decided;
    const auto entry_at = [&](HandId a, HandId b) { return chart.points[given.slots(a, b)][0]; };
    std::set<Points> sums;
    for (const HandId a : seats.hands_of(Seat::first)) {
        for (const HandId b : seats.hands_of(Seat::second)) {
            if (!given.decides(a, b) || is_compound(hands[a]) || is_compound(hands[b])) {
                continue;
            }
            if (entry_at(a, b) < Points{}) {
                return Wording{
                    fmt::format("`combine: multiply` needs multipliers, but {} against {} is {}",
                                backquoted(hands[a].name), backquoted(hands[b].name),
                                to_string(entry_at(a, b))),
                    "", "no multiplier is negative, and payoffs cannot be combined"};
            }
            if (!seats.has_sides() && given.decides(b, a) && sums.size() < 2) {
                sums.insert(entry_at(a, b) + entry_at(b, a));
            }
        }
    }
    if (sums.size() == 1 && !chart.ledger.taint.covers_game()) {
        return Wording{"`combine: multiply` needs multipliers, and this chart has win rates",
                       "each entry and its mirror image add up to " + to_string(*sums.begin()),
                       "if they are multipliers, add `sides: [attacker, defender]` and `even: 1`"};
    }
    return std::nullopt;
}

/// Where a file with a chart answers for what it inherits.
Span span_of_chart(const Document& document) {
    return document.chart_key ? *document.chart_key : document.extends.value().span;
}

void report_bad_product(const BadProduct& bad, const Document& document, const Hands& hands,
                        const Reporter& reporter) {
    const auto own = ranges::find_if(document.compounds, [&](const TierEntry& entry) {
        return find_hand(hands, entry.name.text) == bad.compound;
    });
    const bool is_own = own != document.compounds.end();
    Diagnostic& found = reporter.add(
        Code::bad_number, is_own ? own->name.span : span_of_chart(document),
        {bad.message, "",
         bad.fault == NumberFault::too_large
             ? "make these entries smaller, or give the compound an entry of its own in `chart`"
             : "round these entries, or give the compound an entry of its own in `chart`"});
    if (!is_own) {
        found.notes = {{"the compound is declared here", hands[bad.compound].place}};
    }
}

}  // namespace

std::vector<HandId> parts_or_self(const Hands& hands, HandId hand) {
    std::vector<HandId> parts;
    for (const std::string& part : hands[hand].parts) {
        parts.push_back(find_hand(hands, part).value());
    }
    return parts.empty() ? std::vector{hand} : parts;
}

std::vector<bool> needed_hands(const Hands& hands) {
    std::vector<bool> is_needed(hands.size());
    for (const HandId hand : HandRange{hands.size()}) {
        if (!hands[hand].is_taken_out) {
            for (const HandId part : parts_or_self(hands, hand)) {
                is_needed[index(part)] = true;
            }
        }
    }
    return is_needed;
}

std::variant<Points, NumberFault> product_of(std::span<const Points> factors) {
    if (ranges::contains(factors, Points{})) {
        return Points{};
    }
    // The product in millionths is `rest` × 2^twos × 5^fives. Counting the powers apart keeps it
    // exact where only a partial product has too many places.
    const Int128 too_large = largest_number.millionths + 1;
    Int128 rest = 1;
    int twos = 6;
    int fives = 6;
    for (Points factor : factors) {
        twos += take_factors(factor.millionths, 2) - 6;
        fives += take_factors(factor.millionths, 5) - 6;
        rest = std::min(rest * factor.millionths, too_large);
    }
    if (twos < 0 || fives < 0) {
        return NumberFault::too_precise;
    }
    for (int i = 0; i < twos + fives; ++i) {
        rest = std::min(rest * (i < twos ? 2 : 5), too_large);
    }
    if (rest == too_large) {
        return NumberFault::too_large;
    }
    return Points{static_cast<std::int64_t>(rest)};
}

std::vector<BadProduct> derive_compounds(Chart& chart, const Hands& hands, const Seats& seats) {
    return Deriver(chart, hands, seats).run();
}

std::optional<Place> apply_combine(const Document& document, const Ruleset* parent,
                                   const Hands& hands, const Seats& seats, Chart& chart,
                                   const Reporter& reporter) {
    std::optional<Place> place = parent != nullptr ? parent->combine : std::nullopt;
    if (document.combine) {
        place = reporter.at(*document.combine);
    }
    if (!place && !document.compounds_key) {
        return std::nullopt;
    }
    const bool has_compounds = ranges::any_of(hands.list, is_compound);
    if (auto why = why_no_multipliers(chart, hands, seats)) {
        // A child with no compounds may make its parent's multipliers into other numbers.
        if (document.combine || has_compounds) {
            reporter.add(
                Code::conflicting_keys,
                document.combine.value_or(document.compounds_key.value_or(span_of_chart(document))),
                std::move(*why));
        }
        return std::nullopt;
    }
    if (has_compounds && !place && !is_tainted(document)) {
        reporter
            .add(Code::bad_value, document.compounds_key.value(),
                 {"`compounds` needs `combine`", "nothing says how parts make an entry",
                  "if the chart's entries are multipliers, add `combine: multiply`"})
            .fix = {add_entry(*reporter.source, document.site, "combine: multiply")};
    } else if (has_compounds) {
        for (const BadProduct& bad : derive_compounds(chart, hands, seats)) {
            report_bad_product(bad, document, hands, reporter);
        }
    }
    return place;
}

}  // namespace janken
