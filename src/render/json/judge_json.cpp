#include "janken/text/prose.hpp"
#include "render/json/json.hpp"
#include "render/view/judge_words.hpp"

namespace janken {

JsonObject judge_json(const Ruleset& ruleset, const Judge& compiled) {
    if (!compiled.formula) {
        return {{"engine", "table"},
                {"codes", nullptr},
                {"formula", nullptr},
                {"pairs_verified", compiled.pairs_verified},
                {"reason", why_a_table(ruleset, compiled.structure)}};
    }
    JsonObject codes;
    for (const HandId hand : compiled.structure.hands) {
        codes.add(ruleset.hands[hand].name, compiled.formula->codes[index(hand)]);
    }
    return {{"engine", "formula"},
            {"codes", codes},
            {"formula", join(formula_lines(*compiled.formula, "code"), "\n")},
            {"pairs_verified", compiled.pairs_verified}};
}

}  // namespace janken
