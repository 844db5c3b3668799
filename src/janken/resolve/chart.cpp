#include "janken/resolve/chart.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "janken/resolve/narrowest.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"

namespace janken {
namespace {

/// Enters a document's rows into a chart, each entry cut to the cells that exist.
///
/// An entry for one hand against one hand is narrower than any other, so it goes straight to its
/// cell. Only the wider entries, for a tier or a whole row, are kept as blocks and compared. A
/// chart of a million single entries therefore needs no memory beyond its table.
class RowBinder {
public:
    RowBinder(const Document& document, const Ruleset* parent, Scope& scope, const Sides& sides,
              Chart& chart, const Reporter& reporter)
        : document_(document),
          scope_(scope),
          sides_(sides),
          chart_(chart),
          reporter_(reporter),
          reason_(static_cast<std::uint32_t>(chart.ledger.reasons.size())) {
        const Hands& hands = scope.names().hands;
        for (const HandId hand : sides.seats.hands_of(Seat::second)) {
            const bool was_out = parent != nullptr && index(hand) < parent->hands.size() &&
                                 parent->hands[hand].is_taken_out && hands[hand].is_taken_out;
            if (!is_compound(hands[hand])) {
                plain_columns_.push_back(hand);
                if (!was_out) {
                    listed_columns_.push_back(hand);
                }
            }
        }
    }

    /// `key` is the place of the `chart` key.
    void run(Span key, Binder& binder) {
        chart_.ledger.reasons.push_back({.kind = RuleKind::chart, .place = reporter_.at(key)});
        for (const NumberRow& row : document_.chart) {
            bind(row);
        }
        if (blocks_.empty()) {
            return;
        }
        const Hands& hands = scope_.names().hands;
        const auto matters = [&](HandId row, HandId column) {
            const std::size_t slot = chart_.ledger.decided.slots(row, column);
            return !has_own_entry(slot) || disputed_.contains(slot);
        };
        const std::vector<std::uint32_t> owners = narrowest_blocks(
            blocks_, {hands, hands.size(), hands.size(), matters, key}, binder, reporter_);
        for (std::size_t slot = 0; slot < owners.size(); ++slot) {
            if (owners[slot] != no_block && !has_own_entry(slot)) {
                const Block& block = blocks_[owners[slot]];
                set_entry(chart_, slot, reason_,
                          {block.value, block.place.span, false, block.is_percent});
            }
        }
    }

private:
    /// The heading of a row or a column: its hands on that side, and how many it names in all.
    struct Line {
        Group group;
        std::size_t written;
    };

    const Document& document_;
    Scope& scope_;
    const Sides& sides_;
    Chart& chart_;
    const Reporter& reporter_;
    std::uint32_t reason_;               ///< The number of this document's chart among the reasons.
    std::vector<HandId> plain_columns_;  ///< What a row that is one number covers.
    std::vector<HandId> listed_columns_;  ///< What a list covers: not those that a parent took out.
    std::vector<Block> blocks_;
    std::set<std::size_t> disputed_;  ///< The slots for which two single entries differ.
    std::map<std::pair<Seat, std::uint32_t>, std::span<const HandId>> cut_tiers_;
    std::set<std::pair<Seat, std::string>> misplaced_;
    bool has_reported_order_ = false;

    bool has_own_entry(std::size_t slot) const {
        return chart_.ledger.decided.reason[slot] == reason_;
    }

    void enter(const Line& row, const Line& column, const Amount& entry) {
        const std::size_t written = row.written * column.written;
        if (written == 1) {
            const std::size_t slot =
                chart_.ledger.decided.slots(row.group.hands[0], column.group.hands[0]);
            if (!has_own_entry(slot)) {
                set_entry(chart_, slot, reason_, entry);
            }
            if (chart_.points[slot][0] == entry.points) {
                return;
            }
            // Two single entries differ. As blocks, they are reported like any other dispute.
            if (disputed_.insert(slot).second) {
                blocks_.push_back({row.group.hands, column.group.hands, written,
                                   chart_.points[slot][0], reporter_.at(chart_.spans[slot])});
            }
        }
        blocks_.push_back({row.group.hands, column.group.hands, written, entry.points,
                           reporter_.at(entry.span), entry.is_percent});
    }

    std::span<const HandId> on_side(const Group& group, Seat seat) {
        const Seats& seats = sides_.seats;
        if (!group.tier) {
            return seats.may_play(seat, group.hands[0]) ? group.hands : std::span<const HandId>{};
        }
        const auto [cut, is_new] = cut_tiers_.try_emplace({seat, *group.tier});
        if (is_new) {
            std::vector<HandId> hands(group.hands.begin(), group.hands.end());
            std::erase_if(hands, [&](HandId hand) { return !seats.may_play(seat, hand); });
            cut->second = scope_.keep(std::move(hands));
        }
        return cut->second;
    }

