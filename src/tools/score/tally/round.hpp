// One round as the tallies see it, and how it is judged. A seat is a player's place in it, from 0.
#pragma once

#include <cstdint>
#include <vector>

#include "tools/score/dictionary.hpp"
#include "tools/score/vocabulary.hpp"

namespace janken::score {

/// The texts of all logs, by role.
using Names = ByRole<Dictionary>;

struct Seated {
    Move move = no_move;
    Outcome result = Outcome::draw;  ///< Once judged. For a player who is absent, a draw.
    bool is_second_side = false;     ///< The column of `Role::side` says so.
    Key player = no_key;
    Key recorded = no_key;   ///< The result that the log gives on this seat's row, if it has one.
    std::uint64_t line = 0;  ///< The line of that row.
    Points points;           ///< Once judged, in a game with numbers.
};

struct Round {
    std::vector<Seated> seats;
    Key match = no_key;
    Key group = no_key;
    Key other_group = no_key;  ///< The group of a later row, if it is not the first row's.
    std::size_t rows = 1;      ///< How many rows the round was made of.
    bool is_swapped = false;   ///< The round is one row, whose second hand has the first seat.
    bool drawn = false;

    std::uint64_t line() const { return seats[0].line; }
};

/// The result and points of two players who are present. A forfeit loses to any hand, draws with
/// itself, and earns nothing.
inline Cell cell_of(const Rules& rules, Move a, Move b) {
    if (is_hand(a) && is_hand(b)) [[likely]] {
        const Matchups& matchups = rules.ruleset.matchups;
        return {rules.judge.table.result(a, b),
                matchups.has_numbers() ? matchups.cell(a, b).points : PointPair{}};
    }
    const auto earnings = [&](Move move) {
        return is_hand(move) ? earned(rules.ruleset, move, Outcome::win) : Points{};
    };
    return {static_cast<Outcome>(static_cast<int>(is_hand(a)) - static_cast<int>(is_hand(b))),
            {earnings(a), earnings(b)}};
}

class RoundJudge {
public:
    explicit RoundJudge(const Rules& rules)
        : rules_(rules), has_numbers_(rules.ruleset.matchups.has_numbers()) {}

    /// Fills in the results and points of a round in which two or more are present.
    void judge(Round& round) {
        if (round.seats.size() > 2) {
            judge_group(round);
            return;
        }
        Seated& first = round.seats[0];
        Seated& second = round.seats[1];
        if (!has_numbers_ && is_hand(first.move) && is_hand(second.move)) {
            first.result = rules_.judge.table.result(first.move, second.move);
        } else {
            const Cell cell = cell_of(rules_, first.move, second.move);
            first.result = cell.result;
            first.points = cell.points[0];
            second.points = cell.points[1];
        }
        second.result = reversed(first.result);
        round.drawn = first.result == Outcome::draw;
    }

private:
    void judge_group(Round& round);
    void add_results_of_throw();

    const Rules& rules_;
    bool has_numbers_;
    std::vector<Move> throw_;
    Dictionary throws_;             ///< By the bytes of their moves.
    std::vector<Outcome> results_;  ///< For each of `throws_`, the result of each seat.
};

}  // namespace janken::score
