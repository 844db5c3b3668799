#include "tools/score/tally/round.hpp"

#include "janken/judge/throw.hpp"

namespace janken::score {

void RoundJudge::judge_group(Round& round) {
    constexpr std::size_t most_remembered_moves = std::size_t{1} << 18U;
    if (results_.size() > most_remembered_moves) {
        throws_ = {};
        results_.clear();
    }
    const std::size_t seats = round.seats.size();
    throw_.resize(seats);
    for (std::size_t seat = 0; seat < seats; ++seat) {
        throw_[seat] = round.seats[seat].move;
    }
    const std::size_t first =
        seats * throws_.add({reinterpret_cast<const char*>(throw_.data()), seats * sizeof(Move)});
    if (first == results_.size()) {
        add_results_of_throw();
    }
    round.drawn = true;
    for (std::size_t seat = 0; seat < seats; ++seat) {
        Seated& seated = round.seats[seat];
        seated.result = results_[first + seat];
        seated.points = has_numbers_ && is_hand(seated.move)
                            ? earned(rules_.ruleset, seated.move, seated.result)
                            : Points{};
        round.drawn = round.drawn && seated.result == Outcome::draw;
    }
}

void RoundJudge::add_results_of_throw() {
    std::vector<HandId> hands;
    std::vector<std::size_t> seats;
    bool forfeited = false;
    for (std::size_t seat = 0; seat < throw_.size(); ++seat) {
        forfeited = forfeited || throw_[seat] == forfeit;
        if (is_hand(throw_[seat])) {
            hands.push_back(throw_[seat]);
            seats.push_back(seat);
        }
    }
    std::vector<std::size_t> winners;
    if (hands.size() > 1) {
        for (const std::size_t winner : winners_of(rules_.judge, hands)) {
            winners.push_back(seats[winner]);
        }
    }
    if (winners.empty() && forfeited) {
        winners = seats;  // They draw among themselves, and all beat those who forfeited.
    }
    const std::size_t first = results_.size();
    for (const Move move : throw_) {
        results_.push_back(winners.empty() || move == absent ? Outcome::draw : Outcome::loss);
    }
    for (const std::size_t seat : winners) {
        results_[first + seat] = Outcome::win;
    }
}

}  // namespace janken::score
