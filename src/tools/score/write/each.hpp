// `--each`: a line for every row with its winner, as CSV or as JSON Lines. Where a round is not one
// row, the line is the round's: its line in the log, its players and its hands.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/score/scores.hpp"
#include "tools/score/write/row_text.hpp"

namespace janken::score {

class EachWriter {
public:
    EachWriter(const Rules& rules, const Scores& scores, const Sink& sink);

    /// Gives the format of the log's rows, if they are written as they stand. Throws a `Failure` if
    /// they cannot stand under the header of an earlier log.
    std::optional<RowFormat> start_log(const Layout& layout);

    /// `cells` is the row as `append_cells` wrote it, if it is written as it stands.
    void write(const Round& round, std::string_view cells,
               const std::optional<Matches::Entry>& entry);
    void write_bad(std::uint64_t line, std::string_view cells);

    /// A whole line, from `append_bad_row`.
    void write_line(std::string_view line) { text_ += line; }

    void flush();

private:
    void start_table(const Layout& layout);
    void append_round(const Round& round);
    void append_winners(const Round& round, std::string_view separator);
    void append_match(const Matches::Entry& entry);

    const Rules& rules_;
    const Scores& scores_;
    const Sink& sink_;
    RowFormat format_;
    bool by_rounds_ = false;
    std::optional<std::vector<std::string>> header_;  ///< Of the first log.
    std::size_t width_ = 0;
    std::string text_;
};

}  // namespace janken::score
