#include "janken/check/expectations.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "janken/analysis/cycles.hpp"
#include "janken/analysis/open_meetings.hpp"
#include "janken/analysis/reversals.hpp"
#include "janken/analysis/strength.hpp"
#include "janken/format/keys.hpp"
#include "janken/resolve/cells/contradictions.hpp"
#include "janken/resolve/cells/gaps.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

Diagnostic& report_failure(const Reporter& reporter, Span span, Wording wording) {
    wording.help += "; or, if the game is as you meant, delete the expectation";
    return reporter.add(Code::expectation_failed, span, std::move(wording));
}

Note rule_behind(const Ruleset& ruleset, HandId a, HandId b) {
    const Place place = place_of_cell(ruleset, a, b);
    return {describe_pair(ruleset, a, b), place.source ? place : ruleset.hands[a].place};
}

std::string list_witnesses(const Diagnostic& failed, const Ruleset& ruleset) {
    return list_pairs(failed, ruleset.seats().has_sides());
}

/// A number as the file would write it.
std::string state_number(const Ruleset& ruleset, Points number) {
    return Filler{number, ruleset.is_percent}.text();
}

/// "3 to 0", or "56% to 40%".
std::string state_points(const Ruleset& ruleset, HandId a, HandId b) {
    const PointPair points = ruleset.matchups.cell(a, b).points;
    return state_number(ruleset, points[0]) + " to " + state_number(ruleset, points[1]);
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
                failed = &report_failure(
                    reporter, span_of_claim(bound, claim),
                    {fmt::format("expected {}, but {}",
                                 holds ? "the verb " + backquoted(claim.verb)
                                       : "that " + state_outcome(ruleset.hands, a, b, outcome),
                                 describe_pair(ruleset, a, b)),
                     "expected here", "change the rule"});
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
    const std::vector<std::size_t> open = open_meetings(ruleset).by_hand[0];
    const std::vector<HandRecord> records = hand_records(matchups, Seat::first);
    const std::vector<PointTotal> gains = net_gains(matchups, Seat::first);
    std::vector<std::string> uneven;
    std::vector<Note> notes;
    for (const HandId hand : matchups.hands()) {
        const HandRecord& record = records[index(hand)];
        // An open pair can make up for one win or loss, or for any number of points.
        const std::size_t lead =
            std::max(record.wins, record.losses) - std::min(record.wins, record.losses);
        if (matchups.has_numbers() ? gains[index(hand)] == PointTotal{} || open[index(hand)] > 0
                                   : lead <= open[index(hand)]) {
            continue;
        }
        const std::string name = printable(ruleset.hands[hand].name);
        uneven.push_back(
            matchups.has_numbers()
                ? fmt::format("{} nets {}", name, to_string(gains[index(hand)]))
                : fmt::format("{} wins {} and loses {}", name, record.wins, record.losses));
        if (open[index(hand)] > 0) {
            uneven.back() +=
                fmt::format(", with only {} open", count_of(open[index(hand)], "pair"));
        }
        if (notes.empty()) {
            notes.push_back({uneven.back(), ruleset.hands[hand].place});
        }
    }
    if (uneven.empty()) {
        return;
    }
    Diagnostic& failed = report_failure(
        reporter, span,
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
    if (is_decisive(matchups) || !has_decided_draw(ruleset)) {
        return;
    }
    Diagnostic& failed = report_failure(
        reporter, span,
        {"", "different hands should never draw", "give each of these pairs a winner"});
    for (const auto [a, b] : ruleset.meetings()) {
        if (a != b && matchups.result(a, b) == Outcome::draw && is_decided(ruleset, a, b)) {
            add_witness(failed, ruleset, a, b);
        }
    }
    const std::string noun(ruleset.seats().meeting_noun());
    failed.message = "expected a decisive game, but " +
                     count_of(failed.pair_count, noun + " draws", noun + "s draw");
    failed.details = {"drawn: " + list_witnesses(failed, ruleset)};
    point_to_balance(failed, matchups);
}

/// By hand: whether a chain of this outcome leads there from `start`. An open pair may be either.
std::vector<bool> within_reach(const Ruleset& ruleset, HandId start, Outcome outcome) {
    std::vector<bool> is_reached(ruleset.hands.size());
    is_reached[index(start)] = true;
    std::vector<HandId> queue{start};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const HandId hand : ruleset.matchups.hands()) {
            if (!is_reached[index(hand)] &&
                (ruleset.matchups.result(queue[next], hand) == outcome ||
                 !is_decided(ruleset, queue[next], hand))) {
                is_reached[index(hand)] = true;
                queue.push_back(hand);
            }
        }
    }
    return is_reached;
}

void expect_cyclic(const Ruleset& ruleset, Span span, const Reporter& reporter) {
    const auto groups = cycle_groups(relation_of(ruleset));
    if (groups.size() == 1) {
        return;
    }
    // The top is some hands that none of the rest beats, or may yet beat.
    const HandId start = groups.front().front();
    std::vector<bool> is_top = within_reach(ruleset, start, Outcome::loss);
    if (!ranges::contains(is_top, false)) {
        is_top = within_reach(ruleset, start, Outcome::win);
        is_top.flip();
    }
    std::vector<HandId> top;
    std::vector<HandId> rest;
    for (const std::vector<HandId>& group : groups) {
        for (const HandId hand : group) {
            (is_top[index(hand)] ? top : rest).push_back(hand);
        }
    }
    if (top.empty()) {
        return;
    }
    const std::string names = printable(list_of(names_of(ruleset.hands, top), "or", 6));
    Diagnostic& failed =
        report_failure(reporter, span,
                       {"expected a cyclic game, but no chain of wins leads back to " + names,
                        "wins should lead from every hand to every other",
                        fmt::format("let {} beat {}", printable(ruleset.hands[rest.back()].name),
                                    printable(ruleset.hands[top.front()].name))});
    failed.notes = {
        {top.size() == 1 ? "nothing beats this hand" : "only its own group beats this hand",
         ruleset.hands[top.front()].place}};
    failed.details = {"cut off from there: " + list_hands(ruleset.hands, rest)};
}

