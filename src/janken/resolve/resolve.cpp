#include "janken/resolve/resolve.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "janken/model/limits.hpp"
#include "janken/resolve/chart.hpp"
#include "janken/resolve/gaps.hpp"
#include "janken/resolve/languages.hpp"
#include "janken/resolve/scoring.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

void refuse_too_few_hands(const Document& document, const Hands& hands, const Reporter& reporter) {
    if (hands.size() >= limits::fewest_hands) {
        return;
    }
    if (has_errors(reporter.found)) {
        throw Stopped();  // That error is the likelier cause.
    }
    reporter.stop(
        Code::limit, document.hands_key.value_or(document.site.span),
        {fmt::format("the game has {}, and the limit is {} to {}", count_of(hands.size(), "hand"),
                     limits::fewest_hands, with_commas(limits::hands)),
         "", "name them in a rule under `rules`, such as `- cycle: [rock, scissors, paper]`"});
}

/// A game is a chart or has rules, as its oldest ancestor is.
Scoring scoring_of(const Document& document, const Ruleset* parent) {
    if (parent != nullptr ? parent->scoring == Scoring::chart : document.chart_key.has_value()) {
        return Scoring::chart;
    }
    return document.points_key || (parent != nullptr && parent->scoring == Scoring::points)
               ? Scoring::points
               : Scoring::plain;
}

/// Whether the file has keys of both kinds of game.
bool report_conflicting_keys(const Document& document, Scoring scoring, const Reporter& reporter) {
    if (scoring != Scoring::chart && document.chart_key) {
        reporter.add(Code::conflicting_keys, *document.chart_key,
                     {"a chart cannot extend a game that has rules", "",
                      "say what its wins are worth under `points`; or drop `extends`, and give the "
                      "whole chart"});
        return true;
    }
    if (scoring != Scoring::chart || document.rule_keys.empty()) {
        return false;
    }
    const Name& key = document.rule_keys.front();
    reporter
        .add(Code::conflicting_keys, key.span,
             {backquoted(key.text) + " cannot go with a chart", "",
              "a chart's numbers decide every result, so change those; a rule that must hold goes "
              "under `expect`"})
        .notes = {
        {"the chart comes from here",
         reporter.at(document.chart_key ? *document.chart_key : document.extends.value().span)}};
    return true;
}

void check_otherwise(const Document& document, const Hands& hands, const std::string& filler,
                     const Reporter& reporter) {
    const auto& number = document.otherwise_number;
    if (is_partly_read(document)) {
        return;
    }
    if (filler == "draw" ? number && number->value : document.otherwise_draw.has_value()) {
        const Span span = number ? number->span : *document.otherwise_draw;
        reporter
            .add(Code::bad_value, span,
                 {number ? "`otherwise` takes a number only with a chart"
                         : "with a chart, `otherwise` takes a number",
                  "", fmt::format("did you mean `{}`?", filler)})
            .fix = {{span, filler}};
    }
    if (!may_use_otherwise(document)) {
        reporter
            .add(Code::bad_value, document.otherwise.value(),
                 {"`otherwise` needs a `hands` list",
                  filler == "draw"
                      ? "a misspelt name would become a new hand that draws with all"
                      : "a misspelt name would become a new hand with this number throughout",
                  "list the hands, and see that each is meant"})
            .fix = {declare_hands(*reporter.source, document, hands)};
    }
}

/// Gives the number of pairs or cells drawn.
std::size_t draw_the_rest(Ledger& ledger, const Sides& sides, Place place) {
    std::vector<std::uint32_t>& reasons = ledger.decided.reason;
    auto drawn = static_cast<std::size_t>(ranges::count(reasons, no_reason));
    if (sides.exist()) {
        drawn = 0;
        for (const HandId a : sides.hands[0]) {
            for (const HandId b : sides.hands[1]) {
                drawn += ledger.decided.decides(a, b) ? 0U : 1U;
            }
        }
    }
    std::replace(reasons.begin(), reasons.end(), no_reason,
                 static_cast<std::uint32_t>(ledger.reasons.size()));
    ledger.reasons.push_back({.kind = RuleKind::otherwise, .place = std::move(place)});
    return drawn;
}

bool is_mirror_cell(const Meeting& meeting, const Sides& sides) {
    const auto first = meeting.first.hands;
    const auto second = meeting.second.hands;
    return first.size() == 1 && second.size() == 1 && first[0] == second[0] &&
           sides.can_meet(first[0], first[0]);
}

