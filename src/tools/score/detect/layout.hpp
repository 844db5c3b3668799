// How one log is to be read. It is worked out once from the first rows, and readers only obey it.
//
//   sample    the dialect, and what each of the first cells holds
//   header    where the rounds start
//   hands     which columns hold the hands
//   seating   whose they are, their sides, and whose result is recorded
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "table/columns.hpp"
#include "table/stream/reader.hpp"
#include "tools/score/detect/sample.hpp"

namespace janken::score {

/// Positions from 0.
using Columns = ByRole<std::vector<std::size_t>>;

/// Stands for a name with `*`, until that is filled in; or for a JSON key that no row has had.
constexpr std::size_t no_column = ~std::size_t{0};

enum class Shape : std::uint8_t { round_per_row, row_per_player, rounds_across, mirrored };

/// What `decide_seats` finds, besides the order of the columns. An owner is a position among a
/// row's hands; with a row for each player, 1 stands for the opponent.
struct Seating {
    std::size_t result_owner = 0;  ///< Whose result a word such as "win" is.
    std::size_t side_owner = 0;    ///< Whose side the column of `Role::side` names.
    bool is_by_round = false;      ///< Each round's own cells say who is on which side.

    /// Set if a round whose cells do not say so cannot be seated by order. This would allow that.
    std::optional<Offer> unsure_order;
};

/// The titles are the header's cells, or the JSON keys. Text past `width` cells makes a row bad.
struct Layout : table::Heading {
    std::string encoding;
    table::Format format;
    std::string array;  ///< The array of a JSON document that has the rounds.
    std::optional<std::uint64_t> header_line;
    std::size_t title_lines = 0;   ///< Rows above the header, or the rounds, that are neither.
    std::uint64_t first_line = 1;  ///< Where the rounds start.
    std::size_t usual_width = 0;

    Shape shape = Shape::round_per_row;
    Columns columns;  ///< Those of a row's first round. A log of no rounds may have no hands.
    Columns named;    ///< As the options name them, with `no_column` for a name with `*`.
    std::vector<Columns> across;  ///< The columns of each round, for `Shape::rounds_across`.
    std::vector<table::Filter> filters;
    Seating seating;
    std::vector<std::size_t> empty_columns;  ///< A later hand in one of these is a question.
    std::vector<std::size_t> list_ends;      ///< Places in JSON lists where a hand makes a row bad.
    bool has_codes = false;                  ///< Some of the first hands are numbers.

    bool is_text() const { return format.syntax == table::Syntax::delimited; }
    bool joins_rows() const { return shape == Shape::row_per_player || shape == Shape::mirrored; }
    std::string title(std::size_t column) const {
        return column < titles.size() ? titles[column] : "";
    }

    /// The columns of `columns` and `filters`.
    std::vector<std::size_t> columns_read() const;
};

/// The folded titles of the hands in earlier logs, each pair in the order of its seats.
using EarlierSeats = std::set<std::pair<std::string, std::string>>;

/// The titles of the hands, if each has one of its own that is no number. They can name the seats.
std::vector<std::string> seat_titles(const Layout& layout);

/// Whether each row must be answered as it arrives, so that nothing may wait for later rows.
bool is_live(const table::Origin& origin, const Options& options);

/// Reads ahead in `input` but consumes nothing. A live log is read no further than its first round.
/// Throws a `Failure` where it would have to guess.
Layout find_layout(table::Input& input, const Rules& rules, EarlierSeats& earlier);

/// The failure for a row that `table::Row::is_cut`.
Failure past_the_limit(const std::string& file, std::uint64_t line, bool is_text);

}  // namespace janken::score
