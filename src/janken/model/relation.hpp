// Who beats whom in a game where it never matters who is first: one flat row-major matrix that
// knows no names.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "janken/hand.hpp"

namespace janken {

using HandPair = std::pair<HandId, HandId>;

/// The first `count` hands, for a range-based `for`.
struct HandRange {
    struct Iterator {
        std::size_t position;

        constexpr HandId operator*() const { return hand_id(position); }
        constexpr void operator++() { ++position; }
        constexpr bool operator==(const Iterator&) const = default;
    };

    std::size_t count;

    static constexpr Iterator begin() { return {0}; }
    constexpr Iterator end() const { return {count}; }

    std::vector<HandId> list() const {
        std::vector<HandId> hands;
        hands.reserve(count);
        for (const HandId hand : *this) {
            hands.push_back(hand);
        }
        return hands;
    }
};

/// Each unordered pair is met once by `for (b : hands) for (a : hands_before(b))`.
constexpr HandRange hands_before(HandId hand) {
    return {index(hand)};
}

constexpr std::size_t pair_count(std::size_t hands) {
    return hands * (hands - 1) / 2;
}

/// Where two different hands, in either order, stand in a list of `pair_count` entries. It does not
/// depend on the number of hands, so a game's list is the start of the list of one that extends it.
constexpr std::size_t pair_index(HandId a, HandId b) {
    return a < b ? pair_count(index(b)) + index(a) : pair_count(index(a)) + index(b);
}

/// A relation is always consistent: a hand draws with itself, and (b, a) is always the reverse of
/// (a, b).
class Relation {
public:
    Relation() = default;

    /// A relation in which every pair draws.
    explicit Relation(std::size_t size) : size_(size), cells_(size * size, Outcome::draw) {}

    /// The relation with these row-major cells, or nothing if they are not consistent.
    static std::optional<Relation> from_cells(std::size_t size, std::span<const Outcome> cells);

    std::size_t size() const { return size_; }
    std::span<const Outcome> cells() const { return cells_; }
    HandRange hands() const { return {size_}; }

    Outcome operator()(HandId a, HandId b) const { return cells_[index(a) * size_ + index(b)]; }
    bool beats(HandId a, HandId b) const { return (*this)(a, b) == Outcome::win; }

    /// How `hand` fares against each hand.
    std::span<const Outcome> row(HandId hand) const {
        return std::span(cells_).subspan(index(hand) * size_, size_);
    }

    /// Sets both cells of two different hands.
    void set(HandId a, HandId b, Outcome outcome) {
        cells_[index(a) * size_ + index(b)] = outcome;
        cells_[index(b) * size_ + index(a)] = reversed(outcome);
    }

    bool operator==(const Relation&) const = default;

private:
    std::size_t size_ = 0;
    std::vector<Outcome> cells_;
};

}  // namespace janken
