// Every cycle up to a length. A game can have astronomically many, so the search is bounded.
#pragma once

#include <cstdint>
#include <vector>

#include "janken/model/relation.hpp"

namespace janken {

struct CycleBounds {
    std::size_t cycles = 100'000;
    std::uint64_t work = 150'000'000;  ///< In words of a `HandSet` read, or the time of as many.
};

struct CycleList {
    std::size_t longest = 0;  ///< The most hands that a cycle was allowed.
    /// Shortest first, and then in the order of their hands. Each starts at its earliest hand, and
    /// each hand beats the next.
    std::vector<std::vector<HandId>> cycles;
    bool is_complete = true;  ///< If not, `cycles` is the start of the complete list.
};

CycleList list_cycles(const Relation& relation, std::size_t longest, CycleBounds bounds = {});

}  // namespace janken
