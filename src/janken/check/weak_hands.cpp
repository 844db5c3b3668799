// Warnings about the finished game: hands that never lose, never win, are dominated or are twins.
// With sides, a hand gets a warning only if the same holds on each side that it is on.
#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "janken/analysis/cycles.hpp"
#include "janken/analysis/strength.hpp"
#include "janken/check/subject.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

/// Whether a hand ever comes out ahead, or for a `sign` of -1 behind.
bool ever_gains(const Matchups& matchups, HandId hand, int sign) {
    return ranges::any_of(matchups.seats().distinct(), [&](Seat seat) {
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
        !matchups.seats().has_sides() && cycle_groups(*matchups.symmetric()).size() == hands.size();
    warn_if_never(-1, Code::unbeatable_hand, "it never loses", "nothing beats ",
                  is_ranking ? "let some hand beat it, or say with `expect: [acyclic]` that the "
                               "game is a plain ranking"
                             : "let some hand beat it");
    warn_if_never(1, Code::useless_hand, "it never wins", "nothing loses to ",
                  "let it beat some hand");
}

std::vector<Dominance> dominated_everywhere(const Matchups& matchups) {
    std::map<HandId, std::vector<HandId>> betters;
    for (const Seat seat : matchups.seats().distinct()) {
        for (const Dominance& dominance : dominated_hands(matchups, seat)) {
            betters[dominance.hand].push_back(dominance.by);
        }
    }
    std::vector<Dominance> dominated;
    for (const auto& [hand, by] : betters) {
        if (by.size() == (matchups.seats().has_sides() && matchups.can_meet(hand, hand) ? 2 : 1)) {
            dominated.push_back({hand, by.front()});
        }
    }
    return dominated;
}

void warn_dominated_hands(const Subject& subject) {
    const Hands& hands = subject.ruleset.hands;
    std::vector<Dominance> dominated = dominated_everywhere(subject.ruleset.matchups);
    std::erase_if(dominated, [&](const Dominance& dominance) {
        // A compound is often better than its parts, and a roster is not meant to be even.
        return is_compound(hands[dominance.hand]) || is_compound(hands[dominance.by]) ||
               is_allowed(subject, Code::dominated_hand, dominance.hand);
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

/// Warns of tiers that only `otherwise` decides, and returns by hand whether it is in one.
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

std::vector<std::vector<HandId>> twins_everywhere(const Matchups& matchups) {
    // By hand and seat: the first hand of its group of twins, or nothing if it is not on that side.
    std::vector<std::array<std::optional<HandId>, 2>> kinds(matchups.size());
    for (const Seat seat : matchups.seats().distinct()) {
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

/// Leaves out the twins in an undecided tier, since that tier has a warning of its own.
void warn_twin_hands(const Subject& subject, const std::vector<bool>& in_undecided_tier) {
    const Hands& hands = subject.ruleset.hands;
    std::vector<std::string> groups;
    std::vector<Note> places;
    for (std::vector<HandId>& twins : twins_everywhere(subject.ruleset.matchups)) {
        std::erase_if(twins, [&](HandId twin) { return is_compound(hands[twin]); });
        if (twins.size() < 2) {
            continue;
        }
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

}  // namespace

void warn_weak_hands(const Subject& subject) {
    warn_extreme_hands(subject);
    warn_dominated_hands(subject);
    warn_twin_hands(subject, warn_undecided_tiers(subject));
}

}  // namespace janken
