// The rows of a log in any syntax, one at a time, each with its line.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "janken/diag/failure.hpp"
#include "table/dialect.hpp"
#include "table/stream/input.hpp"
#include "table/stream/json_cells.hpp"
#include "table/stream/json_walk.hpp"

namespace janken::table {

enum class Syntax {
    delimited,
    json_lines,
    json_values,    ///< One after another, each over several lines, as jq prints them.
    json_document,  ///< One value, with the rows in its arrays.
};

struct Format {
    Syntax syntax = Syntax::delimited;
    Dialect dialect;
    JsonColumns json;
};

/// The JSON syntaxes that a log with this start may have, the likeliest first; none for text.
std::vector<Syntax> json_syntaxes(std::string_view start);

/// "file:line: cause".
Failure failure_at(const std::string& file, std::uint64_t line, const Message& cause,
                   std::vector<Offer> offers = {});

class Reader {
public:
    /// To `peek` is to stop at the end of what the input holds now, and leave it there.
    enum class Mode { consume, peek };

    Reader(Input& input, const Format& format, Mode mode = Mode::consume);

    /// False at the end. The row lasts until the next call. A malformed row comes with its fault;
    /// a fault after which no next row can be found is thrown as a `Failure`.
    bool next(Row& row);

    /// The text from the start of the next row, as far as it is at hand. Empty only at the end.
    std::string_view ahead();

    /// Moves on over text that the caller has read in its own way.
    void pass(Extent extent);

    /// Moves to the start of the next line, whatever quotes may say.
    void pass_line();

    /// Goes on at another place in a seekable input, which is then called `line`.
    void seek(std::uint64_t offset, std::uint64_t until, std::uint64_t line);

    std::uint64_t line() const { return line_; }
    const Input& input() const { return input_; }
    const std::vector<JsonColumn>& json_columns() const { return json_->columns(); }

private:
    enum class Found { row, no_row, need_more };

    Found delimited_row(std::string_view text, bool whole, Row& row);
    Found json_line(std::string_view text, bool whole, Row& row);
    Found json_step(std::string_view text, bool whole, Row& row);

    std::string_view text() const { return input_.text().substr(peeked_); }
    bool read_more();
    Failure failure(const Message& cause) const;

    Input& input_;
    Syntax syntax_;
    Dialect dialect_;
    Mode mode_;
    std::optional<JsonCells> json_;
    JsonWalk walk_;
    std::size_t peeked_ = 0;
    std::uint64_t line_ = 1;
    bool after_return_ = false;  ///< A CR ends its row at once, so an LF may be still to come.
};

}  // namespace janken::table
