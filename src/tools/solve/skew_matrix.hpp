// A symmetric zero-sum game: both players have the same choices, and what one gains the other
// loses. The solver turns every game into one of these.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "janken/model/relation.hpp"
#include "tools/solve/integer.hpp"

namespace janken {

/// `at(a, b)` is what the choice a gains on b, and is `-at(b, a)`. It is a view, so that a game of
/// thousands of hands is not copied.
struct SkewMatrix {
    std::size_t size = 0;
    std::function<std::int64_t(std::size_t, std::size_t)> at;
};

/// The matrix in which a win gains 1. The relation must outlive it.
SkewMatrix gains_of(const Relation& relation);

/// A copy of the rows and columns in `kept`, numbered by their places there.
SkewMatrix cut_down(const SkewMatrix& matrix, std::span<const std::size_t> kept);

/// What each choice gains against `weights`.
std::vector<Integer> times(const SkewMatrix& matrix, std::span<const Integer> weights);

}  // namespace janken
