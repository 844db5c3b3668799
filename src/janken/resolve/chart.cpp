#include "janken/resolve/chart.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "janken/resolve/gaps.hpp"
#include "janken/resolve/narrowest.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"

namespace janken {
namespace {

/// Turns a chart's rows into blocks, each cut to the cells that exist.
class RowBinder {
public:
    RowBinder(const Document& document, Scope& scope, const Sides& sides, Chart& chart,
              const Reporter& reporter)
        : document_(document), scope_(scope), sides_(sides), chart_(chart), reporter_(reporter) {}

    std::vector<Block> run() {
        std::size_t count = 0;
        for (const NumberRow& row : document_.chart) {
            count += row.amounts.size();
        }
        blocks_.reserve(count);
        for (const NumberRow& row : document_.chart) {
            bind(row);
        }
        return std::move(blocks_);
    }

private:
    /// The hands of a name that its side has, and how many it has in all.
    struct Line {
        Group group;
        std::size_t written;
    };

    const Document& document_;
    Scope& scope_;
    const Sides& sides_;
    Chart& chart_;
    const Reporter& reporter_;
    std::vector<Block> blocks_;
    std::map<std::pair<Seat, std::uint32_t>, std::span<const HandId>> cut_tiers_;
    std::set<std::pair<Seat, std::string>> misplaced_;
    bool has_reported_order_ = false;

    std::span<const HandId> on_side(const Group& group, Seat seat) {
        const std::vector<bool>& holds = sides_.holds.at(index(seat));
        if (!group.tier) {
            return holds[index(group.hands[0])] ? group.hands : std::span<const HandId>{};
        }
        const auto [cut, is_new] = cut_tiers_.try_emplace({seat, *group.tier});
        if (is_new) {
            std::vector<HandId> hands(group.hands.begin(), group.hands.end());
            std::erase_if(hands, [&](HandId hand) { return !holds[index(hand)]; });
            cut->second = scope_.keep(std::move(hands));
        }
        return cut->second;
    }

    Line look_up(const Name& name, Seat seat) {
        Line line{scope_.look_up(name), 0};
        line.written = line.group.hands.size();
        if (!line.group.sure || !sides_.are_sure) {
            return line;
        }
        line.group.hands = on_side(line.group, seat);
        line.group.sure = !line.group.hands.empty();
        if (!line.group.sure && misplaced_.emplace(seat, name.text).second) {
            reporter_.add(
                Code::bad_value, name.span,
                {fmt::format("{} heads a {}, but is not on the side {}", backquoted(name.text),
                             seat == Seat::first ? "row" : "column",
                             backquoted(sides_.named[index(seat)].name)),
                 "", "rows are the first side's hands, and columns the second's"});
        }
        return line;
    }

    void report_unordered_columns(Span span) {
        Diagnostic& bad = reporter_.add(
            Code::bad_value, span,
            {"a row that is a list needs its columns to be a list", "in which order are these?",
             sides_.exist() ? "list the second side's hands, or name each column: `{a: 1, b: 2}`"
                            : "make `hands` a list, or name each column: `{a: 1, b: 2}`"});
        if (!declares_hands(document_) && !sides_.exist()) {
            bad.help = "add a `hands` list, in the order of the columns";
            bad.fix = {declare_hands(*reporter_.source, document_, scope_.names().hands)};
        } else if (!declares_hands(document_)) {
            bad.help = fmt::format(
                "list them after the second side, as in `{}: [a, b]`; or, if both sides have the "
                "same hands, add a `hands` list",
                printable(yaml_scalar(sides_.named[1].name)));
        }
    }

