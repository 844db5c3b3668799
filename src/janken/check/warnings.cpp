#include "janken/check/warnings.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "janken/analysis/cycles.hpp"
#include "janken/analysis/strength.hpp"
#include "janken/check/classic.hpp"
#include "janken/check/notes.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

/// A cell in which `winner` beats `loser`, if it does so wherever they meet.
std::optional<HandPair> sure_win(const Subject& subject, HandId winner, HandId loser) {
    const Matchups& matchups = subject.ruleset.matchups;
    std::optional<HandPair> found;
    for (const auto& [a, b] : {HandPair(loser, winner), HandPair(winner, loser)}) {
        if (!matchups.can_meet(a, b)) {
            continue;
        }
        if (!subject.resolved.knows(a, b) ||
            matchups.result(a, b) != (a == winner ? Outcome::win : Outcome::loss)) {
            return std::nullopt;
        }
        found = {a, b};
    }
    return found;
}

/// The cells in which the hands of the classic game beat each other the wrong way round.
std::vector<HandPair> backward_cells(const Subject& subject) {
    std::vector<HandPair> cells;
    if (const auto hands = classic_hands(subject.ruleset.hands)) {
        for (std::size_t i = 0; i < 3; ++i) {
            if (const auto cell = sure_win(subject, hands->at(i), hands->at((i + 1) % 3))) {
                cells.push_back(*cell);
            }
        }
    }
    return cells;
}

/// A named pair is meant as it is written, but a list is easily typed in the order of the name.
void note_classic_changed(const Subject& subject, const std::vector<HandPair>& cells) {
    const Ruleset& ruleset = subject.ruleset;
    for (const auto& [a, b] : cells) {
        const Reason& reason = reason_for(ruleset, a, b);
        if (reason.kind == RuleKind::cycle || reason.kind == RuleKind::ladder) {
            warn(subject, Code::classic_changed, {{describe_pair(ruleset, a, b), reason.place}},
                 describe_pair(ruleset, a, b) + " here, unlike in the classic game",
                 "each hand of the list beats those after it, so put them in that order");
            return;
        }
    }
}

void warn_classic_reversed(const Subject& subject) {
    const Ruleset& ruleset = subject.ruleset;
    const std::vector<HandPair> cells = backward_cells(subject);
    if (cells.size() < 3) {
        note_classic_changed(subject, cells);
        return;
    }
    const auto told = [&](std::size_t i) {
        return describe_pair(ruleset, cells[i].first, cells[i].second);
    };
    const Reason& reason = reason_for(ruleset, cells[0].first, cells[0].second);
    std::string help = reason.kind == RuleKind::cycle
                           ? "in a cycle each hand beats the next, so turn the list round"
                           : "in `beats` the winner comes first";
    if (ruleset.scoring == Scoring::chart) {
        help = "in a chart each number is what the row's hand gets";
    }
    Diagnostic& warning =
        warn(subject, Code::classic_reversed, {{told(0), reason.place}},
             fmt::format("the classic game is backwards: {}, {} and {}", told(0), told(1), told(2)),
             help);
    for (const Rule& rule : subject.document.rules) {
        const bool is_the_cycle = subject.reporter.at(rule.keyword) == reason.place &&
                                  rule.kind == RuleKind::cycle &&
                                  subject.document.rules.size() == 1;
        std::size_t size = is_the_cycle ? rule.entries.size() : 0;
        if (size > 3 && rule.entries.front().text == rule.entries.back().text) {
            --size;
        }
        for (std::size_t i = 1; i < size; ++i) {
            warning.fix.push_back(
                {rule.entries[i].span,
                 std::string(text_of(*ruleset.source, rule.entries[size - i].span))});
        }
    }
}

void warn_idle_overrides(const Subject& subject) {
    std::vector<Note> places;
    for (const Rule* rule : subject.resolved.idle_overrides) {
        places.push_back({"the rules already say this", subject.reporter.at(rule->keyword)});
    }
    if (!places.empty()) {
        warn(subject, Code::idle_override, places,
             count_of(places.size(), "override changes", "overrides change") + " no pair",
             "delete it, or turn it round: the winner comes first");
    }
}

