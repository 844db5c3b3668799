// The columns of a table of pairs or of records that hold its rules. `find_columns` chooses the
// hands, then the values, and asks about any other column that could change the game.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "tools/import/propose/table.hpp"

namespace janken::importer {

using Places = std::vector<std::size_t>;  ///< Columns, from 0.

struct Choice {
    std::size_t first = 0;  ///< The column of the first hands.
    Names hands;            ///< The names in it.
    std::vector<Opponents> opponents;
    bool are_records = false;  ///< A row is a hand's entry, and not one pair.
    bool is_directed = false;  ///< The titles or the options say which of two hands wins.
};

bool uses(const Choice& choice, std::size_t column);

/// The column of the first hands, and the best one of their opponents. A table that `is_vouched`
/// for, or has sides, need not have a hand in both.
std::optional<std::array<std::size_t, 2>> find_hand_columns(const Table& table, bool is_vouched,
                                                            const Options& options);

/// Those two in the right order, and the other columns of opponents that records have.
std::optional<Choice> choose_hands(const Table& table, bool is_vouched, const Options& options);

/// Finds the result and the verb that go with each column of opponents.
void choose_values(const Table& table, const Options& options, Choice& choice);

/// The kind of text in `opponents.value`.
Slot slot_of(const Table& table, std::size_t first, const Opponents& opponents,
             const Options& options);

/// What a column holds, beside two of hands.
enum class Content {
    nothing,  ///< Or only the rows' numbers, or their own names.
    results,
    own_hands,  ///< One of its row's two, without a title that says which.
    other_hands,
    codes,
    verbs,
    few_words,  ///< Perhaps the file's own for results.
    text,
};

using Contents = std::vector<Content>;  ///< By column.

/// Asks which columns count, because the `doubtful` ones could change the game.
[[noreturn]] void ask_about_columns(const Table& table, const Choice& choice,
                                    const Opponents& opponents, const Contents& contents,
                                    Places doubtful, const Options& options);

/// Asks about lists of hands whose keys have no meaning, and about results under several keys.
void ask_about_keys(const Table& table, const Choice& choice, const Options& options);

/// Asks if the titles may stand over the wrong numbers, or if the result may be the second hand's.
void ask_about_titles(const Table& table, std::size_t first, const Opponents& opponents,
                      const Options& options);

/// The keys that list a hand's wins, losses and draws, in that order. Any may be empty.
using Keys = std::array<std::string_view, 3>;

/// The place of a key in `Keys`, if it means a win, a loss or a draw.
std::optional<std::size_t> place_of_key(std::string_view key, const Options& options);

Option keys_option(std::string_view name, const Keys& keys);
Option columns_option(const Table& table, const Places& columns);

}  // namespace janken::importer
