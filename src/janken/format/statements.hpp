// Who beats whom, as people put it before they know the format: "rock > scissors", "rock loses to
// paper". These readings only make fixes, and are never taken for rules.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "janken/model/ruleset.hpp"
#include "janken/yaml/tree.hpp"

namespace janken {

/// A word or a sign that stands between two hands.
struct Relator {
    std::string_view text;
    Outcome outcome;      ///< For the hand before it.
    bool is_sure = true;  ///< An arrow is not, since people draw it either way.
};

/// The relator that a key such as `loses-to` spells, or null.
const Relator* relator_named(std::string_view key);

/// Whether the name is such as `all`, `the rest` or `everything but rock`.
bool means_every_hand(std::string_view name);

/// Whether it is such a name with no exception, so that `others` can take its place.
bool means_others(std::string_view name);

/// Three or more hands with the same relator between them.
struct Chain {
    RuleKind kind;                   ///< A `cycle` if it ends where it starts.
    std::vector<std::string> hands;  ///< Winners first, and the first not again at the end.
    bool is_sure;
};

std::optional<Chain> chain_in(std::string_view text);

/// The hands of `[a, b, c]` or of `a, b, c`. Empty for anything else.
std::vector<std::string> hands_listed_in(const yaml::Node& node);

struct Statement {
    std::string first;  ///< The winner, unless they draw.
    std::string second;
    std::string verb;
    bool is_draw = false;
    bool is_sure = true;
};

/// Empty unless the whole node can be read. `implied` relates the keys of a map to their values,
/// where no word does.
std::vector<Statement> statements_in(const yaml::Node& node, const Relator* implied = nullptr);

}  // namespace janken