    Line look_up(const Name& name, Seat seat) {
        Line line{scope_.look_up(name), 0};
        line.written = line.group.hands.size();
        if (line.group.is_tainted || sides_.is_tainted) {
            return line;
        }
        line.group.hands = on_side(line.group, seat);
        line.group.is_tainted = line.group.hands.empty();
        if (line.group.is_tainted && misplaced_.emplace(seat, name.text).second) {
            reporter_.add(
                Code::bad_value, name.span,
                {fmt::format("{} heads a {}, but is not on the side {}", backquoted(name.text),
                             seat == Seat::first ? "row" : "column",
                             backquoted(sides_.seats.name(seat))),
                 "", "rows are the first side's hands, and columns the second's"});
        }
        return line;
    }

    void report_unordered_columns(Span span) {
        Diagnostic& bad = reporter_.add(
            Code::bad_value, span,
            {"a row that is a list needs its columns to be a list", "in which order are these?",
             sides_.seats.has_sides()
                 ? "list the second side's hands, or name each column: `{a: 1, b: 2}`"
                 : "make `hands` a list, or name each column: `{a: 1, b: 2}`"});
        if (!declares_hands(document_) && !sides_.seats.has_sides()) {
            bad.help = "add a `hands` list, in the order of the columns";
            bad.fix = {declare_hands(*reporter_.source, document_, scope_.names().hands)};
        } else if (!declares_hands(document_)) {
            bad.help = fmt::format(
                "list them after the second side, as in `{}: [a, b]`; or, if both sides have the "
                "same hands, add a `hands` list",
                printable(yaml_scalar(sides_.seats.name(Seat::second))));
        }
    }

    bool fits_columns(const NumberRow& row, Span span) {
        const std::vector<HandId>& columns = listed_columns_;
        if (sides_.is_tainted || scope_.has_tainted_list()) {
            return false;
        }
        if (!sides_.has_column_order) {
            if (!std::exchange(has_reported_order_, true)) {
                report_unordered_columns(span);
            }
            return false;
        }
        if (row.amounts.size() != columns.size()) {
            reporter_
                .add(
                    Code::row_length, span,
                    {fmt::format("the row of {} has {}, and the chart has {}",
                                 backquoted(row.hand.value().text),
                                 count_of(row.amounts.size(), "number"),
                                 count_of(columns.size(), "column")),
                     "",
                     row.amounts.size() < columns.size()
                         ? "give a number for every column, the hand's own included"
                         : "give one number for each column; a decimal takes a point, not a comma"})
                .details = {"columns: " + list_hands(scope_.names().hands, columns)};
        }
        return row.amounts.size() == columns.size();
    }

