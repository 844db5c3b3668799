// Any game as the one table that every format, picture and page shows: a row for each hand of the
// first player, and a column for each of the second's. It may have sides, numbers and gaps.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "janken/analysis/structure.hpp"
#include "tools/phrases/sentences.hpp"

namespace janken::emit {

/// What a cell shows for the row's hand.
enum class Mark : std::uint8_t { loss, draw, win, undecided };

constexpr char letter_of(Mark mark) {
    return std::array{'L', 'D', 'W', '?'}[static_cast<std::size_t>(mark)];
}

struct Table {
    const Ruleset& ruleset;
    Locale locale;
    std::vector<std::string> labels;  ///< Each hand's printable label.
    std::vector<HandId> rows;
    std::vector<HandId> columns;
    bool has_gaps = false;
    /// The game's tiers and cycles. Only `table_to_read` finds them, and only for a finished game
    /// that has neither sides nor a chart.
    std::optional<Structure> structure;

    bool has_sides() const { return ruleset.seats().has_sides(); }
    bool has_numbers() const { return ruleset.scoring != Scoring::plain; }
    bool is_chart() const { return ruleset.scoring == Scoring::chart; }
    const std::string& label(HandId hand) const { return labels[index(hand)]; }
    std::string side(Seat seat) const { return side_label(ruleset, seat, locale); }

    Mark mark(HandId row, HandId column) const {
        return has_gaps && !is_decided(ruleset, row, column)
                   ? Mark::undecided
                   : static_cast<Mark>(loss_draw_win(ruleset.matchups.result(row, column)));
    }

    /// The row's points, as "3" or "62%". With sides and no chart, both players' points, as "1:0".
    /// Empty in a game without numbers, and for an undecided cell.
    std::string number(HandId row, HandId column) const;

    /// The letter and the number: "W", "W 3" or "?".
    std::string entry(HandId row, HandId column) const;

    /// The table's top left cell: "attacker \ defender", or empty without sides.
    std::string corner() const;
};

/// The table for programs: the hands are in the order of the file.
Table table_as_filed(const Ruleset& ruleset, const Locale& locale);

/// The table for people: the hands are in the order of their tiers and cycles, if that gathers the
/// wins into longer runs.
Table table_to_read(const Ruleset& ruleset, const Locale& locale);

/// A number as the file writes its own: "0.5", or "50%".
std::string number_text(const Ruleset& ruleset, Points points);

/// Sentences that explain the sides, numbers and gaps, if there are any.
std::vector<std::string> key_to(const Table& table, Language language);

/// If the whole game is one cycle of hands in which each beats the next k, then k; otherwise 0.
std::size_t plain_reach(const Table& table);

/// A cell that has a verb. It stands for the pair's other cell too, if that has the same sentence.
struct Saying {
    HandPair hands;  ///< The sentence's subject and object.
    HandPair cell;
    std::optional<Seat> as;  ///< The side of the sentence's subject, if it matters.
};

/// All the cells that have a verb, sorted by subject and then by object.
std::vector<Saying> sayings_of(const Table& table);

/// "spock vaporizes rock", or "spy kills marshal (as attacker)".
std::string sentence_of(const Table& table, const Saying& saying);

}  // namespace janken::emit
