// The few hands of the first player that between them beat the most hands of the second (maximum
// coverage).
#pragma once

#include <cstdint>
#include <vector>

#include "janken/model/matchups.hpp"

namespace janken {

/// In words of a `HandSet` read, or the time of as many.
constexpr std::uint64_t most_cover_work = 1'000'000'000;

/// The lists are in the order of their sides.
struct Cover {
    std::vector<HandId> hands;
    std::size_t covered = 0;     ///< How many of the second player's hands they beat.
    std::vector<HandId> missed;  ///< The second player's other hands.
    bool proved = true;          ///< False if the work ran out, so that a better choice may exist.
};

/// `count` is at most the number of the first player's hands.
Cover best_cover(const Matchups& matchups, std::size_t count,
                 std::uint64_t most_work = most_cover_work);

}  // namespace janken
