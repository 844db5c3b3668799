#include "render/view/table.hpp"

#include "janken/text/display.hpp"
#include "janken/text/ranges.hpp"
#include "tools/phrases/pictures.hpp"

namespace janken::emit {
namespace {

/// Counts the cells that differ from their left neighbour, with the hands in this order.
std::size_t count_edges(const Relation& relation, const std::vector<HandId>& order) {
    std::size_t edges = 0;
    for (const HandId row : order) {
        for (std::size_t column = 1; column < order.size(); ++column) {
            edges += relation(row, order[column]) == relation(row, order[column - 1]) ? 0U : 1U;
        }
    }
    return edges;
}

bool any_gap(const Table& table) {
    const Ruleset& ruleset = table.ruleset;
    const auto& reasons = ruleset.reason_by_slot;
    if (!ruleset.slots.by_cell) {
        return ranges::contains(reasons, no_reason);
    }
    return ranges::any_of(table.rows, [&](HandId row) {
        return ranges::any_of(table.columns,
                              [&](HandId column) { return !is_decided(ruleset, row, column); });
    });
}

/// The subject and object of a cell's sentence, and its verb. Empty if the cell has no verb.
std::optional<std::pair<HandPair, std::string_view>> sentence_parts(const Ruleset& ruleset,
                                                                    HandId first, HandId second) {
    if (!is_decided(ruleset, first, second) || reason_for(ruleset, first, second).verb.empty()) {
        return std::nullopt;
    }
    const bool backwards = is_told_backwards(ruleset, first, second);
    return {{backwards ? HandPair(second, first) : HandPair(first, second),
             reason_for(ruleset, first, second).verb}};
}

}  // namespace

std::string Table::number(HandId row, HandId column) const {
    if (!has_numbers() || mark(row, column) == Mark::undecided) {
        return "";
    }
    const PointPair points = ruleset.matchups.cell(row, column).points;
    const std::string own = number_text(ruleset, points[0]);
    return has_sides() && !is_chart() ? own + ':' + number_text(ruleset, points[1]) : own;
}

std::string Table::entry(HandId row, HandId column) const {
    std::string text(1, letter_of(mark(row, column)));
    if (const std::string digits = number(row, column); !digits.empty()) {
        text.append(" ").append(digits);
    }
    return text;
}

std::string Table::corner() const {
    return has_sides() ? side(Seat::first) + " \\ " + side(Seat::second) : "";
}

Table table_as_filed(const Ruleset& ruleset, const Locale& locale) {
    Table table{.ruleset = ruleset,
                .locale = locale,
                .rows = ruleset.matchups.hands_of(Seat::first),
                .columns = ruleset.matchups.hands_of(Seat::second)};
    for (const HandId hand : ruleset.matchups.hands()) {
        table.labels.push_back(printable(label_of(ruleset.hands[hand], locale.tag)));
    }
    table.has_gaps = any_gap(table);
    return table;
}

Table table_to_read(const Ruleset& ruleset, const Locale& locale) {
    Table table = table_as_filed(ruleset, locale);
    if (table.has_sides() || table.is_chart() || table.has_gaps) {
        return table;
    }
    const Relation& relation = relation_of(ruleset);
    table.structure = find_structure(relation, ruleset.cycle_hints);
    if (plain_reach(table) > 0 ||
        count_edges(relation, table.structure->hands) < count_edges(relation, table.rows)) {
        table.rows = table.columns = table.structure->hands;
    }
    return table;
}

std::string number_text(const Ruleset& ruleset, Points points) {
    return ruleset.is_percent ? to_string(Points{points.millionths * 100}) + '%'
                              : to_string(points);
}

std::vector<std::string> key_to(const Table& table, Language language) {
    namespace poster = message::poster;
    std::vector<std::string> key;
    if (table.has_sides()) {
        key.push_back(
            say(language, poster::sides, table.side(Seat::first), table.side(Seat::second)));
    }
    if (table.has_numbers()) {
        const bool both = table.has_sides() && !table.is_chart();
        key.push_back(say(language, both ? poster::both_points : poster::own_points));
    }
    if (const std::optional<Points> even = table.ruleset.even) {
        key.push_back(say(language, poster::even, number_text(table.ruleset, *even)));
    }
    if (table.has_gaps) {
        key.push_back(say(language, poster::gaps));
    }
    return key;
}

std::size_t plain_reach(const Table& table) {
    const std::optional<Structure>& top = table.structure;
    const bool plain = top && top->shape == Shape::cycle && is_reach(top->steps) &&
                       top->parts.size() == top->hands.size();
    return plain ? top->steps.size() : 0;
}

std::vector<Saying> sayings_of(const Table& table) {
    const Ruleset& ruleset = table.ruleset;
    std::vector<Saying> sayings;
    if (ranges::all_of(ruleset.reasons, [](const Reason& reason) { return reason.verb.empty(); })) {
        return sayings;
    }
    for (const HandId first : table.rows) {
        for (const HandId second : table.columns) {
            const auto own = sentence_parts(ruleset, first, second);
            if (!own) {
                continue;
            }
            const bool backwards = is_told_backwards(ruleset, first, second);
            const bool has_twin = first != second && own == sentence_parts(ruleset, second, first);
            Saying saying{own->first, {first, second}, {}};
            if (!has_twin && table.has_sides() && ruleset.matchups.can_meet(second, first)) {
                saying.as = backwards ? Seat::second : Seat::first;
            }
            if (!has_twin || !backwards) {
                sayings.push_back(saying);
            }
        }
    }
    ranges::stable_sort(sayings,
                        [](const Saying& a, const Saying& b) { return a.hands < b.hands; });
    return sayings;
}

std::string sentence_of(const Table& table, const Saying& saying) {
    const std::string sentence =
        say_pair(table.ruleset, saying.cell.first, saying.cell.second, table.locale);
    return saying.as ? say(table.locale.language, message::poster::as_side, sentence,
                           table.side(*saying.as))
                     : sentence;
}

}  // namespace janken::emit