void warn_unused_tiers(const Subject& subject) {
    std::vector<Note> places;
    std::vector<std::string> names;
    for (const std::size_t unused : subject.resolved.unused_tiers) {
        const Tier& tier = subject.ruleset.tiers[unused];
        places.push_back({"never used", tier.place});
        names.push_back(backquoted(tier.name));
    }
    if (!places.empty()) {
        warn(subject, Code::unused_tier, places,
             fmt::format("no rule uses the {} {}", names.size() == 1 ? "tier" : "tiers",
                         list_of(names)),
             "use it in a rule, or delete it");
    }
}

/// Whether this file's `otherwise` drew every pair of these hands.
bool left_to_otherwise(const Ruleset& ruleset, const std::vector<HandId>& hands) {
    bool has_pairs = false;
    for (const HandId a : hands) {
        for (const HandId b : hands) {
            if (a == b || !ruleset.matchups.can_meet(a, b)) {
                continue;
            }
            if (&reason_for(ruleset, a, b) != &ruleset.reasons.back()) {
                return false;
            }
            has_pairs = true;
        }
    }
    return has_pairs;
}

/// Gives, by hand, whether it is in such a tier.
std::vector<bool> warn_undecided_tiers(const Subject& subject) {
    const Ruleset& ruleset = subject.ruleset;
    std::vector<bool> undecided(ruleset.hands.size());
    std::vector<Note> places;
    std::vector<std::string> names;
    for (const Tier& tier : ruleset.tiers) {
        if (ruleset.otherwise_count > 0 && left_to_otherwise(ruleset, tier.hands)) {
            places.push_back({"no rule decides between its hands", tier.place});
            names.push_back(backquoted(tier.name));
            for (const HandId hand : tier.hands) {
                undecided[index(hand)] = true;
            }
        }
    }
    if (!places.empty()) {
        warn(subject, Code::undecided_tier, places,
             "`otherwise` draws every pair within " + list_of(names),
             "give the tier a `cycle`, a `ladder` or a `draws` of its own")
            .notes.push_back({"drawn here", ruleset.reasons.back().place});
    }
    return undecided;
}

// With sides, a hand's strength is remarked on only if the same holds on each side that it is on.

std::span<const Seat> seats_that_differ(const Matchups& matchups) {
    return std::span(both_seats).first(matchups.has_sides() ? 2 : 1);
}

/// Whether a hand ever comes out ahead, or for a `sign` of -1 behind.
bool ever_gains(const Matchups& matchups, HandId hand, int sign) {
    const std::span<const Seat> seats = seats_that_differ(matchups);
    return ranges::any_of(seats, [&](Seat seat) {
        const std::vector<HandId>& others = matchups.hands_of(other(seat));
        return matchups.may_play(seat, hand) && ranges::any_of(others, [&](HandId opposed) {
                   return advantage(matchups.cell_for(seat, hand, opposed)).millionths * sign > 0;
               });
    });
}

void warn_extreme_hands(const Subject& subject) {
    const Hands& hands = subject.ruleset.hands;
    const Matchups& matchups = subject.ruleset.matchups;
    const auto warn_if_never = [&](int sign, Code code, const char* label, const char* message,
                                   const char* help) {
        std::vector<HandId> found;
        std::vector<Note> places;
        for (const HandId hand : matchups.hands()) {
            if (!ever_gains(matchups, hand, sign) && !is_allowed(subject, code, hand)) {
                found.push_back(hand);
                places.push_back({label, hands[hand].place});
            }
        }
        if (!found.empty()) {
            warn(subject, code, places, message + printable(list_of(names_of(hands, found), "or")),
                 help);
        }
    };
    if (subject.ruleset.scoring == Scoring::points) {
        warn_if_never(-1, Code::unbeatable_hand, "it never earns less than its opponent",
                      "nothing earns more than ", "let some hand earn more against it");
        warn_if_never(1, Code::useless_hand, "it never earns more than its opponent",
                      "nothing earns less than ", "let it earn more against some hand");
        return;
    }
    const bool is_ranking =
        !matchups.has_sides() && cycle_groups(*matchups.symmetric()).size() == hands.size();
    warn_if_never(-1, Code::unbeatable_hand, "it never loses", "nothing beats ",
                  is_ranking ? "let some hand beat it, or say with `expect: [acyclic]` that the "
                               "game is a plain ranking"
                             : "let some hand beat it");
    warn_if_never(1, Code::useless_hand, "it never wins", "nothing loses to ",
                  "let it beat some hand");
}

