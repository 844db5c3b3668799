// What rounds add up to. Totals of parts add to the total of the whole, in any grouping.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "tools/score/tally/round.hpp"

namespace janken::score {

struct SeatTotal {
    std::uint64_t wins = 0;  ///< Several seats can win one round.
    PointTotal points;
};

struct Totals {
    std::vector<SeatTotal> seats;
    std::uint64_t rounds = 0;
    std::uint64_t draws = 0;

    explicit Totals(std::size_t seat_count) : seats(seat_count) {}

    void add(const Round& round);
    void add(const Totals& other);
};

/// Over a log, these sum to 0 if every pair of moves met as often one way round as the other, and
/// otherwise only by a chance of about 2^-64.
std::uint64_t imbalance_of(Move a, Move b);

/// Totals rounds of two players. In a game of up to 125 hands it only counts how often each pair of
/// moves met, and judges each pair once at the end, so that points cost nothing.
class Duels {
public:
    struct Sum {
        Totals totals{2};
        std::uint64_t imbalance = 0;
    };

    /// The counts, for a loop to keep in registers.
    struct Table {
        std::uint64_t* counts;
        std::size_t mask;  ///< Keeps of a move as many bits as tell it from the others.

        std::size_t place_of(Move a, Move b) const {
            return (index(a) & mask) * (mask + 1) + (index(b) & mask);
        }
    };

    explicit Duels(const Rules& rules);

    bool has_table() const { return !counts_.empty(); }
    Table table() { return {counts_.data(), mask_}; }

    void add(Move a, Move b) {
        if (has_table()) {
            ++counts_[table().place_of(a, b)];
        } else {
            add_to(judged_, a, b, 1);
        }
    }

    /// `moves` has two for each round.
    void add(std::span<const Move> moves);

    void add(const Duels& other);
    void clear();

    Sum sum() const;

private:
    void add_to(Sum& sum, Move a, Move b, std::uint64_t times) const;

    const Rules& rules_;
    std::size_t mask_;
    std::vector<std::uint64_t> counts_;
    Sum judged_;
};

}  // namespace janken::score
