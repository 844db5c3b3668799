// The recent rounds of a game, and the search for precedents: earlier moments when the game went as
// it is going now. `adaptive` and `expert` predict from what followed those.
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
    std::uint16_t position = 0;        ///< The hand's position on its player's side.
    Outcome on_own = Outcome::draw;    ///< The hand's result against the same player's last hand.
    Outcome on_other = Outcome::draw;  ///< The hand's result against the other player's last hand.
};

struct PastRound {
    Move player;
    Move computer;
    Outcome outcome = Outcome::draw;
};

/// What must agree for two rounds to count as alike.
enum class Likeness : std::uint8_t {
    player,  ///< The player's hand.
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
struct Lookup {
    Likeness likeness;
    std::uint8_t run;  ///< How many rounds in a row should be alike. With 0, every round matches.
    std::size_t most;  ///< How many of the latest precedents to take.
};

class History {
public:
    /// Older rounds are forgotten, so that a game of any length takes the same memory.
    static constexpr std::size_t remembered = 1024;

    void add(const PastRound& round);

    /// The remembered rounds, newest first.
    const std::vector<PastRound>& rounds() const { return rounds_; }

    /// The rounds that came after a run like the latest, newest first. Where no run is as long as
    /// `lookup` asks, the longest runs are used.
    std::vector<PastRound> precedents(const Lookup& lookup) const;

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
