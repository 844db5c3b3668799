// The value in JSON or YAML that lists a hand's opponents: one name, names with commas between
// them, a list, a map from name to verb, or a list of such maps.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "janken/yaml/tree.hpp"
#include "tools/import/names.hpp"

namespace janken::importer {

/// Folded.
using Names = std::set<std::string>;

Snippet snippet_of(const Node& node);

/// Of a map, or of a list of maps with one key each.
std::vector<MapEntry> keyed_entries(const Node& node);

/// Whether any key or value in it does.
bool holds_hands(const Node& node, const IsHand& is_hand, std::string_view own = "");

/// "beats", "loses to" or "draws with".
std::string_view describe_outcome(Outcome outcome);

/// "pecks" for "Owl pecks Elk." or "pecks Elk".
std::string between(std::string_view phrase, std::string_view subject, std::string_view object);

struct Opponent {
    Snippet name;
    Snippet words;                ///< A verb or a result, if there is one.
    const Node* value = nullptr;  ///< Where the name is a key.
};

struct Opponents {
    std::vector<Opponent> list;
    std::vector<Span> unreadable;
};

/// `hands` are those that the file defines, which tell a name from a verb. A value `is_directed` if
/// it stands under a key such as `beats`.
Opponents opponents_in(const Node& value, const Names& hands, bool is_directed);

struct Listing {
    HandId hand;
    Outcome outcome;  ///< Against the opponents, unless their words say otherwise.
    Opponents opponents;
};

/// If the words are results, and not verbs, gives the end of a sentence that says how they were
/// read.
std::optional<std::string> read_listings(const std::vector<Listing>& listings, bool is_directed,
                                         Reading& reading);

}  // namespace janken::importer
