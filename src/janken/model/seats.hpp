// The two seats of a game, and the hands that each may play. Whether a game has sides is decided
// here: a game without sides is two unnamed seats that hold every hand.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "janken/model/relation.hpp"
#include "janken/text/source.hpp"

namespace janken {

/// One of the two players. In a game with sides, the first is on the first side.
enum class Seat : std::uint8_t { first, second };

inline constexpr std::array<Seat, 2> both_seats{Seat::first, Seat::second};

constexpr std::size_t index(Seat seat) {
    return static_cast<std::size_t>(seat);
}

constexpr Seat other(Seat seat) {
    return seat == Seat::first ? Seat::second : Seat::first;
}

/// The hands that each seat may play.
using SeatHands = std::array<std::vector<HandId>, 2>;

/// A seat that the file names under `sides`.
struct Side {
    std::string name;
    Place place;
    bool has_every_hand = false;  ///< The side also gets every hand that a child ruleset adds.
};

class Meetings;

class Seats {
public:
    Seats() = default;

    /// The seats of a game of `size` hands without sides.
    explicit Seats(std::size_t size);

    /// The seats of a game of `size` hands with sides.
    Seats(std::size_t size, SeatHands hands, std::array<Side, 2> sides = {});

    /// The number of hands in the game, on either side.
    std::size_t size() const { return may_play_[0].size(); }

    bool has_sides() const { return !sides_.empty(); }

    /// No sides, or one for each seat.
    const std::vector<Side>& sides() const { return sides_; }

    /// The seats that differ: both with sides, and otherwise the first, which speaks for both.
    std::span<const Seat> distinct() const {
        return std::span(both_seats).first(has_sides() ? 2 : 1);
    }

    /// The name of the seat's side as the file has it, or an empty text without sides.
    std::string_view side_name(Seat seat) const;

    /// The name of the seat's side, or else "player 1" or "player 2". It is not yet printable.
    std::string name(Seat seat) const;

    /// The hands that a seat may play, in the order of its side.
    const std::vector<HandId>& hands_of(Seat seat) const { return hands_[index(seat)]; }

    bool may_play(Seat seat, HandId hand) const { return may_play_[index(seat)][index(hand)]; }

    /// Whether the table has a cell for these hands of the first and the second player.
    bool can_meet(HandId first, HandId second) const {
        return may_play(Seat::first, first) && may_play(Seat::second, second);
    }

    /// Each meeting once, row by row, a hand against itself included. With sides every cell is a
    /// meeting. Without them (a, b) and (b, a) are one meeting, given with the earlier hand first.
    Meetings meetings() const;

    /// Whether `meetings` gives these hands in this order.
    bool is_meeting(HandId first, HandId second) const {
        return has_sides() ? can_meet(first, second) : first <= second;
    }

    /// Whether the meeting can only be a draw: a hand against itself, in a game without sides.
    bool is_forced_draw(HandId first, HandId second) const {
        return first == second && !has_sides();
    }

    /// How many meetings a game has to decide: all but the forced draws.
    std::size_t contest_count() const;

    /// What messages call a meeting: "cell" with sides, and otherwise "pair".
    std::string_view meeting_noun() const { return has_sides() ? "cell" : "pair"; }

private:
    SeatHands hands_;
    std::array<std::vector<bool>, 2> may_play_;
    std::vector<Side> sides_;
};

/// The range behind `for (auto [first, second] : seats.meetings())`. It refers to its `Seats`.
class Meetings {
public:
    struct Iterator {
        const Seats* seats;
        std::size_t row;
        std::size_t column;

        HandPair operator*() const {
            return {seats->hands_of(Seat::first)[row], seats->hands_of(Seat::second)[column]};
        }

        void operator++() {
            if (++column == seats->hands_of(Seat::second).size()) {
                ++row;
                column = seats->has_sides() ? 0 : row;
            }
        }

        bool operator!=(const Iterator& end) const { return row != end.row; }
    };

    explicit Meetings(const Seats& seats) : seats_(&seats) {}

    Iterator begin() const { return {seats_, 0, 0}; }

    Iterator end() const {
        const bool has_columns = !seats_->hands_of(Seat::second).empty();
        return {seats_, has_columns ? seats_->hands_of(Seat::first).size() : 0, 0};
    }

private:
    const Seats* seats_;
};

inline Meetings Seats::meetings() const {
    return Meetings(*this);
}

}  // namespace janken
