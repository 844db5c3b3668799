// From match results to win rates and best play, each with how sure it is.
//
//   read/    rows ─▶ Layout ─▶ Tally ─▶ Results
//   stream/  the rows of files of any size; the playground does without it
//   model/   Results ─▶ posterior ─▶ sampled charts ─▶ Estimate
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "tools/estimate/options.hpp"
#include "tools/estimate/results.hpp"
#include "tools/solve/progress.hpp"

namespace janken::estimate {

constexpr std::size_t most_cycles = 10'000;

/// A mean over the sampled charts, with their 5th and 95th percentiles.
struct Ranged {
    double value = 0;
    double low = 0;
    double high = 0;
};

struct Play {
    Ranged share;       ///< Its `value` is the share in best play of the mean chart.
    double played = 0;  ///< The chance that the share is above 0.
};

struct Standing {
    Record record;
    Ranged rate;               ///< Against the field, in which the hand meets itself at 50%.
    std::optional<Play> play;  ///< Absent if it has too few games.
};

struct Cycle {
    std::array<std::size_t, 3> hands;  ///< Each beats the next.
    double chance;
    double weakest;  ///< The least of its three win rates.
};

enum class Counters : std::uint8_t { unknown, slight, present };

/// Hands are positions in `results`.
struct Estimate {
    Results results;
    std::uint64_t min_games = 0;
    bool has_own_field = false;  ///< The option `against` gave the field.

    Square<Ranged> rates;
    std::vector<Standing> standings;
    std::vector<Cycle> cycles;  ///< The surest first, and at most `most_cycles`.
    std::size_t cycle_count = 0;
    double strength_spread = 0;  ///< The two spreads are in log-odds.
    Ranged counter_spread;
    Counters counters = Counters::unknown;

    /// The hands from the highest win rate to the lowest.
    std::vector<std::size_t> ranking() const;

    /// The hands that have enough games for best play.
    std::vector<std::size_t> contenders() const;

    /// A chart's entry: the rate in tenths of a percent. Mirrored entries add up to 1,000.
    int entry(std::size_t a, std::size_t b) const;
};

/// The results must hold a game. Throws a `Failure` if the option `against` is wrong.
Estimate estimate_from(Results results, const Options& options,
                       const Progress& progress = no_progress);

}  // namespace janken::estimate
