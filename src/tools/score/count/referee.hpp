// The general path: any row of any log to a judged round, or to the reason that it is none.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "janken/judge/judge.hpp"
#include "tools/score/detect/layout.hpp"
#include "tools/score/memo.hpp"

namespace janken::score {

constexpr std::string_view encoding_hint =
    "name the log's encoding, as with `--encoding Shift_JIS`, `GBK` or `windows-1252`";

/// All that is the same for every row of one log, and that threads share.
struct Job {
    const Judge& judge;
    const Vocabulary& vocabulary;
    const Options& options;
    const Layout& layout;
};

/// A seat is a player's position in the row, from 0. The views last as long as the row.
struct Round {
    std::vector<Move> moves;
    std::vector<std::size_t> winners;  ///< Seats, ascending; none for a draw.
    std::vector<std::string_view> players;
    std::string_view match;
    std::optional<Outcome> recorded;

    Outcome outcome_for(std::size_t seat) const;
};

/// A forfeit loses to any hand, and draws with itself.
inline Outcome outcome_of(const Judge& judge, Move a, Move b) {
    if (a == forfeit || b == forfeit) {
        return static_cast<Outcome>(static_cast<int>(b == forfeit) -
                                    static_cast<int>(a == forfeit));
    }
    return judge.table.result(a, b);
}

enum class RowKind : std::uint8_t {
    round,
    bad,
    empty,  ///< Delimiters with nothing between, as a spreadsheet saves a row that was cleared.
    decoration,  ///< A blank line, a line of dashes, or part of another array in a JSON document.
};

class Referee {
public:
    explicit Referee(const Job& job);

    /// Throws a `Failure` at a round in a second array of a JSON document.
    RowKind read(const records::Row& row);

    /// After `read` gave a round.
    const Round& round() const { return round_; }

    /// After `read` gave a bad row. Words are slow to make, and most bad rows are only counted.
    std::string cause(const records::Row& row) const;
    bool met_unknown_spelling() const { return fault_ == Fault::no_hand; }

    /// How many more of the row's lines than one would be rounds but for the quotes. Two stray
    /// quotes, such as ditto marks, make valid CSV that hides the rounds between them.
    std::uint64_t quoted_rounds(const records::Row& row);

private:
    enum class Fault {
        none,
        malformed,
        too_wide,
        spare_hand,
        missing,
        no_hand,
        no_result,
        no_name,
        not_utf8
    };

    Move move_of(std::string_view spelling);
    Fault read_moves(const records::Row& row);
    Fault read_others(const records::Row& row);
    Fault read_name(const records::Row& row, std::size_t column, std::string_view& name);
    bool select(const records::Row& row, std::size_t column);
    void decide();
    std::vector<std::size_t> winners_of_many() const;
    std::string no_hand_cause(const records::Row& row) const;

    const Job& job_;
    Round round_;
    Memo<Move> moves_;
    Memo<std::optional<Outcome>> results_;
    std::u16string throw_;
    std::unordered_map<std::u16string, std::vector<std::size_t>> winners_by_throw_;
    Fault fault_ = Fault::none;
    std::size_t column_ = 0;  ///< Where the fault is.
};

}  // namespace janken::score