std::vector<Dominance> dominated_everywhere(const Matchups& matchups) {
    std::map<HandId, std::vector<HandId>> betters;
    for (const Seat seat : seats_that_differ(matchups)) {
        for (const Dominance& dominance : dominated_hands(matchups, seat)) {
            betters[dominance.hand].push_back(dominance.by);
        }
    }
    std::vector<Dominance> dominated;
    for (const auto& [hand, by] : betters) {
        if (by.size() == (matchups.has_sides() && matchups.can_meet(hand, hand) ? 2 : 1)) {
            dominated.push_back({hand, by.front()});
        }
    }
    return dominated;
}

void warn_dominated_hands(const Subject& subject) {
    const Hands& hands = subject.ruleset.hands;
    std::vector<Dominance> dominated = dominated_everywhere(subject.ruleset.matchups);
    std::erase_if(dominated, [&](const Dominance& dominance) {
        return is_allowed(subject, Code::dominated_hand, dominance.hand);
    });
    std::vector<HandId> found;
    std::vector<Note> places;
    for (const Dominance& dominance : dominated) {
        found.push_back(dominance.hand);
        places.push_back(
            {printable(hands[dominance.by].name) + " is never worse, and sometimes better",
             hands[dominance.hand].place});
    }
    if (found.empty()) {
        return;
    }
    Diagnostic& warning =
        warn(subject, Code::dominated_hand, places,
             list_hands(hands, found) + (found.size() == 1 ? " is dominated" : " are dominated"),
             subject.ruleset.matchups.has_numbers()
                 ? "let it outdo the better hand against some opponent"
                 : "give it a win or a draw that the better hand lacks");
    for (const Dominance& dominance : dominated) {
        add_pair(warning, hands[dominance.hand].name, hands[dominance.by].name);
    }
}

std::vector<std::vector<HandId>> twins_everywhere(const Matchups& matchups) {
    // By hand and seat: the first of its twins, itself if it has none, or none off that side.
    std::vector<std::array<std::optional<HandId>, 2>> kinds(matchups.size());
    for (const Seat seat : seats_that_differ(matchups)) {
        for (const HandId hand : matchups.hands_of(seat)) {
            kinds[index(hand)].at(index(seat)) = hand;
        }
        for (const std::vector<HandId>& twins : twin_groups(matchups, seat)) {
            for (const HandId twin : twins) {
                kinds[index(twin)].at(index(seat)) = twins.front();
            }
        }
    }
    std::map<std::array<std::optional<HandId>, 2>, std::vector<HandId>> by_kind;
    for (const HandId hand : matchups.hands()) {
        by_kind[kinds[index(hand)]].push_back(hand);
    }
    std::vector<std::vector<HandId>> groups;
    for (auto& [kind, hands] : by_kind) {
        if (hands.size() > 1) {
            groups.push_back(std::move(hands));
        }
    }
    return groups;
}

