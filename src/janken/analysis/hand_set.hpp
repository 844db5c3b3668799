// Sets of hands as bits, for the questions that would otherwise visit every three hands.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "janken/model/relation.hpp"

namespace janken {

/// In an operation on two sets, `other` has at least as much room as this one.
class HandSet {
public:
    /// An empty set with room for this many hands.
    explicit HandSet(std::size_t hands) : words_((hands + 63) / 64) {}

    /// The hands against which a row of a relation has this outcome.
    HandSet(std::span<const Outcome> row, Outcome outcome) : HandSet(row.size()) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            words_[i / 64] |= static_cast<std::uint64_t>(row[i] == outcome) << (i % 64);
        }
    }

    bool contains(HandId hand) const { return (words_[index(hand) / 64] & bit(hand)) != 0; }
    void insert(HandId hand) { words_[index(hand) / 64] |= bit(hand); }
    void erase(HandId hand) { words_[index(hand) / 64] &= ~bit(hand); }

    void insert_all(const HandSet& other) {
        for (std::size_t i = 0; i < words_.size(); ++i) {
            words_[i] |= other.words_[i];
        }
    }

    void erase_all(const HandSet& other) {
        for (std::size_t i = 0; i < words_.size(); ++i) {
            words_[i] &= ~other.words_[i];
        }
    }

    /// The first hand, from the position `from` on, that is also in `other`.
    std::optional<HandId> first_shared(const HandSet& other, std::size_t from) const {
        std::uint64_t wanted = ~std::uint64_t{0} << (from % 64);
        for (std::size_t i = from / 64; i < words_.size(); ++i) {
            if (const std::uint64_t shared = words_[i] & other.words_[i] & wanted; shared != 0) {
                return hand_id(i * 64 + static_cast<std::size_t>(std::countr_zero(shared)));
            }
            wanted = ~std::uint64_t{0};
        }
        return std::nullopt;
    }

    bool is_within(const HandSet& other) const {
        for (std::size_t i = 0; i < words_.size(); ++i) {
            if ((words_[i] & ~other.words_[i]) != 0) {
                return false;
            }
        }
        return true;
    }

    std::uint64_t count_shared(const HandSet& other) const {
        std::uint64_t count = 0;
        for (std::size_t i = 0; i < words_.size(); ++i) {
            if (const std::uint64_t shared = words_[i] & other.words_[i]; shared != 0) {
                count += static_cast<std::uint64_t>(std::popcount(shared));
            }
        }
        return count;
    }

    /// Removes the hands that are also in `other`, and calls `visit` with each, in order.
    template <typename Visit>
    void take_shared(const HandSet& other, Visit visit) {
        for (std::size_t i = 0; i < words_.size(); ++i) {
            for (std::uint64_t shared = words_[i] & other.words_[i]; shared != 0;
                 shared &= shared - 1) {
                const HandId hand =
                    hand_id(i * 64 + static_cast<std::size_t>(std::countr_zero(shared)));
                erase(hand);
                visit(hand);
            }
        }
    }

private:
    static std::uint64_t bit(HandId hand) { return std::uint64_t{1} << (index(hand) % 64); }

    std::vector<std::uint64_t> words_;
};

/// For each hand, the hands against which it has this outcome.
inline std::vector<HandSet> hand_sets(const Relation& relation, Outcome outcome) {
    std::vector<HandSet> sets;
    sets.reserve(relation.size());
    for (const HandId hand : relation.hands()) {
        sets.emplace_back(relation.row(hand), outcome);
    }
    return sets;
}

}  // namespace janken
