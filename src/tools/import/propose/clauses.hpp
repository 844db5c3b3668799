// The clauses and the words of a line of plain text.
#pragma once

#include <span>
#include <vector>

#include "tools/import/profile.hpp"

namespace janken::importer {

constexpr std::size_t most_sentence_bytes = std::size_t{1} << 20U;

/// The words of a clause. A name in quotes is one word.
using Clause = std::vector<Snippet>;

/// Commas, semicolons, full stops, "and" and "but" end a clause, and each link of a chain is one.
/// Words in round brackets are dropped. A line past `most_sentence_bytes` has no clauses.
std::vector<Clause> split_clauses(const Snippet& line);

/// Whether words are a verb in any text. A word such as "burns" is not: it may be a part of a name,
/// or go on as "burns up".
bool is_sure_verb(std::string_view words);

/// Whether the cells of a row are clauses: one has a verb, or starts with the word that ends
/// another.
bool are_clauses(std::span<const Snippet> cells);

}  // namespace janken::importer
