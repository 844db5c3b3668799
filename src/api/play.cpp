#include "api/play.hpp"

namespace janken {

Session start_session(const Ruleset& ruleset, const PlayRequest& request) {
    return {Computer(relation_of(ruleset), request.strategy, request.seed), request.goal};
}

PlayedRound play_round(Session& session, HandId hand) {
    const PlayedRound round = session.computer.play(hand);
    session.score.add(round.outcome);
    return round;
}

}  // namespace janken
