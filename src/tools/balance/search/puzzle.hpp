// What `balance` has to solve, with no names and no text: a game, and the pairs that may change.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <random>
#include <utility>
#include <vector>

#include "janken/model/relation.hpp"

namespace janken {

enum class Goal : std::uint8_t {
    balanced,    ///< Every hand wins as often as it loses.
    all_played,  ///< Best play uses every hand.
};

/// A pair whose result `balance` may change.
struct OpenPair {
    HandId a;
    HandId b;
    bool is_gap = false;
    bool has_verb = false;
};

struct Puzzle {
    Relation start;  ///< A kept pair has the result that it must have, and a gap is a draw.
    std::vector<OpenPair> open;
    bool no_draws = false;  ///< Every open pair must get a winner.
    bool cyclic = false;    ///< Chains of wins must lead from every hand to every other.
};

/// The cost of a change in steps: 2 to turn a win round, and 1 to make or to decide a draw.
inline std::size_t steps_between(Outcome from, Outcome to) {
    return static_cast<std::size_t>(std::abs(static_cast<int>(from) - static_cast<int>(to)));
}

inline std::size_t steps_to(Outcome result, const OpenPair& pair, const Puzzle& puzzle) {
    return pair.is_gap ? 0 : steps_between(puzzle.start(pair.a, pair.b), result);
}

/// Each hand's wins less its losses.
std::vector<int> net_wins(const Relation& game);

Relation with_open_pairs_as(Outcome result, const Puzzle& puzzle);

/// Whether the hands are even in number and no kept pair draws. Without a draw such a game meets
/// neither goal: its matrix is invertible modulo 2, so no mix breaks even against every hand.
bool needs_a_new_draw(const Puzzle& puzzle);

/// Random choices that a seed fixes on every platform. The standard library's distributions and
/// shuffle differ between platforms, so they are not used.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : generator_(seed) {}

    std::size_t below(std::size_t count) { return static_cast<std::size_t>(generator_() % count); }

    Outcome win_or_loss() { return below(2) == 0 ? Outcome::win : Outcome::loss; }

    template <typename List>
    void shuffle(List& list) {
        for (std::size_t left = list.size(); left > 1; --left) {
            std::swap(list[left - 1], list[below(left)]);
        }
    }

private:
    std::mt19937_64 generator_;
};

}  // namespace janken
