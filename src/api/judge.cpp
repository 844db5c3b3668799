#include "api/judge.hpp"

#include <fmt/format.h>

#include "janken/diag/diagnostic.hpp"
#include "janken/diag/failure.hpp"
#include "janken/judge/throw.hpp"
#include "janken/text/prose.hpp"

namespace janken {
namespace {

std::vector<HandId> thrown_hands(const Ruleset& ruleset, std::span<const std::string> spellings) {
    if (const auto why = why_only_two_play(ruleset); why && spellings.size() > 2) {
        throw Failure(Blame::call, fmt::format("this game is for two players, not {}: {}",
                                               with_commas(spellings.size()), *why));
    }
    std::vector<HandId> hands;
    for (const std::string& spelling : spellings) {
        const std::optional<HandId> hand = find_hand(ruleset.hands, spelling);
        const Seat seat = hands.empty() ? Seat::first : Seat::second;
        if (!hand) {
            throw Failure(Blame::input, not_a_hand(ruleset.hands, spelling));
        }
        if (!ruleset.matchups.may_play(seat, *hand)) {
            throw Failure(Blame::input, not_on_side(ruleset, seat, *hand));
        }
        hands.push_back(*hand);
    }
    return hands;
}

std::vector<Points> points_earned(const Ruleset& ruleset, const Verdict& verdict) {
    const std::vector<HandId>& hands = verdict.hands;
    if (hands.size() == 2) {
        const PointPair points = ruleset.matchups.cell(hands[0], hands[1]).points;
        return {points.begin(), points.end()};
    }
    std::vector<Points> points;
    points.reserve(hands.size());
    for (const HandId hand : hands) {
        points.push_back(
            earned(ruleset, hand, verdict.winners.empty() ? Outcome::draw : Outcome::loss));
    }
    for (const std::size_t winner : verdict.winners) {
        points[winner] = earned(ruleset, hands[winner], Outcome::win);
    }
    return points;
}

}  // namespace

Verdict judge_throw(const Ruleset& ruleset, const Judge& compiled,
                    std::span<const std::string> spellings) {
    Verdict verdict{.hands = thrown_hands(ruleset, spellings)};
    verdict.winners = winners_of(compiled, verdict.hands);
    if (ruleset.matchups.has_numbers()) {
        verdict.points = points_earned(ruleset, verdict);
    }
    std::vector<HandId> hands = different_hands(verdict.hands);
    // With sides or a chart, a line of the file may decide a hand against itself.
    if (hands.size() == 1 && reason_for(ruleset, hands[0], hands[0]).place.source) {
        hands.push_back(hands[0]);
    }
    verdict.meeting_count = pair_count(hands.size());
    for (auto a = hands.begin(); a != hands.end(); ++a) {
        for (auto b = a + 1; b != hands.end() && verdict.meetings.size() < most_listed_pairs; ++b) {
            verdict.meetings.emplace_back(*a, *b);
        }
    }
    return verdict;
}

}  // namespace janken
