// Names and verbs may both be several words long, so a sentence cannot be read by itself. A name
// is known by standing at the start of one clause and the end of another, at either end of a
// clause of three words, or beside a verb that is known.
#pragma once

#include <span>
#include <unordered_map>
#include <unordered_set>

#include "tools/import/detect/lines.hpp"
#include "tools/import/vocabulary.hpp"

namespace janken::importer {

using Words = std::span<const Snippet>;

/// With a space between each two. There must be at least one.
Snippet joined(Words words);

/// Without "the" at the start.
Words without_article(Words words);

/// Folded names and verbs, learnt from the whole text.
struct Lexicon {
    std::unordered_set<std::string> names;
    std::unordered_set<std::string> verbs;
    std::unordered_map<std::string, std::size_t> lines_with;  ///< By word.

    /// What `is_verb` and `meaning` have answered, as a text has few verbs and asks for each many
    /// times.
    mutable std::unordered_map<std::string, bool> known_verbs;
    mutable std::unordered_map<std::string, std::optional<Verb>> meanings;

    bool is_name(Words words) const;
    bool is_verb(Words words) const;
    const std::optional<Verb>& meaning(Words verb) const;

    /// A name that more than one line has.
    bool is_shared(Words words) const;
};

Lexicon learn(const std::vector<std::vector<Clause>>& lines);

struct Sentence {
    Words subject;
    Words verb;  ///< One that has a `meaning`.
    Words object;
    Span span;
};

/// None if any clause cannot be split.
std::vector<Sentence> parse_line(const std::vector<Clause>& clauses, const Lexicon& lexicon);

}  // namespace janken::importer
