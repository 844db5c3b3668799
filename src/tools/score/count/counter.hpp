// The loop over a log's rows: the fast path for as long as it goes, then one row by the general.
#pragma once

#include <cstdint>
#include <optional>

#include "tools/score/count/fast_text.hpp"
#include "tools/score/count/referee.hpp"
#include "tools/score/tally/totals.hpp"

namespace janken::score {

class Tallies;

/// Each thread has its own.
class Counter {
public:
    /// `tallies`, if there are any, see every row in order.
    explicit Counter(const Job& job, Tallies* tallies = nullptr);

    /// Counts the rows that start before the offset `until`. Throws a `Failure` at a bad one,
    /// unless those are to be skipped.
    void count(records::Reader& reader, Totals& totals, std::uint64_t until = records::no_limit);

private:
    void count_row(Totals& totals);
    Failure bad_row_failure(const Totals& totals) const;

    const Job& job_;
    Tallies* tallies_;
    Referee referee_;
    std::optional<FastText> fast_text_;
    records::Row row_;
};

}  // namespace janken::score
