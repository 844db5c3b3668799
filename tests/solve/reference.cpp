#include "solve/reference.hpp"

#include <algorithm>
#include <numeric>

#include <gtest/gtest.h>

namespace janken::test {
namespace {

mpq_class exactly(Points points) {
    return mpq_class(points.millionths) / Points::scale;
}

mpq_class exactly(const Fraction& fraction) {
    mpq_class number(fraction.exact);
    number.canonicalize();
    EXPECT_EQ(number.get_str(), fraction.exact);
    EXPECT_EQ(number.get_d(), fraction.value);
    return number;
}

/// Checks one seat's part of a solution, and returns what that seat earns a round.
mpq_class check_seat(const Matchups& game, Seat seat, const Solution& solution,
                     const std::array<Fractions, 2>& mixes) {
    const Fractions& own = mixes[index(seat)];
    const Equilibrium& found = solution.seats[index(seat)];
    const mpq_class value = exactly(solution.value) * (seat == Seat::first ? 1 : -1);
    EXPECT_EQ(std::accumulate(own.begin(), own.end(), mpq_class()), 1);
    mpq_class earned;
    std::vector<HandId> losing;
    for (const HandId hand : game.hands()) {
        if (!game.may_play(seat, hand)) {
            EXPECT_EQ(own[index(hand)], 0);
            continue;
        }
        mpq_class mine;
        mpq_class theirs;
        for (const HandId opposed : game.hands_of(other(seat))) {
            const Cell cell = game.cell_for(seat, hand, opposed);
            mine += exactly(cell.points[0]) * mixes[index(other(seat))][index(opposed)];
            theirs += exactly(cell.points[1]) * mixes[index(other(seat))][index(opposed)];
        }
        const mpq_class beyond = mine - theirs - value;
        EXPECT_TRUE(own[index(hand)] > 0 ? beyond == 0 : own[index(hand)] == 0 && beyond < 0);
        EXPECT_EQ(exactly(found.returns[index(hand)]), beyond);
        if (beyond < 0) {
            losing.push_back(hand);
        }
        earned += own[index(hand)] * mine;
    }
    EXPECT_EQ(found.never_played, losing);
    return earned;
}

/// A seat has one best mix if its played hands are pinned down by the opponent's, and their sum.
bool is_pinned(const Matchups& game, Seat seat, const Solution& solution,
               const std::array<Fractions, 2>& mixes) {
    std::vector<Fractions> rows;
    for (const HandId hand : game.hands()) {
        if (mixes[index(seat)][index(hand)] > 0) {
            rows.push_back({1});
            for (const HandId opposed : game.hands()) {
                if (mixes[index(other(seat))][index(opposed)] > 0) {
                    rows.back().push_back(exactly(advantage(game.cell_for(seat, hand, opposed))));
                }
            }
        }
    }
    EXPECT_TRUE(solution.seats[index(seat)].unique.has_value());
    return rank_of(rows) == rows.size();
}

}  // namespace

std::size_t rank_of(std::vector<Fractions> rows) {
    std::size_t rank = 0;
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        const auto lead = std::find_if(row->begin(), row->end(), [](auto& x) { return x != 0; });
        if (lead == row->end()) {
            continue;
        }
        ++rank;
        const auto column = static_cast<std::size_t>(lead - row->begin());
        for (auto below = row + 1; below != rows.end(); ++below) {
            const mpq_class factor = (*below)[column] / *lead;
            for (std::size_t i = column; i < row->size(); ++i) {
                (*below)[i] -= factor * (*row)[i];
            }
        }
    }
    return rank;
}

void check_solution(const Matchups& game, const Solution& solution) {
    std::array<Fractions, 2> mixes;
    for (const Seat seat : both_seats) {
        for (const Fraction& share : solution.seats[index(seat)].shares) {
            mixes[index(seat)].push_back(exactly(share));
        }
    }
    EXPECT_EQ(solution.points.has_value(), game.seats().has_sides());
    for (const Seat seat : both_seats) {
        const mpq_class earned = check_seat(game, seat, solution, mixes);
        EXPECT_TRUE(!solution.points || exactly((*solution.points)[index(seat)]) == earned);
    }
    const bool unique = is_pinned(game, Seat::first, solution, mixes) &&
                        is_pinned(game, Seat::second, solution, mixes);
    EXPECT_EQ(solution.seats[0].unique, unique);
    EXPECT_EQ(solution.seats[1].unique, unique);
}

Solution checked_solution(const Matchups& game) {
    Solution solution = solve_game(game).value();
    check_solution(game, solution);
    return solution;
}

}  // namespace janken::test
