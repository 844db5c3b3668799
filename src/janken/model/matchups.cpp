#include "janken/model/matchups.hpp"

#include <utility>

namespace janken {

Matchups::Matchups(Relation relation)
    : results_(std::move(relation)), hands_of_{hands().list(), hands().list()} {
    may_play_.fill(std::vector<bool>(size(), true));
}

Matchups::Matchups(std::size_t size, std::vector<Outcome> results, SeatHands hands)
    : hands_of_(std::move(hands)), has_sides_(true) {
    results_.size_ = size;
    results_.cells_ = std::move(results);
    for (const Seat seat : both_seats) {
        may_play_[index(seat)].resize(size);
        for (const HandId hand : hands_of(seat)) {
            may_play_[index(seat)][index(hand)] = true;
        }
    }
    for (const HandId a : results_.hands()) {
        for (const HandId b : results_.hands()) {
            if (!can_meet(a, b)) {
                results_.cells_[index(a) * size + index(b)] = Outcome::draw;
            }
            is_symmetric_ =
                is_symmetric_ && can_meet(a, b) && result(a, b) == reversed(result(b, a));
        }
    }
}

void Matchups::set_points(std::vector<PointPair> points) {
    points_ = std::make_shared<const std::vector<PointPair>>(std::move(points));
}

Cell Matchups::cell_for(Seat seat, HandId own, HandId opposed) const {
    if (seat == Seat::first) {
        return cell(own, opposed);
    }
    const Cell theirs = cell(opposed, own);
    return {reversed(theirs.result), {theirs.points[1], theirs.points[0]}};
}

}  // namespace janken
