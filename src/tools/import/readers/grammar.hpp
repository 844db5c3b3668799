// Names and verbs may both be several words long, so a sentence cannot be split by itself. A name
// is known by standing at the start of one clause and the end of another, at either end of a
// clause of three words, or beside a verb that is known.
#pragma once

#include <map>
#include <set>
#include <span>

#include "tools/import/detect/lines.hpp"

namespace janken::importer {

using Words = std::span<const Snippet>;

/// With a space between each two. There must be at least one.
Snippet joined(Words words);

/// Without "the" at the start.
Words without_article(Words words);

/// Folded names and verbs, learnt from the whole text.
struct Lexicon {
    std::set<std::string> names;
    std::set<std::string> verbs;
    std::map<std::string, std::size_t> lines_with;  ///< By word.

    bool is_name(Words words) const;
    bool is_verb(Words words) const;

    /// A name that more than one line has.
    bool is_shared(Words words) const;
};

Lexicon learn(const std::vector<std::vector<Clause>>& lines);

struct Sentence {
    Words subject;
    Words verb;  ///< One that `read_verb` takes.
    Words object;
    Span span;
};

/// None if any clause cannot be read.
std::vector<Sentence> parse_line(const std::vector<Clause>& clauses, const Lexicon& lexicon);

}  // namespace janken::importer
