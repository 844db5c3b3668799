// Plain text as people list things in it: lines with bullets, and the words and clauses of a line.
#pragma once

#include <vector>

#include "tools/import/reading.hpp"

namespace janken::importer {

/// The lines that hold anything, without their bullets and numbers. Underlines are passed over.
std::vector<Snippet> split_lines(const Source& source);

/// A comment, or the fence of a Markdown code block.
bool is_remark(std::string_view line);

/// A remark, or a line that ends in a colon.
bool is_heading(const Snippet& line);

constexpr std::size_t most_sentence_bytes = std::size_t{1} << 20U;

/// Its words, of which a name in quotes is one.
using Clause = std::vector<Snippet>;

/// Commas, semicolons, full stops, "and" and "but" end a clause, and each link of a chain is one.
/// Words in round brackets are dropped. A line past `most_sentence_bytes` has none.
std::vector<Clause> split_clauses(const Snippet& line);

/// Whether words inside the clause are a verb in any text.
bool has_known_verb(const Clause& clause);

/// Adds "a", "->" and "b" for "a->b". A word that has an arrow only at its ends, as "<b>" does, is
/// whole.
void add_between_arrows(const Snippet& word, Clause& parts);

/// The subject, the verb and the object of AはBに勝つ or A胜B. Unless the clause `leads` its line,
/// it may have no subject.
std::optional<Clause> split_unspaced(const Clause& clause, bool leads);

}  // namespace janken::importer
