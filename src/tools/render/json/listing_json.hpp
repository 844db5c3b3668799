// The entries that `list` and `explain` print, as JSON.
#pragma once

#include "janken/diag/catalogue.hpp"
#include "janken/model/ruleset.hpp"
#include "tools/render/output/json.hpp"

namespace janken {

inline Json builtin_json(const std::string& name, const Ruleset& ruleset) {
    return {{"name", name},
            {"title", ruleset.name},
            {"description", ruleset.description},
            {"hands", names_of(ruleset.hands)}};
}

inline Json code_entry_json(const CodeEntry& entry) {
    return {{"code", entry.name},       {"severity", severity_of(entry)},
            {"summary", entry.summary}, {"explanation", entry.explanation},
            {"failing", entry.failing}, {"mended", entry.fixed}};
}

}  // namespace janken
