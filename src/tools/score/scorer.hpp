// Scoring logs, from their bytes to the figures of a summary.
//
//   origin ─ input ─▶ sample ─▶ layout
//              └────▶ fast path ──────────▶ totals
//              └────▶ reader ─▶ referee ─▶ totals, books
#pragma once

#include <vector>

#include "tools/score/tally/books.hpp"
#include "tools/score/tally/totals.hpp"

namespace janken::score {

struct ScoredLog {
    Layout layout;
    Totals totals;
};

/// The best that this machine can do.
Tuning best_tuning();

class Scorer {
public:
    /// All four must outlive it. Throws a `Failure` if the options do not fit the hands.
    Scorer(const Hands& hands, const Judge& judge, const Options& options, const Sinks& sinks);

    /// Adds one log. Throws a `Failure` at the first fault.
    void score(const records::Origin& origin);

    const Hands& hands() const { return vocabulary_.hands(); }
    const Totals& totals() const { return totals_; }
    const Tallies& tallies() const { return tallies_; }
    const std::vector<ScoredLog>& logs() const { return logs_; }

private:
    const Judge& judge_;
    const Options& options_;
    std::ostream& rows_;
    Vocabulary vocabulary_;
    Tallies tallies_;
    Totals totals_;
    std::vector<ScoredLog> logs_;
};

}  // namespace janken::score
