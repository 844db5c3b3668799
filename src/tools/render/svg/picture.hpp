// The two pictures that a poster can hold.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "janken/analysis/structure.hpp"
#include "janken/model/ruleset.hpp"
#include "tools/phrases/pictures.hpp"
#include "tools/render/svg/marks.hpp"

namespace janken::emit {

struct Subject {
    const Ruleset& ruleset;
    Structure structure;
    std::vector<std::string> labels;  ///< By hand.
    Language language;
};

struct Picture {
    Figure figure;
    std::vector<std::string> notes;  ///< How to read it.
    std::set<HandPair> verbs_shown;  ///< Winner first.
};

/// Nothing where the arrows would be a tangle.
std::optional<Picture> draw_diagram(const Subject& subject);

Picture draw_heat_map(const Subject& subject);

}  // namespace janken::emit
