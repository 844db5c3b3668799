// The words that `--full` adds to a file, with every fallback already taken.
#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "janken/model/ruleset.hpp"

namespace janken::emit {

/// Labels and verbs, counted once for each language.
constexpr std::size_t most_translated_texts = 250'000;

struct Texts {
    /// Each in the forms that a weaker `fold` than janken's may leave of it.
    std::vector<std::pair<std::string, HandId>> spellings;

    /// Sorted, so the first is "", for the ruleset's own words, and "pt" comes before "pt-br".
    std::vector<std::string> languages;
    std::vector<std::vector<std::string>> labels;  ///< By language, and then by hand.

    /// By language. The first two are for a win and a draw that have none of their own.
    std::vector<std::vector<std::string>> verbs;
    std::vector<std::size_t> verb_by_reason;  ///< Into those; 0 for a reason without one.
};

/// Throws a `Failure` past `most_translated_texts`.
Texts texts_of(const Ruleset& ruleset);

}  // namespace janken::emit
