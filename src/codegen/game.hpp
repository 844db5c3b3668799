// A game as the code generator sees it, whatever the target language.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "janken/judge/judge.hpp"
#include "janken/model/ruleset.hpp"

namespace janken::emit {

/// The limit on labels and verbs in a full file, counting each once for every language.
constexpr std::size_t most_translated_texts = 250'000;

/// The words that a full file adds. Fallbacks between languages are already applied.
struct Texts {
    /// Every spelling, also partly folded, since most targets cannot fold as fully as janken.
    std::vector<std::pair<std::string, HandId>> spellings;

    /// Language tags, sorted: "" for the ruleset's own words is first, and "pt" is before "pt-br".
    std::vector<std::string> languages;
    std::vector<std::vector<std::string>> labels;  ///< By language, and then by hand.

    /// By language. The first two verbs are the defaults, for a win and for a draw.
    std::vector<std::vector<std::string>> verbs;
    /// For each of the ruleset's reasons, its verb's position in `verbs`, or 0 if it has none.
    std::vector<std::size_t> verb_by_reason;
};

/// Throws a `Failure` past `most_translated_texts`.
Texts texts_of(const Ruleset& ruleset);

struct Game {
    const Ruleset& ruleset;
    std::vector<std::string> names;
    std::optional<Texts> texts;        ///< Present for a full file.
    const Formula* formula = nullptr;  ///< Null where the file holds a table.
    std::string name_space;            ///< Empty unless one is asked for.
};

Game game_of(const Ruleset& ruleset, const Judge& compiled, bool full);

/// The comment that opens a generated file, each line starting with `mark`.
std::string heading(const Game& game, std::string_view mark);

}  // namespace janken::emit
