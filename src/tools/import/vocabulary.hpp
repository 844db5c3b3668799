// The words that `import` knows in other people's files: keys, column titles, verbs and numbers.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "janken/hand.hpp"
#include "tools/import/options.hpp"

namespace janken::importer {

/// A list of words. The table in words.cpp says what each is.
enum class Sense {
    other,
    name,
    beats,
    loses_to,
    draws_with,
    winner,
    loser,
    verb,
    result,
    strength,
    weakness,
    second_player,
    counter,
    sum,
    actor,
    target,
    filler,
    truth,
    win_mark,
    loss_mark,
    draw_mark,
    plain_win,
    known_win,
    loss,
    draw,
    versus,
    doubt,
    doubt_part,
    no_doubt,
    denial,
    adverb,
    passive,
    grammar,
    conjunction,
    arrow,
    chinese_verb,
};

/// These five take folded text.
bool is_word(Sense sense, std::string_view text);

/// Whether one of the words between the text's spaces has that sense.
bool has_word(Sense sense, std::string_view text);

/// Where the first such word starts, even inside a longer one; or `npos`.
std::size_t find_part(Sense sense, std::string_view text);
bool has_part(Sense sense, std::string_view text);

/// In the table's order.
std::span<const std::string_view> words_of(Sense sense);

/// What a key or a column's title announces. `losesTo`, `loses_to` and `Loses to` are the same.
Sense role_of(std::string_view key);

/// For a key that lists hands, how its owner fares against them.
std::optional<Outcome> outcome_of(Sense role);

/// Whether a column's title or a wrapping key says that the hands under it are the ones that win:
/// "Weakness", "Eaten by", `typeWeaknesses`.
bool lists_winners(std::string_view key);

/// ">", "->", "=", "←" and the like.
bool is_arrow(std::string_view word);

/// Words that are a verb in any text.
bool is_known_verb(std::string_view words);

struct Verb {
    Outcome outcome = Outcome::win;
    std::string kept;  ///< Empty for words such as "beats" that say no more than the outcome.
};

/// What the words between two hands say of the first: "crushes", "is covered by", "ties with".
/// Nothing for words that decide nothing, such as "does not beat" and "vs", and for unknown
/// ones that may not mean a win, such as "is a bit weak to".
std::optional<Verb> read_verb(std::string_view words);

/// Whether the words affirm a loss or a draw, or deny a win.
bool speaks_against_a_win(std::string_view words);

/// One of the user's `--words`, or else a word that everyone knows.
std::optional<Outcome> result_of(std::string_view text, const Options& options);

/// A number, two scores, `true` or `false`: a result that only the user can explain.
bool is_code(std::string_view text);

/// What the cell of a matrix may be, as against a name.
bool is_cell_text(std::string_view text, const Options& options);

/// A cell that says nothing. A hand's own may be crossed out.
bool is_blank_cell(std::string_view text, bool on_diagonal);

/// The title of a row or a column that adds up the others.
bool is_sum(std::string_view title);

enum class Actor { row, column, unclear };

/// Whose result a matrix's cells hold, going by its corner: the column's for "Defender \ Attacker".
Actor actor_of(std::string_view corner);

/// Whether the titles of two columns of hands name the second player and then the first.
bool are_in_reverse_order(std::string_view left, std::string_view right);

/// Empty, or a mark for nothing such as `-` or `n/a`.
bool is_filler(std::string_view text);

}  // namespace janken::importer
