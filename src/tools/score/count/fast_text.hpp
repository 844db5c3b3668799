// The fast path for text: totals for plain rows of two hands, straight from the scanner's marks.
// Each hand's cell is looked up by its bytes. Where a row is nothing but two hands of a small game,
// the whole line is, which takes half the work.
//
// It never reports a fault. At a row of another width, or a cell that is no move, it stops, and
// the general path decides what that row is.
#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "tools/records/stream/scanner.hpp"
#include "tools/score/count/referee.hpp"
#include "tools/score/tally/totals.hpp"

namespace janken::score {

class FastText {
public:
    using LineMemo = Memo<Outcome, 4>;

    static bool suits(const Job& job);

    explicit FastText(const Job& job);

    /// Counts rows from the start of `text`, which is an input's, and says how far it came.
    records::Extent run(std::string_view text, Totals& totals);

private:
    Tally count_by_lines(const char* text);
    Tally count_by_cells(const char* text);
    Outcome outcome_of_line(std::string_view line) const;
    Move move_of(std::string_view raw) const;

    const Job& job_;
    std::optional<LineMemo> lines_;
    Memo<Move> moves_;  ///< By a cell's raw bytes, with its quotes, padding and CR.
    std::unique_ptr<records::Marks> marks_;
    std::vector<Move> firsts_;  ///< Of the marked rows, at a glance.
    std::vector<Move> seconds_;
    std::size_t window_ = records::widest_scan;
};

}  // namespace janken::score