std::string why_no_cell(const BoundRule& bound, const Meeting& meeting, const Sides& sides,
                        const Reporter& reporter) {
    const auto typed = [&](const Group& group) {
        return backquoted(text_of(*reporter.source, group.span));
    };
    const auto is_off = [&](const Group& group, Seat seat) {
        return ranges::none_of(group.hands,
                               [&](HandId hand) { return sides.holds[index(seat)][index(hand)]; });
    };
    if (!bound.rule->entries.empty()) {
        return "see which hands each side has";
    }
    for (const Seat seat : both_seats) {
        const std::string side = backquoted(sides.named[index(seat)].name);
        if (is_off(meeting.first, seat) && is_off(meeting.second, seat)) {
            return fmt::format("add {} or {} to the side {}, or delete the pair",
                               typed(meeting.first), typed(meeting.second), side);
        }
        if (const Group& group = bound.as == seat ? meeting.first : meeting.second;
            bound.as && is_off(group, seat)) {
            return fmt::format("`as` is the side of the hand on the left, and {} is never {}",
                               typed(group), side);
        }
    }
    return "a hand against itself needs `as`, and cannot be named through a tier";
}

/// With sides, a named pair may have no cell, and then its rule says nothing.
void note_missing_cells(const std::array<const std::vector<BoundRule>*, 3>& lists,
                        const Sides& sides, const Matchups& cells, const Reporter& reporter) {
    Diagnostic* note = nullptr;
    const auto check = [&](const BoundRule& bound, const Meeting& meeting) {
        // That a hand draws with itself is true without a rule, unless a side wins that cell.
        bool has_cells =
            !meeting.sure() ||
            (meeting.outcome == Outcome::draw && is_mirror_cell(meeting, sides) &&
             cells.result(meeting.first.hands[0], meeting.first.hands[0]) == Outcome::draw);
        for_each_cell(bound, meeting, sides, [&](HandId, HandId, Outcome) { has_cells = true; });
        if (!has_cells && note == nullptr) {
            note =
                &reporter.add(Code::no_such_cell, meeting.second.span,
                              {"these hands never meet as this rule has them", "it decides nothing",
                               why_no_cell(bound, meeting, sides, reporter)});
        } else if (!has_cells && note->notes.size() < 3) {
            note->notes.push_back({"nor does this", reporter.at(meeting.second.span)});
        }
    };
    for (const auto* rules : lists) {
        for (const BoundRule& bound : *rules) {
            for (const Meeting& meeting : bound.named_pairs) {
                check(bound, meeting);
            }
        }
    }
}

void add_cycle_hints(const std::vector<BoundRule>& rules, std::vector<CycleHint>& hints) {
    for (const BoundRule& bound : rules) {
        if (!bound.entries.empty() && !bound.rule->steps.empty()) {
            CycleHint& hint = hints.emplace_back();
            for (const Group& entry : bound.entries) {
                hint.emplace_back(entry.hands.begin(), entry.hands.end());
            }
        }
    }
}

/// Moves the ledger's cells to the ruleset.
void close_ledger(Ledger& ledger, Resolved& resolved) {
    Ruleset& ruleset = resolved.ruleset;
    const Sides& sides = resolved.sides;
    Layer& layer = ledger.decided;
    ruleset.matchups =
        sides.exist()
            ? Matchups(Seats(layer.slots.hands, sides.hands, {sides.named[0], sides.named[1]}),
                       std::move(layer.outcome))
            : Matchups(relation_of(layer));
    ruleset.slots = layer.slots;
    ruleset.reasons = std::move(ledger.reasons);
    ruleset.reason_by_slot = std::move(layer.reason);
    resolved.doubts = std::move(ledger.doubts);
    resolved.idle_overrides = std::move(ledger.idle_overrides);
}

/// One file on its way from names to cells.
struct Resolving {
    const Document& document;
    const Ruleset* parent;
    const Reporter& reporter;
    Resolved& resolved;
    Binder binder;
    std::vector<BoundRule> rules;
    std::vector<BoundRule> overrides;
    bool is_garbled = false;  ///< Nobody can say which cells were meant.
};

/// Reports the gaps, unless `otherwise` is there to fill them.
void account_for_gaps(Resolving& file, Ledger& ledger, const std::string& filler) {
    const Scope& scope = *file.resolved.scope;
    if (file.is_garbled || scope.has_misread_list()) {
        cast_doubt(ledger.doubts, {}, {});
    }
    if (file.document.otherwise) {
        check_otherwise(file.document, scope.names().hands, filler, file.reporter);
    } else {
        report_gaps(file.document, scope.names(), file.resolved.sides, file.rules, filler, ledger,
                    file.reporter);
    }
}

