#include "api/play.hpp"

#include <algorithm>

#include "janken/diag/failure.hpp"

namespace janken {

std::optional<Outcome> Session::result() const {
    if (goal && std::max(score.wins, score.losses) >= *goal) {
        return score.wins > score.losses ? Outcome::win : Outcome::loss;
    }
    const auto [own, opposed] = score.points;
    if (goal_points && own != opposed &&
        std::max(own, opposed).millionths >= goal_points->millionths) {
        return own > opposed ? Outcome::win : Outcome::loss;
    }
    return std::nullopt;
}

Seat seat_of_side(const Ruleset& ruleset, const std::optional<std::string>& side) {
    if (!side) {
        return Seat::first;
    }
    if (const std::optional<Seat> seat = find_side(ruleset, *side)) {
        return *seat;
    }
    if (!ruleset.seats().has_sides()) {
        throw Failure(Blame::call,
                      compose("this game has no sides; leave out {}", {Option{"side"}}));
    }
    throw Failure(Blame::call, not_a_side(ruleset, *side));
}

Session start_session(const Ruleset& ruleset, const PlayRequest& request) {
    return {&ruleset, request.seat, Computer(ruleset, request.strategy, request.seed, request.seat),
            request.goal, request.goal_points};
}

PlayedRound play_round(Session& session, HandId hand) {
    if (!session.ruleset->matchups.may_play(session.seat, hand)) {
        throw Failure(Blame::input, not_on_side(*session.ruleset, session.seat, hand));
    }
    const PlayedRound round = session.computer.play(hand);
    session.score.add(round);
    return round;
}

}  // namespace janken
