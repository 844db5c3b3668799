// The table of a game: a cell for each hand of the first player against each hand of the second,
// the diagonal included. It knows no hand by name.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "janken/model/points.hpp"
#include "janken/model/relation.hpp"
#include "janken/model/seats.hpp"

namespace janken {

/// The first player's points, then the second's.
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

/// The position of a result in a list of loss, draw and win: 0, 1 or 2.
constexpr std::size_t loss_draw_win(Outcome result) {
    const int position = static_cast<int>(result) + 1;
    return static_cast<std::size_t>(position);
}

/// What a hand earns for a loss, a draw and a win.
using Earnings = std::array<Points, 3>;

class Matchups {
public:
    Matchups() = default;

    /// A game in which either player may play any hand, and it never matters who is first.
    explicit Matchups(Relation relation);

    /// A game with sides. `results` is square over all the hands, by first hand and then second;
    /// what it holds for a cell that does not exist is ignored.
    Matchups(Seats seats, std::vector<Outcome> results);

    /// Sets the points of every cell, row by row. Without sides, (b, a) must be (a, b) with the
    /// players swapped.
    void set_points(std::vector<PointPair> points);

    /// Sets what each hand earns where no opponent is named. These are the points of every cell
    /// unless `set_points` is called too.
    void set_earnings(std::vector<Earnings> earnings) { earnings_ = std::move(earnings); }

    std::size_t size() const { return size_; }
    HandRange hands() const { return {size_}; }

    const Seats& seats() const { return seats_; }
    Meetings meetings() const { return seats_.meetings(); }
    const std::vector<HandId>& hands_of(Seat seat) const { return seats_.hands_of(seat); }
    bool may_play(Seat seat, HandId hand) const { return seats_.may_play(seat, hand); }

    /// Whether the cell exists. A cell that does not exist reads as a draw, so ask this first.
    bool can_meet(HandId first, HandId second) const { return seats_.can_meet(first, second); }

    Outcome result(HandId first, HandId second) const { return row(first)[index(second)]; }

    /// The results of one hand of the first player. The rows lie one after another in memory.
    std::span<const Outcome> row(HandId first) const {
        return {results_.get() + index(first) * size_, size_};
    }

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

    /// Whether the game has points or a chart, so that wins may differ in worth.
    bool has_numbers() const { return points_ != nullptr || !earnings_.empty(); }

    /// The results as a relation, if every cell exists and none depends on who is first; else null.
    /// It says nothing of the numbers.
    const Relation* symmetric() const { return relation_.get(); }

    /// Whether who beats whom is the whole game: it has neither sides nor numbers.
    bool is_plain() const { return !seats_.has_sides() && !has_numbers(); }

private:
    // The tables can be large, so copies of a `Matchups` share them.
    Seats seats_;
    std::shared_ptr<const Relation> relation_;  ///< Null unless the results form a relation.
    std::shared_ptr<const Outcome> results_;    ///< Row-major; the cells of `relation_`, if any.
    std::size_t size_ = 0;
    std::shared_ptr<const std::vector<PointPair>> points_;
    std::vector<Earnings> earnings_;
};

}  // namespace janken
