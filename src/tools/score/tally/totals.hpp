// What a log adds up to. Totals of parts add to the total of the whole, in any grouping.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "janken/hand.hpp"

namespace janken::score {

constexpr std::size_t bad_rows_shown = 5;

struct BadRow {
    std::string file;
    std::uint64_t line;
    std::string cause;
};

/// Rounds of two players, counted without a branch.
struct Tally {
    std::uint64_t rounds = 0;
    std::int64_t lead = 0;     ///< The first player's wins less the second's.
    std::int64_t decided = 0;  ///< And both together.

    void add(Outcome outcome) {
        ++rounds;
        lead += static_cast<std::int64_t>(outcome);
        decided += static_cast<std::int64_t>(outcome) & 1;
    }
};

struct Totals {
    std::vector<std::uint64_t> wins;  ///< By seat. Several seats can win one round.
    std::uint64_t rounds = 0;
    std::uint64_t draws = 0;
    std::uint64_t skipped = 0;
    std::uint64_t empty_rows = 0;
    std::vector<BadRow> first_skipped;
    std::uint64_t quoted_rounds = 0;  ///< Lines that look like rounds, but are a cell's text.
    std::uint64_t first_quoting_line = 0;

    explicit Totals(std::size_t seats) : wins(seats) {}

    /// `later` follows these rows, and its lines are numbered `line_shift` too low.
    void add(const Totals& later, std::uint64_t line_shift = 0);
    void add(Tally tally);
};

}  // namespace janken::score