    bool fits_columns(const NumberRow& row, Span span) {
        const std::vector<HandId>& columns = sides_.hands[1];
        if (!sides_.are_sure || scope_.has_misread_list()) {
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
        const std::span<const HandId> columns = sides_.hands[1];
        if (row.list && !fits_columns(row, *row.list)) {
            cast_doubt(chart_.ledger.doubts, hands.group.hands, {});
            return;
        }
        for (std::size_t i = 0; i < row.amounts.size(); ++i) {
            const Amount& amount = row.amounts[i];
            Line opponents{{columns}, scope_.names().hands.size() + 1};
            if (row.list) {
                opponents = {{columns.subspan(i, 1)}, 1};
            } else if (!row.opponents.empty()) {
                opponents = look_up(row.opponents[i], Seat::second);
            }
            if (amount.value && hands.group.sure && opponents.group.sure) {
                blocks_.push_back({hands.group.hands, opponents.group.hands,
                                   hands.written * opponents.written, *amount.value,
                                   reporter_.at(amount.span)});
                chart_.is_percent = chart_.is_percent && amount.is_percent;
            } else if (hands.written * opponents.written == 1) {
                cast_doubt(chart_.ledger.doubts, hands.group.hands, opponents.group.hands);
            } else {
                cast_doubt(chart_.ledger.doubts, {}, {});
            }
        }
    }
};

void inherit_chart(const Ruleset& parent, Chart& chart) {
    chart.even = parent.even;
    chart.is_percent = parent.is_percent;
    chart.ledger.reasons = parent.reasons;
    for (const HandId a : parent.matchups.hands_of(Seat::first)) {
        for (const HandId b : parent.matchups.hands_of(Seat::second)) {
            const std::size_t slot = chart.ledger.decided.slots(a, b);
            chart.entries[slot] = parent.matchups.cell(a, b).points[0];
            chart.ledger.decided.reason[slot] = parent.reason_by_slot[parent.slots(a, b)];
        }
    }
}

void enter_blocks(const std::vector<Block>& blocks, const std::vector<std::uint32_t>& owners,
                  Chart& chart) {
    std::vector<Reason>& reasons = chart.ledger.reasons;
    const auto first = static_cast<std::uint32_t>(reasons.size());
    reasons.reserve(reasons.size() + blocks.size() + 1);
    for (const Block& block : blocks) {
        reasons.push_back({.kind = RuleKind::chart, .place = block.place});
    }
    for (std::size_t slot = 0; slot < owners.size(); ++slot) {
        if (owners[slot] != no_block) {
            chart.entries[slot] = blocks[owners[slot]].value;
            chart.ledger.decided.reason[slot] = first + owners[slot];
        }
    }
}

void report_missing_even(const Document& document, const Sides& sides, const Chart& chart,
                         const Reporter& reporter) {
    Diagnostic& bad = reporter.add(
        Code::bad_value, document.chart_key ? *document.chart_key : document.sides_key.value(),
        {"a chart with sides needs `even`", "nothing says which entries are wins",
         "add the entry at which neither wins: `even: 50%` for win rates, `even: 1` for "
         "multipliers, or `even: 0` for payoffs"});
    if (const std::string even = neutral_entry(chart, sides);
        even != "1" && !chart.ledger.doubts.any) {
        bad.fix = {add_entry(*reporter.source, document.site, "even: " + even)};
    }
}

}  // namespace

Chart enter_chart(const Document& document, const Ruleset* parent, Scope& scope, const Sides& sides,
                  Binder& binder, const Reporter& reporter) {
    const Hands& hands = scope.names().hands;
    const Span span = document.chart_key ? *document.chart_key : document.extends.value().span;
    limit_charted_hands(hands, span, reporter);
    Chart chart{.ledger = empty_ledger({hands.size(), true}),
                .entries = std::vector<Points>(hands.size() * hands.size())};
    if (parent != nullptr) {
        inherit_chart(*parent, chart);
    }
    const std::vector<Block> blocks = RowBinder(document, scope, sides, chart, reporter).run();
    const Grid grid{hands, hands.size(), hands.size(), [](HandId, HandId) { return true; }, span};
    enter_blocks(blocks, narrowest_blocks(blocks, grid, binder, reporter), chart);
    if (const auto& number = document.otherwise_number; number && number->value) {
        const auto filler = static_cast<std::uint32_t>(chart.ledger.reasons.size());
        for (std::size_t slot = 0; slot < chart.entries.size(); ++slot) {
            if (chart.ledger.decided.reason[slot] == no_reason) {
                chart.ledger.decided.reason[slot] = filler;
                chart.entries[slot] = *number->value;
            }
        }
        chart.ledger.reasons.push_back(
            {.kind = RuleKind::otherwise, .place = reporter.at(document.otherwise.value())});
        chart.is_percent = chart.is_percent && number->is_percent;
    }
    if (document.even) {
        chart.even = document.even->value;
    } else if (sides.exist() && !chart.even && !is_partly_read(document)) {
        report_missing_even(document, sides, chart, reporter);
    }
    if (sides.exist() && !chart.even) {
        cast_doubt(chart.ledger.doubts, {}, {});
    }
    return chart;
}

std::string neutral_entry(const Chart& chart, const Sides& sides) {
    if (chart.even) {
        return chart.is_percent ? to_string(Points{chart.even->millionths * 100}) + '%'
                                : to_string(*chart.even);
    }
    const Layer& given = chart.ledger.decided;
    std::set<Points> sums;
    bool has_negative = false;
    for (const HandId a : sides.hands[0]) {
        for (const HandId b : sides.hands[1]) {
            const Points entry = chart.entries[given.slots(a, b)];
            has_negative = has_negative || entry < Points{};
            if (a != b && given.decides(a, b) && sums.size() < 2) {
                sums.insert(given.decides(b, a) ? entry + chart.entries[given.slots(b, a)]
                                                : -entry);
            }
        }
    }
    if (chart.is_percent || has_negative) {
        return has_negative ? "0" : "50%";
    }
    const std::int64_t sum = sums.size() == 1 ? sums.begin()->millionths : 0;
    return sum > 0 && sum % 2 == 0 ? to_string(Points{sum / 2}) : "1";
}

std::vector<PointPair> settle_chart(Chart& chart, const Sides& sides) {
    Layer& layer = chart.ledger.decided;
    const Points even = chart.even.value_or(Points{});
    std::vector<PointPair> points(chart.entries.size());
    for (const HandId a : sides.hands[0]) {
        for (const HandId b : sides.hands[1]) {
            const std::size_t slot = layer.slots(a, b);
            const Points own = chart.entries[slot];
            const Points other =
                sides.exist() ? even + even - own : chart.entries[layer.slots(b, a)];
            if (!layer.decides(a, b) || (sides.exist() ? !chart.even : !layer.decides(b, a))) {
                layer.reason[slot] = no_reason;
                continue;
            }
            points[slot] = {own, other};
            layer.outcome[slot] =
                static_cast<Outcome>(static_cast<int>(own > other) - static_cast<int>(own < other));
        }
    }
    return points;
}

}  // namespace janken
