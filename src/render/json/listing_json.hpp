// The entries that `list` and `explain` print, as JSON.
#pragma once

#include "io/json.hpp"
#include "janken/diag/catalogue.hpp"
#include "janken/model/ruleset.hpp"

namespace janken {

inline Json builtin_json(const std::string& name, const Ruleset& ruleset) {
    constexpr std::array scorings{"plain", "points", "chart"};
    Json sides;
    for (std::size_t i = 0; i < ruleset.sides.size(); ++i) {
        sides.push_back(
            {{"name", ruleset.sides[i].name},
             {"hands", names_of(ruleset.hands, ruleset.matchups.hands_of(both_seats.at(i)))}});
    }
    return {{"name", name},
            {"title", ruleset.name},
            {"description", ruleset.description},
            {"hands", names_of(ruleset.hands)},
            {"sides", sides},
            {"scoring", scorings.at(static_cast<std::size_t>(ruleset.scoring))}};
}

inline Json code_entry_json(const CodeEntry& entry) {
    return {{"code", entry.name},       {"severity", severity_of(entry)},
            {"summary", entry.summary}, {"explanation", entry.explanation},
            {"failing", entry.failing}, {"mended", entry.fixed}};
}

}  // namespace janken
