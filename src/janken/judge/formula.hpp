// The closed form. Every hand has a code; a division picks the part of a tier that a code is in,
// and a remainder or a comparison decides between two parts. Two codes in the same part lose what
// the division found, and meet again inside it.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "janken/analysis/structure.hpp"

namespace janken {

constexpr std::size_t deepest_formula = 6;

/// With p = a / divisor and q = b / divisor:
///  - if p == q, `parts[p]` decides between a % divisor and b % divisor, and a hand draws;
///  - in a ladder, the smaller of p and q wins; on a level, they draw;
///  - in a cycle, a wins if (q - p) mod parts.size() is one of `steps`, loses if (p - q) mod
///    parts.size() is, and otherwise draws.
struct FormulaTier {
    Shape shape = Shape::hand;  ///< Never irregular.
    std::uint64_t divisor = 1;  ///< 1 where every part is a hand.
    std::vector<std::uint32_t> steps;
    std::vector<FormulaTier> parts;

    bool operator==(const FormulaTier&) const = default;
};

struct Formula {
    std::vector<std::uint64_t> codes;  ///< Each hand's code: below 2^63, but maybe not 2^53.
    FormulaTier top;
};

/// Gives no formula if a tier is irregular, or the tiers are more than `deepest_formula` deep.
std::optional<Formula> make_formula(const Structure& structure);

Outcome judge(const Formula& formula, HandId a, HandId b);

}  // namespace janken