void resolve_chart(Resolving& file) {
    Resolved& resolved = file.resolved;
    Chart chart = enter_chart(file.document, file.parent, *resolved.scope, resolved.sides,
                              file.binder, file.reporter);
    file.is_garbled = file.is_garbled || !file.document.unread.empty();
    account_for_gaps(file, chart.ledger, neutral_entry(chart, resolved.sides));
    std::vector<PointPair> points = settle_chart(chart, resolved.sides);
    close_ledger(chart.ledger, resolved);
    resolved.ruleset.matchups.set_points(std::move(points));
    resolved.ruleset.even = chart.even;
    resolved.ruleset.is_percent = chart.is_percent;
}

void resolve_rules(Resolving& file) {
    Resolved& resolved = file.resolved;
    Ruleset& ruleset = resolved.ruleset;
    const Document& document = file.document;
    Ledger ledger = enter_claims(ruleset.hands, resolved.sides, file.parent, file.rules,
                                 file.overrides, file.reporter);
    account_for_gaps(file, ledger, "draw");
    if (document.otherwise) {
        ruleset.otherwise_count =
            draw_the_rest(ledger, resolved.sides, file.reporter.at(*document.otherwise));
    }
    close_ledger(ledger, resolved);
    if (ruleset.scoring == Scoring::points) {
        add_points(document, file.parent, *resolved.scope, file.binder, ruleset, file.reporter);
    }
    if (file.parent != nullptr) {
        ruleset.cycle_hints = file.parent->cycle_hints;
    }
    add_cycle_hints(file.rules, ruleset.cycle_hints);
    add_cycle_hints(file.overrides, ruleset.cycle_hints);
}

void check_even(const Document& document, const Resolved& resolved, const Reporter& reporter) {
    const bool is_chart = resolved.ruleset.scoring == Scoring::chart;
    if (document.even && !(is_chart && resolved.sides.exist()) && resolved.sides.are_sure &&
        !is_partly_read(document)) {
        reporter.add(Code::conflicting_keys, document.even->span,
                     {"`even` goes only with a chart that has sides", "",
                      is_chart ? "delete it, and each entry is compared with its mirror image; or "
                                 "add `sides`"
                               : "delete it"});
    }
}

}  // namespace

Resolved resolve(const Document& document, const Ruleset* parent, const Reporter& reporter) {
    refuse_as_among_pairs(document, parent, reporter);
    Resolved resolved{.scope = std::make_unique<Scope>(document, parent, reporter)};
    Scope& scope = *resolved.scope;
    resolved.sides = bind_sides(document, parent, scope, reporter);
    const Sides& sides = resolved.sides;
    Resolving file{document, parent, reporter, resolved, {scope, sides, reporter}};
    file.rules = file.binder.bind(document.rules);
    file.overrides = file.binder.bind(document.overrides);
    resolved.expected_rules = file.binder.bind(document.expected_rules);
    for (BoundRule& expected : resolved.expected_rules) {
        expected.names_mirrors = true;
    }
    for (const std::vector<Name>& unread : document.unread) {
        file.rules.push_back(file.binder.bind_unread(unread));
    }
    for (const Allowance& allowance : document.allowances) {
        resolved.allowed_hands.push_back(allowance.hand ? scope.look_up(*allowance.hand) : Group{});
    }
    refuse_too_few_hands(document, scope.names().hands, reporter);

    Ruleset& ruleset = resolved.ruleset;
    ruleset = {.source = reporter.source,
               .name = document.name,
               .description = document.description,
               .hands = scope.names().hands,
               .tiers = scope.names().tiers,
               .sides = sides.named,
               .scoring = scoring_of(document, parent),
               .has_column_order = sides.has_column_order,
               .mirror = sides.mirror};
    file.is_garbled =
        report_conflicting_keys(document, ruleset.scoring, reporter) || !sides.are_sure;
    check_even(document, resolved, reporter);
    if (ruleset.scoring == Scoring::chart) {
        resolve_chart(file);
    } else {
        resolve_rules(file);
    }
    if (sides.exist() && !file.is_garbled) {
        note_missing_cells({&file.rules, &file.overrides, &resolved.expected_rules}, sides,
                           ruleset.matchups, reporter);
    }
    // A faulty number leaves the whole game's properties unknown.
    resolved.doubts.any =
        resolved.doubts.any || (ruleset.scoring != Scoring::plain && has_errors(reporter.found));
    add_translations(document, parent, ruleset, reporter);
    resolved.unused_tiers = file.is_garbled ? std::vector<std::size_t>{} : scope.unused_tiers();
    resolved.overrides = std::move(file.overrides);
    return resolved;
}

}  // namespace janken
