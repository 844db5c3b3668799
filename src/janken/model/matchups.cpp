#include "janken/model/matchups.hpp"

#include <utility>

namespace janken {

Matchups::Matchups(Relation relation)
    : seats_(relation.size()),
      relation_(std::make_shared<const Relation>(std::move(relation))),
      results_(relation_, relation_->cells().data()),
      size_(relation_->size()) {}

Matchups::Matchups(Seats seats, std::vector<Outcome> results)
    : seats_(std::move(seats)), size_(seats_.size()) {
    bool has_every_cell = true;
    for (const HandId a : hands()) {
        for (const HandId b : hands()) {
            if (!can_meet(a, b)) {
                results[index(a) * size_ + index(b)] = Outcome::draw;
                has_every_cell = false;
            }
        }
    }
    if (auto relation = has_every_cell ? Relation::from_cells(size_, results) : std::nullopt) {
        relation_ = std::make_shared<const Relation>(std::move(*relation));
        results_ = {relation_, relation_->cells().data()};
    } else {
        const auto owner = std::make_shared<const std::vector<Outcome>>(std::move(results));
        results_ = {owner, owner->data()};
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
