// What followed, the last times that a game went the way it is going now. Both of the opponents
// that learn predict from this.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "janken/model/relation.hpp"

namespace janken {

/// One player's part in a round.
struct Move {
    HandId hand{};
    Outcome on_own = Outcome::draw;    ///< How the hand fares against their own last hand.
    Outcome on_other = Outcome::draw;  ///< And against the other's last.
};

struct PastRound {
    Move player;
    Move computer;
    Outcome outcome = Outcome::draw;
};

/// What must agree for two rounds to count as alike.
enum class Likeness : std::uint8_t {
    player,  ///< The hand.
    computer,
    both,
    outcome,
    player_on_own,
    player_on_other,
    computer_on_own,
    computer_on_other,
    clock,  ///< The round's number, modulo 12, which rhythms of 2, 3, 4 and 6 all fit.
};

/// A way of looking for precedents.
struct Habit {
    Likeness likeness;
    std::uint8_t run;  ///< The rounds that should be alike. With none, it counts frequencies.
    std::size_t most;  ///< How many of the latest precedents to take.
};

class History {
public:
    /// Older rounds are forgotten, so that a game of any length takes the same memory.
    static constexpr std::size_t remembered = 1024;

    void add(const PastRound& round);

    /// Newest first.
    const std::vector<PastRound>& rounds() const { return rounds_; }

    /// The rounds that came after a run like the latest, newest first. Where no run is as long as
    /// the habit asks, the longest that there are will do.
    std::vector<PastRound> precedents(const Habit& habit) const;

private:
    /// The rounds as one `Likeness` sees them, newest first.
    struct Track {
        std::vector<std::uint32_t> traits;  ///< Equal for rounds that are alike.
        /// How many rounds just before each are like the latest rounds.
        std::vector<std::uint8_t> runs;
        std::uint8_t longest = 0;

        void add(std::uint32_t trait);
    };

    std::vector<PastRound> rounds_;
    std::array<Track, static_cast<std::size_t>(Likeness::clock) + 1> tracks_;
    std::uint32_t clock_ = 0;
};

}  // namespace janken
