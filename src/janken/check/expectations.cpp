#include "janken/check/expectations.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "janken/analysis/cycles.hpp"
#include "janken/analysis/strength.hpp"
#include "janken/format/keys.hpp"
#include "janken/resolve/contradictions.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

Note rule_behind(const Ruleset& ruleset, HandId a, HandId b) {
    const Place place = place_of_cell(ruleset, a, b);
    return {describe_pair(ruleset, a, b), place.source ? place : ruleset.hands[a].place};
}

std::string list_witnesses(const Diagnostic& failed, const Ruleset& ruleset) {
    return list_pairs(failed, ruleset.seats().has_sides());
}

/// "3 to 0".
std::string state_points(const Cell& cell) {
    return to_string(cell.points[0]) + " to " + to_string(cell.points[1]);
}

void point_to_balance(Diagnostic& failed, const Matchups& matchups) {
    if (matchups.is_plain()) {
        failed.details.emplace_back(
            "note: `janken balance` finds the fewest changes that are fair");
    }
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
    for_each_claim(bound, [&](const Claim& claim) {
        for_each_cell(bound, claim, ruleset.seats(), [&](HandId a, HandId b, Outcome outcome) {
            if (claim.is_tainted() || !resolved.knows(a, b)) {
                return;
            }
            const bool holds = ruleset.matchups.result(a, b) == outcome;
            if (holds &&
                (claim.verb.empty() || fold(claim.verb) == fold(verb_for(ruleset, a, b)))) {
                return;
            }
            if (failed == nullptr) {
                failed = &reporter.add(
                    Code::expectation_failed, span_of_claim(bound, claim),
                    {fmt::format("expected {}, but {}",
                                 holds ? "the verb " + backquoted(claim.verb)
                                       : "that " + state_outcome(ruleset.hands, a, b, outcome),
                                 describe_pair(ruleset, a, b)),
                     "expected here", "change the rule, or the expectation"});
            }
            add_witness(*failed, ruleset, a, b);
        });
    });
    if (failed != nullptr && failed->pair_count > 1) {
        failed->details = {"not as expected: " + list_witnesses(*failed, ruleset)};
    }
}

void expect_balanced(const Ruleset& ruleset, Span span, const Reporter& reporter) {
    const Matchups& matchups = ruleset.matchups;
    if (is_balanced(matchups)) {
        return;
    }
    const std::vector<HandRecord> records = hand_records(matchups, Seat::first);
    const std::vector<PointTotal> gains = net_gains(matchups, Seat::first);
    std::vector<std::string> uneven;
    std::vector<Note> notes;
    for (const HandId hand : matchups.hands()) {
        const HandRecord& record = records[index(hand)];
        if (gains[index(hand)] == PointTotal{}) {
            continue;
        }
        const std::string name = printable(ruleset.hands[hand].name);
        uneven.push_back(
            matchups.has_numbers()
                ? fmt::format("{} nets {}", name, to_string(gains[index(hand)]))
                : fmt::format("{} wins {} and loses {}", name, record.wins, record.losses));
        if (notes.empty()) {
            notes.push_back({uneven.back(), ruleset.hands[hand].place});
        }
    }
    Diagnostic& failed = reporter.add(
        Code::expectation_failed, span,
        {"expected a balanced game, but " + uneven.front(),
         matchups.has_numbers() ? "each hand's differences in points should add up to 0"
                                : "every hand should win as often as it loses",
         matchups.size() % 2 == 0 && !matchups.has_numbers() && is_decisive(matchups)
             ? "an even number of hands needs draws to be balanced"
             : "`janken analyze` shows every hand's record"});
    failed.notes = std::move(notes);
    const std::size_t shown = std::min<std::size_t>(uneven.size(), 6);
    failed.details = {fmt::format("{}: {}{}", count_of(uneven.size(), "unbalanced hand"),
                                  join(std::span(uneven).first(shown), "; "),
                                  shown < uneven.size() ? "; ..." : "")};
    point_to_balance(failed, matchups);
}

