// A game's numbers: decimals of at most six places, kept as whole millionths so that sums are
// exact.
#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

namespace janken {

__extension__ using Int128 = __int128;

struct Points {
    static constexpr std::int64_t scale = 1'000'000;

    std::int64_t millionths = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): it takes the 0 of a generated comparison for a pointer
    auto operator<=>(const Points&) const = default;
};

constexpr Points whole_points(std::int64_t count) {
    return {count * Points::scale};
}

constexpr Points operator+(Points a, Points b) {
    return {a.millionths + b.millionths};
}

constexpr Points operator-(Points a, Points b) {
    return {a.millionths - b.millionths};
}

constexpr Points operator-(Points points) {
    return {-points.millionths};
}

/// The largest number that a file may give, and its negative the smallest.
constexpr Points largest_number = whole_points(1'000'000'000);

/// A sum of points, wide enough for 2^64 rounds of the largest.
struct PointTotal {
    Int128 millionths = 0;

    constexpr void add(Points points, std::uint64_t times = 1) {
        millionths += Int128{points.millionths} * times;
    }

    // NOLINTNEXTLINE(modernize-use-nullptr): it takes the 0 of a generated comparison for a pointer
    auto operator<=>(const PointTotal&) const = default;
};

/// The exact number, with no exponent and no trailing zeros, and so a JSON number too: "3",
/// "-0.25".
std::string to_string(Points points);
std::string to_string(PointTotal total);

double to_double(Points points);

enum class NumberFault : std::uint8_t { not_a_number, too_precise, too_large, divides_by_zero };

enum class Rounding : std::uint8_t { refuse, nearest };

/// Reads "3", "-0.25", "1e3", "1/2", "½" and "62%", in any width.
std::variant<Points, NumberFault> parse_points(std::string_view text,
                                               Rounding rounding = Rounding::refuse);

}  // namespace janken
