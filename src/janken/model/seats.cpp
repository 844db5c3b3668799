#include "janken/model/seats.hpp"

#include <utility>

namespace janken {

Seats::Seats(std::size_t size) {
    hands_.fill(HandRange{size}.list());
    may_play_.fill(std::vector<bool>(size, true));
}

Seats::Seats(std::size_t size, SeatHands hands, std::array<Side, 2> sides)
    : hands_(std::move(hands)), sides_{std::move(sides[0]), std::move(sides[1])} {
    for (const Seat seat : both_seats) {
        may_play_[index(seat)].resize(size);
        for (const HandId hand : hands_of(seat)) {
            may_play_[index(seat)][index(hand)] = true;
        }
    }
}

std::string_view Seats::side_name(Seat seat) const {
    return has_sides() ? std::string_view(sides_[index(seat)].name) : std::string_view();
}

std::string Seats::name(Seat seat) const {
    return has_sides() ? sides_[index(seat)].name : "player " + std::to_string(index(seat) + 1);
}

std::size_t Seats::contest_count() const {
    return has_sides() ? hands_[0].size() * hands_[1].size() : pair_count(size());
}

}  // namespace janken
