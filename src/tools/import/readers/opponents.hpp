// The value in JSON or YAML that lists a hand's opponents: one name, names with commas between
// them, a list, a map from name to verb, or a list of such maps.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "janken/syntax/tree.hpp"
#include "tools/import/reading.hpp"

namespace janken::importer {

Snippet snippet_of(const Node& node);

/// The names between commas, if any is one of the folded `hands`; otherwise the whole as one name.
std::vector<Snippet> listed_names(const Snippet& list, const std::set<std::string>& hands);

struct Opponent {
    Snippet name;
    Snippet words;  ///< A verb or a result, if there is one.
};

struct Opponents {
    std::vector<Opponent> list;
    std::vector<Span> unreadable;
};

/// `hands` are the folded names that the file defines, which tell a name from a verb.
Opponents opponents_in(const Node& value, const std::set<std::string>& hands);

struct Listing {
    HandId hand;
    Outcome outcome;  ///< Against the opponents, unless their words say otherwise.
    Opponents opponents;
};

/// If the words are results, and not verbs, gives the end of a sentence that says how they were
/// read.
std::optional<std::string> read_listings(const std::vector<Listing>& listings, Reading& reading);

}  // namespace janken::importer
