// The table of a game: a cell for each hand of the first player against each hand of the second,
// the diagonal included. It knows no names.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "janken/model/points.hpp"
#include "janken/model/relation.hpp"

namespace janken {

/// The first player's, then the second's.
using PointPair = std::array<Points, 2>;

/// A meeting, from the first player's side.
struct Cell {
    Outcome result;
    PointPair points;

    bool operator==(const Cell&) const = default;
};

/// What the first player gains on the second: the one number that best play is about.
constexpr Points advantage(const Cell& cell) {
    return cell.points[0] - cell.points[1];
}

/// In a game without numbers a win is worth 1, and the rest nothing.
constexpr PointPair plain_points(Outcome result) {
    return {whole_points(result == Outcome::win ? 1 : 0),
            whole_points(result == Outcome::loss ? 1 : 0)};
}

/// 0, 1 or 2, for a list in that order.
constexpr std::size_t loss_draw_win(Outcome result) {
    const int position = static_cast<int>(result) + 1;
    return static_cast<std::size_t>(position);
}

/// One of the two players. In a game with sides, the first is on the first side.
enum class Seat : std::uint8_t { first, second };

constexpr std::array<Seat, 2> both_seats{Seat::first, Seat::second};

constexpr std::size_t index(Seat seat) {
    return static_cast<std::size_t>(seat);
}

constexpr Seat other(Seat seat) {
    return seat == Seat::first ? Seat::second : Seat::first;
}

/// What a hand earns for a loss, a draw and a win.
using Earnings = std::array<Points, 3>;

/// The hands that each seat may play.
using SeatHands = std::array<std::vector<HandId>, 2>;

class Matchups {
public:
    Matchups() = default;

    /// A game in which either player may play any hand, and it never matters who is first.
    explicit Matchups(Relation relation);

    /// A game with sides. `results` is square over all `size` hands, by first hand and then second;
    /// what it holds for a cell that does not exist is ignored.
    Matchups(std::size_t size, std::vector<Outcome> results, SeatHands hands);

    /// Laid out as the results are. Without sides, (b, a) must be (a, b) with the players swapped.
    void set_points(std::vector<PointPair> points);

    /// By hand, where no opponent is named. They give the points of a game that has no table of
    /// them.
    void set_earnings(std::vector<Earnings> earnings) { earnings_ = std::move(earnings); }

    std::size_t size() const { return results_.size(); }
    HandRange hands() const { return results_.hands(); }

    /// The hands that a seat may play, in the order of its side. Without sides, all of them.
    const std::vector<HandId>& hands_of(Seat seat) const { return hands_of_[index(seat)]; }

    bool may_play(Seat seat, HandId hand) const { return may_play_[index(seat)][index(hand)]; }

    /// Whether the cell exists. One that does not reads as a draw, so ask this first.
    bool can_meet(HandId first, HandId second) const {
        return may_play(Seat::first, first) && may_play(Seat::second, second);
    }

    Outcome result(HandId first, HandId second) const { return results_(first, second); }

    /// The results of one hand of the first player. The rows lie one after another.
    std::span<const Outcome> row(HandId first) const { return results_.row(first); }

    Cell cell(HandId first, HandId second) const {
        const Outcome outcome = result(first, second);
        if (points_) {
            return {outcome, (*points_)[index(first) * size() + index(second)]};
        }
        return {outcome, {earned(first, outcome), earned(second, reversed(outcome))}};
    }

    /// What a hand earns by its result where no opponent is named.
    Points earned(HandId hand, Outcome outcome) const {
        return earnings_.empty() ? plain_points(outcome)[0]
                                 : earnings_[index(hand)][loss_draw_win(outcome)];
    }

    /// The same meeting as `seat` sees it: its own hand, result and points come first.
    Cell cell_for(Seat seat, HandId own, HandId opposed) const;

    bool has_sides() const { return has_sides_; }

    /// Whether the game has points or a chart, so that wins may differ in worth.
    bool has_numbers() const { return points_ != nullptr || !earnings_.empty(); }

    /// The results as a relation, if every cell exists and none depends on who is first; else null.
    /// It says nothing of the numbers.
    const Relation* symmetric() const { return is_symmetric_ ? &results_ : nullptr; }

private:
    Relation results_;  ///< Keeps a relation's promise only if `is_symmetric_`.
    std::shared_ptr<const std::vector<PointPair>> points_;  ///< Shared, as it can be large.
    std::vector<Earnings> earnings_;
    SeatHands hands_of_;
    std::array<std::vector<bool>, 2> may_play_;
    bool has_sides_ = false;
    bool is_symmetric_ = true;
};

}  // namespace janken
