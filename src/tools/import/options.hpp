// What a user tells `import` about a file, where the file itself cannot say.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "janken/diag/message.hpp"
#include "janken/hand.hpp"
#include "tools/import/number.hpp"

namespace janken::importer {

struct Skip {};

/// What a cell, a verb or the key of a list means for the first of its two hands.
using Meaning = std::variant<Skip, Outcome, Number>;

/// One item of `values`.
struct Value {
    std::string text;              ///< Folded.
    std::optional<Number> number;  ///< A text that is a number stands for all its spellings.
    Meaning meaning;
    bool may_be_verb = true;  ///< The items of `words` are never kept as verbs.
};

/// Whom each hand of a bare ring beats.
enum class RingDirection { next, previous };

/// Only `set_option` changes these, so that `given` always spells them.
struct Options {
    std::vector<Option> given;

    std::optional<std::string> encoding;
    std::optional<std::string> at;
    std::vector<std::string> columns;  ///< None, or two of hands, and a result or two scores.
    std::vector<std::string> keys;     ///< None, or a record's: name, beats, loses to, draws with.
    std::optional<RingDirection> ring;
    std::vector<std::string> drop;  ///< Folded.
    std::optional<bool> transpose;
    bool reverse = false;

    std::vector<Value> values;
    std::optional<Meaning> other_values;  ///< The meaning of `*`.
    bool maps_outcomes = false;           ///< Some value is a win, a loss or a draw.
    bool maps_numbers = false;

    bool chart = false;
    bool larger_wins = false;
    std::optional<Number> blank;     ///< What an empty cell holds.
    std::optional<Number> even;      ///< The number at which neither hand wins.
    std::vector<std::string> sides;  ///< None, or that of the first hands and that of the second.

    bool has_numbers() const { return chart || larger_wins || maps_numbers; }
    bool makes_chart() const { return has_numbers() && !larger_wins; }
    bool has_sides() const { return !sides.empty(); }
    bool drops(std::string_view name) const;

    /// Whether an item of `values` names this text, and says to skip it.
    bool skips(std::string_view text) const;

    /// The item of `values` that names this text, if any. `*` names none.
    const Value* value_of(std::string_view text) const;
};

/// Sets an option by its name, as a user types it: `{"values", "+=2,/=1/2"}` or `{"chart"}`.
/// `values` and `drop` add to what they hold, and any other option is replaced. Throws a `Failure`
/// for an unknown name or a malformed value.
void set_option(Options& options, const Option& option);

/// Throws a `Failure` if two options exclude each other, or one lacks another.
void require_consistent(const Options& options);

Option drop_option(const std::vector<std::string>& names);

/// The item of `values` that gives a text a meaning: `"4,1"=4`.
std::string value_item(std::string_view text, std::string_view meaning);

}  // namespace janken::importer