std::string advise_on_reversals(const Reversals& reversals) {
    const std::size_t count = reversals.wins.size();
    if (count == 1) {
        return "turn this win round, which ends every cycle";
    }
    return fmt::format("turn these {} wins round, {}", with_commas(count),
                       reversals.is_fewest
                           ? "the fewest that end every cycle"
                           : fmt::format("which ends every cycle, though with more than {} hands "
                                         "on cycles together, fewer may do",
                                         most_exactly_ranked));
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
    const Reversals reversals = fewest_reversals(relation_of(ruleset));
    Diagnostic& failed = report_failure(
        reporter, span,
        {fmt::format("expected no cycle, but {} form one", list_hands(ruleset.hands, shortest, 6)),
         "no chain of wins should return to its start", advise_on_reversals(reversals)});
    constexpr std::size_t most_noted = 100;
    std::vector<std::string> wins;
    for (const auto& [winner, loser] : reversals.wins) {
        add_pair(failed, ruleset.hands[winner].name, ruleset.hands[loser].name);
        if (failed.pair_count <= most_noted) {
            Note& note = failed.notes.emplace_back(rule_behind(ruleset, winner, loser));
            wins.push_back(note.message);
            note.message += "; turn this round";
        }
    }
    shortest.push_back(shortest.front());
    for (std::size_t i = 1; i < shortest.size() && failed.notes.size() < most_noted; ++i) {
        if (!ranges::contains(reversals.wins, HandPair(shortest[i - 1], shortest[i]))) {
            failed.notes.push_back(rule_behind(ruleset, shortest[i - 1], shortest[i]));
        }
    }
    const std::size_t shown = std::min<std::size_t>(wins.size(), 12);
    failed.details = {
        "cycle: " + shorten(printable(join(names_of(ruleset.hands, shortest), " -> ")), 400),
        fmt::format("to turn round: {}{}", join(std::span(wins).first(shown), "; "),
                    shown < reversals.wins.size() ? "; ..." : "")};
}

Points sum_of_points(const Ruleset& ruleset, HandId a, HandId b) {
    const PointPair points = ruleset.matchups.cell(a, b).points;
    return points[0] + points[1];
}

/// Whether some pair of a chart adds up to less than the whole: 100%, or a hand against itself.
bool may_leave_out_ties(const Ruleset& ruleset) {
    for (const auto [a, b] : ruleset.meetings()) {
        if (ruleset.scoring == Scoring::chart && is_decided(ruleset, a, b) &&
            sum_of_points(ruleset, a, b) <
                (ruleset.is_percent ? whole_points(1) : sum_of_points(ruleset, a, a))) {
            return true;
        }
    }
    return false;
}

void expect_constant_sum(const Ruleset& ruleset, Span span, const Reporter& reporter) {
    std::map<Points, std::size_t> counts;
    for (const auto [a, b] : ruleset.meetings()) {
        // Sums are counted by cell, and without sides two hands have one meeting for two cells.
        if (is_decided(ruleset, a, b)) {
            counts[sum_of_points(ruleset, a, b)] += a == b || ruleset.seats().has_sides() ? 1U : 2U;
        }
    }
    if (counts.size() <= 1) {
        return;
    }
    const Points usual = ranges::max_element(counts, [](const auto& a, const auto& b) {
                             return a.second < b.second;
                         })->first;
    const std::string sum = state_number(ruleset, usual);
    Diagnostic& failed = report_failure(
        reporter, span,
        {"", "both players' points should add up to " + sum + " everywhere",
         may_leave_out_ties(ruleset)
             ? "correct these numbers; win rates that leave out ties add up to too little, so "
               "count a tie as half a win for each hand"
             : "correct these numbers; a hand against itself gets half of the sum"});
    for (const auto [a, b] : ruleset.meetings()) {
        if (!is_decided(ruleset, a, b) || sum_of_points(ruleset, a, b) == usual) {
            continue;
        }
        add_witness(failed, ruleset, a, b);
        if (failed.pair_count <= 3) {
            failed.notes.back().message =
                printable(fmt::format("{} against {} is {}", ruleset.hands[a].name,
                                      ruleset.hands[b].name, state_points(ruleset, a, b)));
        }
    }
    failed.message =
        fmt::format("expected a constant sum of {}, but {}", sum, failed.notes.front().message);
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
                        : fmt::format(", for {} in place of {}", state_points(ruleset, a, b),
                                      state_points(parent, a, b));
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
        Diagnostic& changed = report_failure(
            reporter, span,
            {"expected the parent's game to stay, but " +
                 count_of(failed.pair_count, now.seats().meeting_noun()) + " changed",
             "nothing that the parent decides should change", "take out what changes them"});
        changed.details = {"changed: " + list_witnesses(failed, ruleset)};
        changed.notes = std::move(failed.notes);
        changed.pairs = std::move(failed.pairs);
        changed.pair_count = failed.pair_count;
    }
}

/// Whether every decided cell can be trusted: no error but a gap has touched the game.
bool has_sound_cells(const Resolved& resolved, const Diagnostics& found) {
    return !resolved.taint.covers_game() || ranges::all_of(found, [](const Diagnostic& one) {
        return !is_error(one) || one.code == Code::gap || one.code == Code::expectation_failed;
    });
}

/// In a draft, a property fails only if no way to decide the open pairs could give it.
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
    } else if (has_sound_cells(resolved, reporter.found)) {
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
