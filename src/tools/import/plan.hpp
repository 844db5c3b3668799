// A plan says how a source is read: its options, and where its rules stand. Every shape but a ring
// melts into triples of a first hand, a second hand and a value. Nothing here guesses.
#pragma once

#include <deque>
#include <forward_list>
#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "tools/import/options.hpp"
#include "tools/import/profile.hpp"
#include "tools/import/words.hpp"

namespace janken::importer {

/// What kind of text a triple's value is.
enum class Slot : std::uint8_t {
    result,  ///< A cell: a word, a number or the winner's name.
    winner,  ///< A cell under a title such as `winner`, where `d` is a name before it is a draw.
    loser,   ///< A cell under a title such as `loser`.
    verb,    ///< The words between two hands.
    key,     ///< The key that lists the second hand. With no key, the first hand wins.
};

struct Triple {
    Snippet first;
    Snippet second;
    Snippet value;
    Slot slot = Slot::key;
    Snippet phrase;  ///< How the winner wins, where the value already says who does.
};

/// A row or a column of a matrix, and its hand.
struct Line {
    std::size_t index;
    Snippet name;
};

struct Matrix {
    GridPtr grid;
    std::vector<Line> rows;
    std::vector<Line> columns;
    bool fills_rows = false;  ///< A short row ends in empty cells, and not in none.
};

/// A column of second hands, and the columns that say how the first hand fares against them.
struct Opponents {
    std::size_t column;
    Snippet key;           ///< What says who wins if there is no `value`.
    bool is_list = false;  ///< A cell may name several hands, or none.
    std::optional<std::size_t> value;
    std::optional<std::size_t> second_score;  ///< The first hand's score is then in `value`.
    std::optional<std::size_t> phrase;
    Slot slot = Slot::key;
};

/// A table of pairs has one column of opponents, and records have one for each key that lists
/// hands. JSON and YAML are flattened into such a table.
struct Columns {
    GridPtr grid;
    std::vector<const Row*> rows;
    std::size_t first = 0;
    std::vector<Opponents> opponents;
    Names hands;  ///< The names by which a list is split.
};

using Sentences = std::deque<Triple>;

using Kept = std::forward_list<std::string>;

/// The ring is its part's `hands`.
struct Ring {};

/// The rules in one place of a source. Only JSON and YAML can have several, as under `beats` and
/// `draws`.
// NOLINTNEXTLINE(bugprone-exception-escape): it takes a rethrow in std::variant's move for ours.
struct Part {
    std::variant<Matrix, Columns, Sentences, Ring> layout;
    std::vector<Snippet> hands;  ///< Those with an entry of their own. The triples may name more.
    std::deque<Snippet> order;   ///< The order of the hands, if those do not come first.
    bool is_square = false;      ///< With sides, both have all of `hands`.
    Snippet key;                 ///< The key above the part, if that says who wins.
    /// The texts from `keep`. A copy shares them, since its snippets refer to the same ones.
    std::shared_ptr<Kept> kept = std::make_shared<Kept>();

    std::string shape;                  ///< "a matrix, in which …".
    std::vector<std::string> left_out;  ///< "line 1", "the key `colour`".
    Unreadable unreadable;

    std::vector<Option> options;  ///< The options that say what was guessed.
    std::vector<Snippet> labels;  ///< Corners, titles and keys that may tell which way it runs.
    bool is_directed = false;     ///< Its own words say who wins, whatever the labels say.

    void leave_out_line(const Source& source, Span span);

    /// For a text that is not in the source as it is.
    std::string_view keep(std::string text) { return kept->emplace_front(std::move(text)); }
};

struct Plan {
    SourcePtr source;
    Options options;  ///< A complete set: given again, they read the source in the same way.
    std::vector<Part> parts;
};

/// A row's triple, with the whole cell of opponents as its second hand. Two scores are joined in
/// `scores`.
Triple triple_of(const Grid& grid, const Row& row, std::size_t first, const Opponents& opponents,
                 std::string& scores);

/// "pecks" for "Owl pecks Elk." or "pecks Elk".
std::string_view between(std::string_view phrase, std::string_view subject,
                         std::string_view object);

/// Visits the plan's triples in the source's order, transposed and without the dropped names.
void for_each_triple(const Plan& plan, const std::function<void(const Triple&)>& visit);

/// What a key that lists hands means: by `values`, by `keys`, or by the manual's list of titles.
std::optional<Meaning> meaning_of_key(std::string_view key, const Options& options);

/// The same, if it is a win, a loss or a draw.
std::optional<Outcome> outcome_of_key(std::string_view key, const Options& options);

/// Whether a key is not empty, and has a meaning other than `skip`.
bool has_meaning(std::string_view key, const Options& options);

struct Blank {};

/// A text that neither the options nor the lexicon explain.
struct Unknown {
    Snippet text;
    bool is_verb;
};

struct Result {
    Outcome outcome;
    std::string verb;  ///< The winner's, if it is to be kept.
};

/// What a triple says. It is a number or two scores only if the options ask for numbers.
using Statement = std::variant<Blank, Unknown, Result, Number, Scores>;

Statement statement_of(const Triple& triple, const Options& options);

}  // namespace janken::importer