    void bind(const NumberRow& row) {
        const Line hands = look_up(row.hand.value(), Seat::first);
        if (row.list && !fits_columns(row, *row.list)) {
            chart_.ledger.taint.add(hands.group.hands, {});
            return;
        }
        for (std::size_t i = 0; i < row.amounts.size(); ++i) {
            const Amount& amount = row.amounts[i];
            Line opponents{{plain_columns_}, scope_.names().hands.size() + 1};
            if (row.list) {
                opponents = {{std::span(listed_columns_).subspan(i, 1)}, 1};
            } else if (!row.opponents.empty()) {
                opponents = look_up(row.opponents[i], Seat::second);
            }
            if (!amount.is_tainted && !hands.group.is_tainted && !opponents.group.is_tainted) {
                enter(hands, opponents, amount);
                chart_.is_percent = chart_.is_percent && amount.is_percent;
            } else if (hands.written * opponents.written == 1) {
                chart_.ledger.taint.add(hands.group.hands, opponents.group.hands);
            } else {
                chart_.ledger.taint.add_everything();
            }
        }
    }
};

/// Applies `otherwise`, whose key stands at `place`.
void fill_plain_cells(Chart& chart, const Hands& hands, Amount entry, Place place) {
    const auto reason = static_cast<std::uint32_t>(chart.ledger.reasons.size());
    const Layer& given = chart.ledger.decided;
    entry.span = place.span;
    for (const HandId a : HandRange{hands.size()}) {
        for (const HandId b : HandRange{hands.size()}) {
            if (!given.decides(a, b) && !is_compound(hands[a]) && !is_compound(hands[b])) {
                set_entry(chart, given.slots(a, b), reason, entry);
            }
        }
    }
    chart.ledger.reasons.push_back({.kind = RuleKind::otherwise, .place = std::move(place)});
    chart.is_percent = chart.is_percent && entry.is_percent;
}

void report_missing_even(const Document& document, const Seats& seats, const Chart& chart,
                         const Reporter& reporter) {
    Diagnostic& bad = reporter.add(
        Code::bad_value, document.chart_key ? *document.chart_key : document.sides_key.value(),
        {"a chart with sides needs `even`", "nothing says which entries are wins",
         "add the entry at which neither wins: `even: 50%` for win rates, `even: 1` for "
         "multipliers, or `even: 0` for payoffs"});
    if (const Filler even = neutral_entry(chart, seats);
        !even.is_unit() && !chart.ledger.taint.covers_game()) {
        bad.fix = {add_entry(*reporter.source, document.site, "even: " + even.text())};
    }
}

}  // namespace

void set_entry(Chart& chart, std::size_t slot, std::uint32_t reason, const Amount& entry) {
    chart.ledger.decided.reason[slot] = reason;
    chart.points[slot][0] = entry.points;
    chart.spans[slot] = entry.span;
    chart.percents[slot] = entry.is_percent;
}

Chart inherited_chart(const Ruleset* parent, std::size_t size) {
    Chart chart{.ledger = empty_ledger({size, true}),
                .points = std::vector<PointPair>(size * size),
                .spans = std::vector<Span>(size * size),
                .percents = std::vector<bool>(size * size)};
    if (parent == nullptr) {
        return chart;
    }
    chart.even = parent->even;
    chart.is_percent = parent->is_percent;
    chart.ledger.reasons = parent->reasons;
    for (const HandId a : parent->matchups.hands_of(Seat::first)) {
        for (const HandId b : parent->matchups.hands_of(Seat::second)) {
            const std::size_t old = parent->slots(a, b);
            const std::uint32_t reason = parent->reason_by_slot[old];
            if (reason != no_reason && parent->reasons[reason].kind != RuleKind::compound) {
                set_entry(chart, chart.ledger.decided.slots(a, b), reason,
                          {parent->matchups.cell(a, b).points[0], parent->entry_spans[old], false,
                           parent->percent_entries[old]});
            }
        }
    }
    return chart;
}

Chart enter_chart(const Document& document, const Ruleset* parent, Scope& scope, const Sides& sides,
                  Binder& binder, const Reporter& reporter) {
    const Hands& hands = scope.names().hands;
    const Span span = document.chart_key ? *document.chart_key : document.extends.value().span;
    require_chartable_size(hands, span, reporter);
    Chart chart = inherited_chart(parent, hands.size());
    RowBinder(document, parent, scope, sides, chart, reporter).run(span, binder);
    if (const auto& number = document.otherwise_number; number && !number->is_tainted) {
        fill_plain_cells(chart, hands, *number, reporter.at(document.otherwise.value()));
    }
    if (document.even) {
        chart.even = points_of(*document.even);
    } else if (sides.seats.has_sides() && !chart.even && !is_tainted(document)) {
        report_missing_even(document, sides.seats, chart, reporter);
    }
    if (sides.seats.has_sides() && !chart.even) {
        chart.ledger.taint.add_everything();
    }
    return chart;
}

Filler neutral_entry(const Chart& chart, const Seats& seats) {
    if (chart.even) {
        return {chart.even, chart.is_percent};
    }
    const Layer& given = chart.ledger.decided;
    const auto entry_at = [&](HandId a, HandId b) { return chart.points[given.slots(a, b)][0]; };
    std::set<Points> sums;
    bool has_negative = false;
    for (const HandId a : seats.hands_of(Seat::first)) {
        for (const HandId b : seats.hands_of(Seat::second)) {
            const Points entry = entry_at(a, b);
            has_negative = has_negative || entry < Points{};
            if (a != b && given.decides(a, b) && sums.size() < 2) {
                sums.insert(given.decides(b, a) ? entry + entry_at(b, a) : -entry);
            }
        }
    }
    if (has_negative) {
        return {Points{}};
    }
    if (chart.is_percent) {
        return {Points{Points::scale / 2}, true};
    }
    const std::int64_t sum = sums.size() == 1 ? sums.begin()->millionths : 0;
    return {sum > 0 && sum % 2 == 0 ? Points{sum / 2} : whole_points(1)};
}

void settle_chart(Chart& chart, const Seats& seats) {
    Layer& layer = chart.ledger.decided;
    // With sides the second player gets twice `even` less the entry, and otherwise its own entry.
    const auto second_points = [&](HandId a, HandId b) -> std::optional<Points> {
        if (!seats.has_sides()) {
            return layer.decides(b, a) ? std::optional(chart.points[layer.slots(b, a)][0])
                                       : std::nullopt;
        }
        return chart.even
                   ? std::optional(*chart.even + *chart.even - chart.points[layer.slots(a, b)][0])
                   : std::nullopt;
    };
    for (const HandId a : seats.hands_of(Seat::first)) {
        for (const HandId b : seats.hands_of(Seat::second)) {
            const std::size_t slot = layer.slots(a, b);
            PointPair& points = chart.points[slot];
            const std::optional<Points> second = second_points(a, b);
            if (!layer.decides(a, b) || !second) {
                layer.reason[slot] = no_reason;
                points = {};
                continue;
            }
            points[1] = *second;
            layer.outcome[slot] = static_cast<Outcome>(static_cast<int>(points[0] > points[1]) -
                                                       static_cast<int>(points[0] < points[1]));
        }
    }
}

void close_chart(Chart& chart, const Seats& seats, Ruleset& ruleset) {
    prepend_reasons(chart.ledger, std::exchange(chart.ledger.reasons, {}));
    close_ledger(chart.ledger, seats, ruleset);
    ruleset.matchups.set_points(std::move(chart.points));
    ruleset.entry_spans = std::move(chart.spans);
    ruleset.percent_entries = std::move(chart.percents);
    ruleset.even = chart.even;
    ruleset.is_percent = chart.is_percent;
}

}  // namespace janken
