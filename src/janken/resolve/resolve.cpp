#include "janken/resolve/resolve.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "janken/model/limits.hpp"
#include "janken/resolve/cells/gaps.hpp"
#include "janken/resolve/chart.hpp"
#include "janken/resolve/combine.hpp"
#include "janken/resolve/languages.hpp"
#include "janken/resolve/scales.hpp"
#include "janken/resolve/scoring.hpp"
#include "janken/resolve/without.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

void require_enough_hands(const Document& document, const Hands& hands, const Reporter& reporter) {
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

/// Reports a file that has keys of both kinds of game, and returns whether it has.
bool report_conflicting_keys(const Document& document, Scoring scoring, const Reporter& reporter) {
    if (scoring != Scoring::chart && document.chart_key) {
        reporter.add(Code::conflicting_keys, *document.chart_key,
                     {"a chart cannot extend a game that has rules", "",
                      "say what its wins are worth under `points`; or drop `extends`, and give the "
                      "whole chart"});
        return true;
    }
    if (const auto key = document.combine ? document.combine : document.compounds_key;
        key && scoring != Scoring::chart) {
        if (!is_tainted(document)) {
            reporter.add(Code::conflicting_keys, *key,
                         {fmt::format("`{}` goes only with a chart of multipliers",
                                      document.combine ? "combine" : "compounds"),
                          "this game has no chart",
                          "write the game as a `chart`, or extend one such as `pokemon`; for a "
                          "group of hands, use `tiers`"});
        }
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

void check_otherwise(const Document& document, const Hands& hands, const Filler& filler,
                     const Reporter& reporter) {
    const auto& number = document.otherwise_number;
    if (is_tainted(document)) {
        return;
    }
    if (filler.number ? document.otherwise_draw.has_value() : number && !number->is_tainted) {
        const Span span = number ? number->span : *document.otherwise_draw;
        reporter
            .add(Code::bad_value, span,
                 {number ? "`otherwise` takes a number only with a chart"
                         : "with a chart, `otherwise` takes a number",
                  "", fmt::format("did you mean `{}`?", filler.text())})
            .fix = {{span, filler.text()}};
    }
    if (!may_use_otherwise(document)) {
        reporter
            .add(Code::bad_value, document.otherwise.value(),
                 {"`otherwise` needs a `hands` list",
                  filler.number
                      ? "a misspelt name would become a new hand with this number throughout"
                      : "a misspelt name would become a new hand that draws with all",
                  "list the hands, and see that each is meant"})
            .fix = {declare_hands(*reporter.source, document, hands)};
    }
}

/// Draws every undecided meeting, and gives their number.
std::size_t draw_the_rest(Ledger& ledger, const Seats& seats, Place place) {
    std::vector<std::uint32_t>& reasons = ledger.decided.reason;
    std::size_t drawn = 0;
    if (seats.has_sides()) {
        for (const auto [first, second] : seats.meetings()) {
            drawn += ledger.decided.decides(first, second) ? 0U : 1U;
        }
    } else {
        // Every slot is a pair that meets, and counting slots is far quicker.
        drawn = static_cast<std::size_t>(ranges::count(reasons, no_reason));
    }
    std::replace(reasons.begin(), reasons.end(), no_reason,
                 static_cast<std::uint32_t>(ledger.reasons.size()));
    ledger.reasons.push_back({.kind = RuleKind::otherwise, .place = std::move(place)});
    return drawn;
}

bool is_mirror_cell(const Claim& claim, const Seats& seats) {
    const auto first = claim.first.hands;
    const auto second = claim.second.hands;
    return first.size() == 1 && second.size() == 1 && first[0] == second[0] &&
           seats.can_meet(first[0], first[0]);
}

std::string why_no_cell(const BoundRule& bound, const Claim& claim, const Seats& seats,
                        const Reporter& reporter) {
    const auto typed = [&](const Group& group) {
        return backquoted(text_of(*reporter.source, group.span));
    };
    const auto is_off = [&](const Group& group, Seat seat) {
        return ranges::none_of(group.hands,
                               [&](HandId hand) { return seats.may_play(seat, hand); });
    };
    if (!bound.rule->entries.empty()) {
        return "see which hands each side has";
    }
    for (const Seat seat : both_seats) {
        const std::string side = backquoted(seats.name(seat));
        if (is_off(claim.first, seat) && is_off(claim.second, seat)) {
            return fmt::format("add {} or {} to the side {}, or delete the pair",
                               typed(claim.first), typed(claim.second), side);
        }
        if (const Group& group = bound.as == seat ? claim.first : claim.second;
            bound.as && is_off(group, seat)) {
            return fmt::format("`as` is the side of the hand on the left, and {} is never {}",
                               typed(group), side);
        }
    }
    return "a hand against itself needs `as`, and cannot be named through a tier";
}

/// With sides, a named pair may have no cell, and then its rule says nothing.
void warn_of_missing_cells(const std::array<const std::vector<BoundRule>*, 3>& lists,
                           const Matchups& cells, const Reporter& reporter) {
    const Seats& seats = cells.seats();
    Diagnostic* warning = nullptr;
    const auto check = [&](const BoundRule& bound, const Claim& claim) {
        // That a hand draws with itself is true without a rule, unless a side wins that cell.
        bool has_cells =
            claim.is_tainted() ||
            (claim.outcome == Outcome::draw && is_mirror_cell(claim, seats) &&
             cells.result(claim.first.hands[0], claim.first.hands[0]) == Outcome::draw);
        for_each_cell(bound, claim, seats, [&](HandId, HandId, Outcome) { has_cells = true; });
        if (!has_cells && warning == nullptr) {
            warning =
                &reporter.add(Code::no_such_cell, claim.second.span,
                              {"these hands never meet as this rule has them", "it decides nothing",
                               why_no_cell(bound, claim, seats, reporter)});
        } else if (!has_cells && warning->notes.size() < 3) {
            warning->notes.push_back({"nor does this", reporter.at(claim.second.span)});
        }
    };
    for (const auto* rules : lists) {
        for (const BoundRule& bound : *rules) {
            for (const Claim& claim : bound.named_pairs) {
                check(bound, claim);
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

/// One file on its way from names to cells.
struct Resolving {
    const Document& document;
    const Ruleset* parent;
    const Reporter& reporter;
    const Sides& sides;
    Resolved& resolved;
    Binder binder;
    std::vector<BoundRule> rules;
    bool is_tainted = false;  ///< After an error, nobody can say which cells were meant.
};

/// Reports the gaps, unless `otherwise` is there to fill them.
void account_for_gaps(const Resolving& file, Ledger& ledger, const Filler& filler) {
    const Scope& scope = *file.resolved.scope;
    if (file.is_tainted || scope.has_tainted_list()) {
        ledger.taint.add_everything();
    }
    if (file.document.otherwise) {
        check_otherwise(file.document, scope.names().hands, filler, file.reporter);
    } else {
        report_gaps(file.document, scope.names(), file.sides.seats, file.rules, filler, ledger,
                    file.reporter);
    }
}

void resolve_chart(Resolving& file) {
    Ruleset& ruleset = file.resolved.ruleset;
    const Seats& seats = file.sides.seats;
    Chart chart = enter_chart(file.document, file.parent, *file.resolved.scope, file.sides,
                              file.binder, file.reporter);
    file.is_tainted = file.is_tainted || !file.document.tainted_parts.empty();
    account_for_gaps(file, chart.ledger, neutral_entry(chart, seats));
    report_mixed_scales(file.document, seats, chart, file.reporter);
    ruleset.combine =
        apply_combine(file.document, file.parent, ruleset.hands, seats, chart, file.reporter);
    settle_chart(chart, seats);
    close_chart(chart, seats, ruleset);
    file.resolved.taint = std::move(chart.ledger.taint);
}

void resolve_rules(Resolving& file) {
    Resolved& resolved = file.resolved;
    Ruleset& ruleset = resolved.ruleset;
    const Document& document = file.document;
    Ledger ledger = enter_claims(ruleset.hands, file.sides, file.parent, file.rules,
                                 resolved.overrides, file.reporter);
    account_for_gaps(file, ledger, Filler{});
    if (document.otherwise) {
        ruleset.otherwise_count =
            draw_the_rest(ledger, file.sides.seats, file.reporter.at(*document.otherwise));
    }
    close_ledger(ledger, file.sides.seats, ruleset);
    resolved.taint = std::move(ledger.taint);
    resolved.idle_overrides = std::move(ledger.idle_overrides);
    resolved.others = std::move(ledger.others);
    if (ruleset.scoring == Scoring::points) {
        add_points(document, file.parent, *resolved.scope, file.binder, ruleset, file.reporter);
    }
    if (file.parent != nullptr) {
        ruleset.cycle_hints = file.parent->cycle_hints;
    }
    add_cycle_hints(file.rules, ruleset.cycle_hints);
    add_cycle_hints(resolved.overrides, ruleset.cycle_hints);
}

void check_even(const Document& document, Scoring scoring, const Sides& sides,
                const Reporter& reporter) {
    const bool is_chart = scoring == Scoring::chart;
    if (document.even && !(is_chart && sides.seats.has_sides()) && !sides.is_tainted &&
        !is_tainted(document)) {
        reporter.add(Code::conflicting_keys, document.even->span,
                     {"`even` goes only with a chart that has sides", "",
                      is_chart ? "delete it, and each entry is compared with its mirror image; or "
                                 "add `sides`"
                               : "delete it"});
    }
}

/// Reports a `without` that leaves no game, and returns whether it does.
bool report_too_few_left(const Resolving& file, const Renumbering& numbers) {
    const Seats& seats = file.sides.seats;
    std::string message;
    for (const Seat seat : seats.distinct()) {
        if (seats.has_sides() && numbers(seats.hands_of(seat)).empty()) {
            message =
                fmt::format("`without` leaves the side {} no hand", backquoted(seats.name(seat)));
        }
    }
    if (numbers.kept().size() < limits::fewest_hands) {
        message = fmt::format("`without` leaves {}, and a game needs {}",
                              count_of(numbers.kept().size(), "hand"), limits::fewest_hands);
    }
    if (!message.empty()) {
        file.reporter.add(Code::bad_value,
                          file.document.without_key.value_or(file.document.site.span),
                          {message, "", "take fewer hands out"});
    }
    return !message.empty();
}

/// Takes the marked hands out of the game, and out of all that the checks will compare with it.
void apply_without(Resolving& file) {
    Resolved& resolved = file.resolved;
    const Renumbering numbers = hands_in_play(resolved.ruleset.hands);
    if (numbers.keeps_all()) {
        return;
    }
    if (report_too_few_left(file, numbers)) {
        resolved.taint.add_everything();
        return;
    }
    const auto renumber = [&](Group& group) {
        group.hands = resolved.scope->keep(numbers(group.hands));
    };
    for (auto* rules : {&resolved.overrides, &resolved.expected_rules}) {
        for (BoundRule& bound : *rules) {
            std::for_each(bound.entries.begin(), bound.entries.end(), renumber);
            for (Claim& claim : bound.named_pairs) {
                renumber(claim.first);
                renumber(claim.second);
            }
        }
    }
    std::for_each(resolved.allowed_hands.begin(), resolved.allowed_hands.end(), renumber);
    for (OthersUse& use : resolved.others) {
        use.hands = numbers(use.hands);
    }
    resolved.taint = resolved.taint.among(numbers.kept());
    resolved.ruleset = take_out_marked(std::move(resolved.ruleset));
}

}  // namespace

Resolved resolve(const Document& document, const Ruleset* parent, const Reporter& reporter) {
    require_as_outside_pairs(document, parent, reporter);
    Resolved resolved{.scope = std::make_unique<Scope>(document, parent, reporter)};
    Scope& scope = *resolved.scope;
    const Sides sides = bind_sides(document, parent, scope, reporter);
    Resolving file{document, parent, reporter, sides, resolved, {scope, sides.seats, reporter}};
    file.rules = file.binder.bind(document.rules, Section::rules);
    resolved.overrides = file.binder.bind(document.overrides, Section::overrides);
    resolved.expected_rules = file.binder.bind(document.expected_rules, Section::expect);
    for (const std::vector<Name>& part : document.tainted_parts) {
        file.rules.push_back(file.binder.bind_tainted(part));
    }
    for (const Allowance& allowance : document.allowances) {
        resolved.allowed_hands.push_back(allowance.hand ? scope.look_up(*allowance.hand) : Group{});
    }
    require_enough_hands(document, scope.names().hands, reporter);

    Ruleset& ruleset = resolved.ruleset;
    ruleset = {.source = reporter.source,
               .name = document.name,
               .description = document.description,
               .hands = scope.names().hands,
               .tiers = scope.names().tiers,
               .scoring = scoring_of(document, parent),
               .has_column_order = sides.has_column_order,
               .mirror = sides.mirror};
    file.is_tainted =
        report_conflicting_keys(document, ruleset.scoring, reporter) || sides.is_tainted;
    check_even(document, ruleset.scoring, sides, reporter);
    if (ruleset.scoring == Scoring::chart) {
        resolve_chart(file);
    } else {
        resolve_rules(file);
    }
    if (sides.seats.has_sides() && !file.is_tainted) {
        warn_of_missing_cells({&file.rules, &resolved.overrides, &resolved.expected_rules},
                              ruleset.matchups, reporter);
    }
    // A faulty number leaves the whole game's properties unknown.
    if (ruleset.scoring != Scoring::plain && has_errors(reporter.found)) {
        resolved.taint.add_game();
    }
    add_translations(document, parent, ruleset, reporter);
    resolved.unused_tiers = file.is_tainted ? std::vector<std::size_t>{} : scope.unused_tiers();
    apply_without(file);
    return resolved;
}

}  // namespace janken
