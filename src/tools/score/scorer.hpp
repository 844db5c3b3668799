// Scoring logs, from their bytes to the figures of a summary.
//
//   detect/   the first rows ─▶ Layout
//   count/    slices of rows ─▶ Batch of small numbers       on every core
//   tally/    batches ─▶ rounds ─▶ Scores                    in order
//   write/    each row again, with its winner
//   summary/  Scores ─▶ text and JSON
#pragma once

#include <optional>

#include "tools/score/detect/layout.hpp"
#include "tools/score/scores.hpp"
#include "tools/score/write/each.hpp"

namespace janken::score {

class Scorer {
public:
    /// The arguments must outlive the scorer. Throws a `Failure` if the options do not fit the
    /// game.
    Scorer(const Ruleset& ruleset, const Judge& judge, const Options& options, const Sinks& sinks);
    Scorer(const Scorer&) = delete;
    Scorer& operator=(const Scorer&) = delete;

    /// Adds one log. Throws a `Failure` at the first fault, or a question with tried offers.
    void score(const table::Origin& origin);

    /// Adds rounds that come from no log, each a move for every seat. `players` has a name for
    /// every seat, or none. Throws a `Failure` at a round that does not fit the match.
    void score(std::span<const std::vector<Move>> rounds, std::span<const std::string> players);

    Scores take_scores() && { return std::move(scores_); }

private:
    void read(table::Input& input);

    const Sinks& sinks_;
    Vocabulary vocabulary_;
    Rules rules_;
    Scores scores_;
    EarlierSeats earlier_seats_;
    std::optional<EachWriter> each_;
};

}  // namespace janken::score