/// Twins in an undecided tier have been warned of, with their cause.
void warn_twin_hands(const Subject& subject, const std::vector<bool>& in_undecided_tier) {
    const Hands& hands = subject.ruleset.hands;
    std::vector<std::string> groups;
    std::vector<Note> places;
    for (const std::vector<HandId>& twins : twins_everywhere(subject.ruleset.matchups)) {
        const auto excused = ranges::count_if(twins, [&](HandId twin) {
            return is_allowed(subject, Code::twin_hands, twin) || in_undecided_tier[index(twin)];
        });
        if (static_cast<std::size_t>(excused) == twins.size()) {
            continue;
        }
        groups.push_back(list_hands(hands, twins, 6));
        places.push_back({"just like " + printable(hands[twins[0]].name), hands[twins[1]].place});
    }
    if (groups.empty()) {
        return;
    }
    Diagnostic& warning =
        warn(subject, Code::twin_hands, places, groups.front() + " fare alike against every hand",
             "make one an alias of the other, or let them differ");
    for (std::size_t i = 1; i < std::min<std::size_t>(groups.size(), 6); ++i) {
        warning.details.push_back("so do: " + groups[i]);
    }
    if (groups.size() > 6) {
        warning.details.push_back("so do: " + count_of(groups.size() - 6, "more group"));
    }
}

bool has_code(const Diagnostics& diagnostics, Code code) {
    return ranges::any_of(diagnostics,
                          [&](const Diagnostic& diagnostic) { return diagnostic.code == code; });
}

void warn_unused_allowances(const Subject& subject) {
    for (std::size_t i = 0; i < subject.document.allowances.size(); ++i) {
        const auto& [code, span, hand] = subject.document.allowances[i];
        const bool is_used = hand ? static_cast<bool>(subject.used_allowances[i])
                                  : has_code(subject.reporter.found, code);
        if (code != Code::unused_allow && !is_used) {
            subject.reporter.add(
                Code::unused_allow, span,
                {fmt::format("`{}` is allowed, but {} has no such warning", entry_of(code).name,
                             hand ? backquoted(hand->text) : "the file"),
                 "", "delete it, so that it cannot hide a later mistake"});
        }
    }
}

bool is_silenced(Code code, Warnings which, const Document& document) {
    if (which == Warnings::none || (which == Warnings::urgent && !entry_of(code).is_urgent)) {
        return true;
    }
    return ranges::any_of(
               document.allowances,
               [&](const Allowance& allowed) { return allowed.code == code && !allowed.hand; }) ||
           (expects(document, Property::acyclic) &&
            (code == Code::unbeatable_hand || code == Code::useless_hand ||
             code == Code::dominated_hand));
}

}  // namespace

void add_warnings(Warnings which, const Document& document, const Resolved& resolved,
                  const Reporter& reporter) {
    // Earlier stages report what only they can see, and it is allowed or left out here.
    Diagnostics& found = reporter.found;
    const auto earlier = std::stable_partition(found.begin(), found.end(), [&](const auto& one) {
        return is_error(one) || one.place.source != reporter.source;
    });
    Diagnostics warnings(std::make_move_iterator(earlier), std::make_move_iterator(found.end()));
    found.erase(earlier, found.end());

    const Reporter warner{reporter.source, warnings};
    std::vector<bool> used_allowances(document.allowances.size());
    const Subject subject{document, resolved, resolved.ruleset, warner, used_allowances};
    if (which != Warnings::none) {
        warn_classic_reversed(subject);
        note_numbers_as_verbs(subject);
        note_uneven_rates(subject);
    }
    if (which == Warnings::all) {
        warn_idle_overrides(subject);
        warn_unused_tiers(subject);
    }
    // The rest judge the game as a whole, which a file with errors has yet to settle.
    if (which == Warnings::all && !has_errors(found)) {
        warn_extreme_hands(subject);
        warn_dominated_hands(subject);
        warn_twin_hands(subject, warn_undecided_tiers(subject));
        note_missing_labels(subject);
        warn_unused_allowances(subject);
    }
    for (Diagnostic& warning : warnings) {
        if (is_silenced(warning.code, which, document)) {
            continue;
        }
        if (warning.code != Code::unused_allow) {
            warning.help += fmt::format("; or, if it is meant, add `{}` to `allow`",
                                        entry_of(warning.code).name);
        }
        found.push_back(std::move(warning));
    }
}

}  // namespace janken
