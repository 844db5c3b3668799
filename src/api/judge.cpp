#include "api/judge.hpp"

#include "janken/diag/diagnostic.hpp"
#include "janken/diag/failure.hpp"
#include "janken/judge/throw.hpp"

namespace janken {

Verdict judge_throw(const Ruleset& ruleset, const Judge& compiled,
                    std::span<const std::string> spellings) {
    Verdict verdict;
    for (const std::string& spelling : spellings) {
        const std::optional<HandId> hand = find_hand(ruleset.hands, spelling);
        if (!hand) {
            throw Failure(Blame::input, not_a_hand(ruleset.hands, spelling));
        }
        verdict.hands.push_back(*hand);
    }
    verdict.winners = winners_of(compiled, verdict.hands);
    const std::vector<HandId> hands = different_hands(verdict.hands);
    verdict.meeting_count = pair_count(hands.size());
    for (auto a = hands.begin(); a != hands.end(); ++a) {
        for (auto b = a + 1; b != hands.end() && verdict.meetings.size() < most_listed_pairs; ++b) {
            verdict.meetings.emplace_back(*a, *b);
        }
    }
    return verdict;
}

}  // namespace janken