void expect_decisive(const Ruleset& ruleset, Span span, const Reporter& reporter) {
    const Matchups& matchups = ruleset.matchups;
    if (is_decisive(matchups)) {
        return;
    }
    Diagnostic& failed = reporter.add(
        Code::expectation_failed, span,
        {"", "different hands should never draw", "give each of these pairs a winner"});
    for (const auto [a, b] : ruleset.meetings()) {
        if (a != b && matchups.result(a, b) == Outcome::draw) {
            add_witness(failed, ruleset, a, b);
        }
    }
    const std::string noun(ruleset.seats().meeting_noun());
    failed.message = "expected a decisive game, but " +
                     count_of(failed.pair_count, noun + " draws", noun + "s draw");
    failed.details = {"drawn: " + list_witnesses(failed, ruleset)};
    point_to_balance(failed, matchups);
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

void expect_constant_sum(const Ruleset& ruleset, Span span, const Reporter& reporter) {
    const Matchups& matchups = ruleset.matchups;
    const auto sum_at = [&](HandId a, HandId b) {
        const PointPair points = matchups.cell(a, b).points;
        return points[0] + points[1];
    };
    std::map<Points, std::size_t> counts;
    for (const auto [a, b] : ruleset.meetings()) {
        // Sums are counted by cell, and without sides two hands have one meeting for two cells.
        counts[sum_at(a, b)] += a == b || ruleset.seats().has_sides() ? 1U : 2U;
    }
    if (counts.size() == 1) {
        return;
    }
    const Points usual = ranges::max_element(counts, [](const auto& a, const auto& b) {
                             return a.second < b.second;
                         })->first;
    Diagnostic& failed = reporter.add(
        Code::expectation_failed, span,
        {"", "both players' points should add up to " + to_string(usual) + " everywhere",
         "correct these numbers; a hand against itself gets half of the sum"});
    for (const auto [a, b] : ruleset.meetings()) {
        if (sum_at(a, b) == usual) {
            continue;
        }
        add_witness(failed, ruleset, a, b);
        if (failed.pair_count <= 3) {
            failed.notes.back().message =
                printable(fmt::format("{} against {} is {}", ruleset.hands[a].name,
                                      ruleset.hands[b].name, state_points(matchups.cell(a, b))));
        }
    }
    failed.message = fmt::format("expected a constant sum of {}, but {}", to_string(usual),
                                 failed.notes.front().message);
    failed.details = {"another sum: " + list_witnesses(failed, ruleset)};
}

void expect_parent(const Ruleset& parent, const Resolved& resolved, Span span,
                   const Reporter& reporter) {
    const Ruleset& ruleset = resolved.ruleset;
    const Matchups& now = ruleset.matchups;
    Diagnostic failed{};
    const auto compare = [&](HandId a, HandId b) {
        const Cell old = parent.matchups.cell(a, b);
        if (!now.can_meet(a, b)) {
            add_pair(failed, ruleset.hands[a].name, ruleset.hands[b].name);
        } else if (resolved.knows(a, b) && now.cell(a, b) != old) {
            add_witness(failed, ruleset, a, b);
            if (failed.pair_count <= 3) {
                failed.notes.back().message +=
                    now.result(a, b) != old.result
                        ? ", where in the parent " + describe_pair(parent, a, b)
                        : fmt::format(", for {} in place of {}", state_points(now.cell(a, b)),
                                      state_points(old));
            }
        }
    };
    // A child may give sides to a game without them, and then both cells of each pair count.
    for (const HandId a : parent.matchups.hands_of(Seat::first)) {
        for (const HandId b : parent.matchups.hands_of(Seat::second)) {
            if (a <= b || now.seats().has_sides()) {
                compare(a, b);
            }
        }
    }
    if (failed.pair_count > 0) {
        Diagnostic& changed =
            reporter.add(Code::expectation_failed, span,
                         {"expected the parent's game to stay, but " +
                              count_of(failed.pair_count, now.seats().meeting_noun()) + " changed",
                          "nothing that the parent decides should change",
                          "take out what changes them, or the expectation"});
        changed.details = {"changed: " + list_witnesses(failed, ruleset)};
        changed.notes = std::move(failed.notes);
        changed.pairs = std::move(failed.pairs);
        changed.pair_count = failed.pair_count;
    }
}

void expect_property(const ExpectedProperty& expected, const Resolved& resolved,
                     const Ruleset* parent, const Reporter& reporter) {
    constexpr std::array checks{expect_balanced, expect_decisive, expect_cyclic, expect_acyclic,
                                expect_constant_sum};
    const auto [property, span] = expected;
    const auto which = static_cast<std::size_t>(property);
    if (property == Property::keeps_parent && parent == nullptr) {
        reporter.add(Code::bad_value, span,
                     {"`keeps-parent` needs `extends`", "", "name the parent, or delete it"});
    } else if (property == Property::keeps_parent) {
        expect_parent(*parent, resolved, span, reporter);
    } else if (resolved.ruleset.seats().has_sides() && property != Property::decisive &&
               property != Property::constant_sum) {
        reporter.add(Code::bad_value, span,
                     {backquoted(keys_within(Within::expect)[which]) +
                          " needs one list of hands, and this game has sides",
                      "", "delete it; `janken analyze` says what each side gains"});
    } else if (!resolved.taint.covers_game()) {  // The other properties need the whole game.
        checks.at(which)(resolved.ruleset, span, reporter);
    }
}

}  // namespace

void check_expectations(const Document& document, const Resolved& resolved, const Ruleset* parent,
                        const Reporter& reporter) {
    for (const BoundRule& rule : resolved.expected_rules) {
        expect_rule(rule, resolved, reporter);
    }
    std::set<Property> done;
    for (const ExpectedProperty& expected : document.expected_properties) {
        if (done.insert(expected.property).second) {
            expect_property(expected, resolved, parent, reporter);
        }
    }
}

}  // namespace janken
