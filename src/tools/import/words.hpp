// What `import` can tell from one text alone: the role of a title, the kind of a cell, and the
// names in a list. Results and verbs are in table/lexicon.hpp.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "tools/import/options.hpp"

namespace janken::importer {

/// Folded names.
using Names = std::unordered_set<std::string>;

/// What a key or a column's title announces, by the manual's list.
enum class Role { other, name, beats, loses_to, draws_with, winner, loser, verb, result, counter };

/// `losesTo`, `loses_to` and "Loses to" have the same role, and so have "Beats 1" and "Beats 2".
Role role_of(std::string_view title);

/// How a hand fares against those that a title of this role lists.
std::optional<Outcome> outcome_of(Role role);

/// The title of a row or a column that adds up the others, such as "Total" or "Avg. win rate".
bool is_total(std::string_view title);

/// The same, with a word such as "total" or "average". "Score" could also be a hand.
bool is_surely_total(std::string_view title);

/// Whether a label suggests that a table holds the results of its second hands.
bool may_run_backwards(std::string_view label);

/// An empty text, or a mark for nothing such as `-` or `n/a`.
bool is_filler(std::string_view text);

/// A number, two scores, `true` or `false`: a result that only the user can explain.
bool is_code(std::string_view text);

/// A result word of the lexicon, or one of the signs `>`, `<` and `=`.
std::optional<Outcome> result_of(std::string_view text);

/// A result word, or a text to which the options give a meaning.
bool is_result(std::string_view text, const Options& options);

/// What the cell of a matrix may be, as against a name: a filler, a code or a result.
bool is_value(std::string_view text, const Options& options);

/// ">", "->", "=", "←" and the like.
bool is_arrow(std::string_view word);

/// Whether a folded name is known to be a hand's.
using IsHand = std::function<bool(const std::string&)>;

/// The names between commas, slashes, "and" and the like, if one of them is a hand and the whole
/// text is not. Otherwise the whole text is one name.
std::vector<std::string_view> listed_names(std::string_view text, const IsHand& is_hand);

/// Whether the text is or lists one of `hands`, other than the folded `own`. A number does not
/// count, as it is more likely an amount.
bool holds_hands(std::string_view text, const Names& hands, std::string_view own = "");

}  // namespace janken::importer
