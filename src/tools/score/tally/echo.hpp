// `--each`: every row written again with its winner, as CSV or as JSON Lines.
#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "tools/score/count/referee.hpp"

namespace janken::score {

struct EchoStyle {
    bool json = false;
    bool terminal = false;
};

class Echo {
public:
    Echo(std::ostream& out, EchoStyle style) : out_(out), style_(style) {}

    /// Throws a `Failure` if the rows of this log cannot stand under the header of an earlier one.
    void start_file(const Layout& layout);

    /// A bad row has no `round`, and gets no winner.
    void write(const records::Row& row, const Round* round);

private:
    void write_csv(const records::Row& row, const Round* round);
    void write_json(const records::Row& row, const Round* round);
    void add_cell(std::string_view text);
    void end_csv_line();

    std::ostream& out_;
    EchoStyle style_;
    const Layout* layout_ = nullptr;
    std::optional<std::vector<std::string>> header_;  ///< Of the first log.
    std::vector<std::string> keys_;                   ///< Quoted, and all different.
    char delimiter_ = ',';
    std::size_t width_ = 0;
    std::string line_;
};

}  // namespace janken::score
