#include "janken/check/expectations.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "janken/analysis/cycles.hpp"
#include "janken/analysis/strength.hpp"
#include "janken/resolve/contradictions.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"

namespace janken {
namespace {

Note rule_behind(const Ruleset& ruleset, HandId a, HandId b) {
    return {describe_pair(ruleset, a, b), reason_for(ruleset, a, b).place};
}

void add_witness(Diagnostic& failed, const Ruleset& ruleset, HandId a, HandId b) {
    add_pair(failed, ruleset.hands[a].name, ruleset.hands[b].name);
    if (failed.pair_count <= 3) {
        failed.notes.push_back(rule_behind(ruleset, a, b));
    }
}

void expect_rule(const BoundRule& bound, const Resolved& resolved, const Reporter& reporter) {
    const Ruleset& ruleset = resolved.ruleset;
    Diagnostic* failed = nullptr;
    for_each_meeting(bound, [&](const Meeting& meeting) {
        for_each_pair(meeting, [&](HandId a, HandId b) {
            if (!meeting.sure() || !resolved.knows(a, b)) {
                return;
            }
            const bool holds = relation_of(ruleset)(a, b) == meeting.outcome;
            if (holds &&
                (meeting.verb.empty() || fold(meeting.verb) == fold(verb_for(ruleset, a, b)))) {
                return;
            }
            if (failed == nullptr) {
                failed = &reporter.add(
                    Code::expectation_failed, span_of_claim(bound, meeting),
                    {fmt::format(
                         "expected {}, but {}",
                         holds ? "the verb " + backquoted(meeting.verb)
                               : "that " + state_outcome(ruleset.hands, a, b, meeting.outcome),
                         describe_pair(ruleset, a, b)),
                     "expected here", "change the rule, or the expectation"});
            }
            add_witness(*failed, ruleset, a, b);
        });
    });
    if (failed != nullptr && failed->pair_count > 1) {
        failed->details = {"not as expected: " + list_pairs(*failed)};
    }
}

void expect_balanced(const Ruleset& ruleset, Span span, const Reporter& reporter) {
    const std::vector<HandRecord> records = hand_records(relation_of(ruleset));
    std::vector<std::string> uneven;
    std::vector<Note> notes;
    for (const HandId hand : relation_of(ruleset).hands()) {
        const HandRecord& record = records[index(hand)];
        if (record.wins == record.losses) {
            continue;
        }
        uneven.push_back(fmt::format("{} wins {} and loses {}", printable(ruleset.hands[hand].name),
                                     record.wins, record.losses));
        if (notes.empty()) {
            notes.push_back({uneven.back(), ruleset.hands[hand].place});
        }
    }
    if (uneven.empty()) {
        return;
    }
    Diagnostic& failed =
        reporter.add(Code::expectation_failed, span,
                     {"expected a balanced game, but " + uneven.front(),
                      "every hand should win as often as it loses",
                      ruleset.hands.size() % 2 == 0 && is_decisive(relation_of(ruleset))
                          ? "an even number of hands needs draws to be balanced"
                          : "`janken analyze` shows every hand's record"});
    failed.notes = std::move(notes);
    const std::size_t shown = std::min<std::size_t>(uneven.size(), 6);
    failed.details = {fmt::format("{}: {}{}", count_of(uneven.size(), "unbalanced hand"),
                                  join(std::span(uneven).first(shown), "; "),
                                  shown < uneven.size() ? "; ..." : "")};
}

void expect_decisive(const Ruleset& ruleset, Span span, const Reporter& reporter) {
    if (is_decisive(relation_of(ruleset))) {
        return;
    }
    Diagnostic& failed = reporter.add(
        Code::expectation_failed, span,
        {"", "different hands should never draw", "give each of these pairs a winner"});
    for (const HandId a : relation_of(ruleset).hands()) {
        for (const HandId b : relation_of(ruleset).hands()) {
            if (a < b && relation_of(ruleset)(a, b) == Outcome::draw) {
                add_witness(failed, ruleset, a, b);
            }
        }
    }
    failed.message =
        "expected a decisive game, but " + count_of(failed.pair_count, "pair draws", "pairs draw");
    failed.details = {"drawn: " + list_pairs(failed)};
}

void expect_cyclic(const Ruleset& ruleset, Span span, const Reporter& reporter) {
    const auto groups = cycle_groups(relation_of(ruleset));
    if (groups.size() == 1) {
        return;
    }
    const std::vector<HandId>& top = groups.front();
    std::vector<HandId> rest;
    for (auto group = groups.begin() + 1; group != groups.end(); ++group) {
        rest.insert(rest.end(), group->begin(), group->end());
    }
    const std::string names = printable(list_of(names_of(ruleset.hands, top), "or", 6));
    Diagnostic& failed =
        reporter.add(Code::expectation_failed, span,
                     {"expected a cyclic game, but no chain of wins leads back to " + names,
                      "wins should lead from every hand to every other",
                      fmt::format("let {} beat {}", printable(ruleset.hands[rest.back()].name),
                                  printable(ruleset.hands[top.front()].name))});
    failed.notes = {
        {top.size() == 1 ? "nothing beats this hand" : "only its own group beats this hand",
         ruleset.hands[top.front()].place}};
    failed.details = {"cut off from there: " + list_hands(ruleset.hands, rest)};
}

void expect_acyclic(const Ruleset& ruleset, Span span, const Reporter& reporter) {
    std::vector<HandId> shortest;
    for (const std::vector<HandId>& group : cycle_groups(relation_of(ruleset))) {
        std::vector<HandId> cycle = shortest_cycle(relation_of(ruleset), group);
        if (!cycle.empty() && (shortest.empty() || cycle.size() < shortest.size())) {
            shortest = std::move(cycle);
        }
    }
    if (shortest.empty()) {
        return;
    }
    Diagnostic& failed = reporter.add(
        Code::expectation_failed, span,
        {fmt::format("expected no cycle, but {} form one", list_hands(ruleset.hands, shortest, 6)),
         "no chain of wins should return to its start",
         "turn one of these wins round, or make it a draw"});
    for (std::size_t i = 0; i < shortest.size(); ++i) {
        const HandId a = shortest[i];
        const HandId b = shortest[(i + 1) % shortest.size()];
        add_pair(failed, ruleset.hands[a].name, ruleset.hands[b].name);
        failed.notes.push_back(rule_behind(ruleset, a, b));
    }
    shortest.push_back(shortest.front());
    failed.details = {"cycle: " +
                      shorten(printable(join(names_of(ruleset.hands, shortest), " -> ")), 400)};
}

}  // namespace

void check_expectations(const Document& document, const Resolved& resolved,
                        const Reporter& reporter) {
    for (const BoundRule& rule : resolved.expected_rules) {
        expect_rule(rule, resolved, reporter);
    }
    if (resolved.doubts.any) {
        return;  // The properties are of the whole game.
    }
    constexpr std::array checks{expect_balanced, expect_decisive, expect_cyclic, expect_acyclic};
    std::array<bool, checks.size()> done{};
    for (const ExpectedProperty& expected : document.expected_properties) {
        const auto which = static_cast<std::size_t>(expected.property);
        if (!std::exchange(done.at(which), true)) {
            checks.at(which)(resolved.ruleset, expected.span, reporter);
        }
    }
}

}  // namespace janken
