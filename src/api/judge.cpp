#include "api/judge.hpp"

#include "janken/diag/failure.hpp"
#include "janken/judge/throw.hpp"

namespace janken {

Verdict judge_throw(const Ruleset& ruleset, const Judge& compiled,
                    std::span<const std::string> spellings) {
    require_room_for(ruleset, spellings.size());
    std::vector<HandId> hands;
    for (const std::string& spelling : spellings) {
        hands.push_back(hand_thrown(ruleset, hands.size(), spelling));
    }
    return verdict_of(ruleset, hands, winners_of(compiled, hands));
}

Verdict judge_throw(const Ruleset& ruleset, const Judge& compiled, const Players& players) {
    std::vector<std::string> spellings;
    for (const std::vector<std::string>& hands : players.hands) {
        if (hands.size() != 1) {
            throw Failure(Blame::call, "a throw has one hand for each player");
        }
        spellings.push_back(hands[0]);
    }
    Verdict verdict = judge_throw(ruleset, compiled, spellings);
    verdict.players = players.names;
    return verdict;
}

}  // namespace janken
