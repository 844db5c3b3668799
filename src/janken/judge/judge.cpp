#include "janken/judge/judge.hpp"

#include <stdexcept>

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/model/limits.hpp"
#include "janken/text/prose.hpp"

namespace janken {
namespace {

/// Compares the judge with the table on every cell, and counts them.
std::size_t verify(const Judge& compiled) {
    const Matchups& table = compiled.table;
    std::size_t verified = 0;
    for (const HandId a : table.hands_of(Seat::first)) {
        for (const HandId b : table.hands_of(Seat::second)) {
            if (judge(compiled, a, b) != table.result(a, b)) {
                throw std::logic_error(
                    fmt::format("the compiled judge contradicts the rules on hands {} and {}",
                                index(a) + 1, index(b) + 1));
            }
            ++verified;
        }
    }
    return verified;
}

Judge compile_table(Matchups table, std::span<const CycleHint> hints, Engine engine) {
    Judge compiled{.table = std::move(table)};
    compiled.structure = {.shape = Shape::irregular, .hands = compiled.table.hands().list()};
    if (const Relation* relation = compiled.table.symmetric()) {
        compiled.structure = find_structure(*relation, hints);
    }
    if (engine != Engine::table) {
        compiled.formula = make_formula(compiled.structure);
    }
    if (engine == Engine::formula && !compiled.formula) {
        throw Failure(Blame::input,
                      "this game has no formula: " + why_no_formula(compiled.structure));
    }
    compiled.pairs_verified = verify(compiled);
    return compiled;
}

}  // namespace

Judge compile_judge(const Relation& relation, std::span<const CycleHint> hints, Engine engine) {
    return compile_table(Matchups(relation), hints, engine);
}

Judge compile_judge(const Ruleset& ruleset, Engine engine) {
    return compile_table(ruleset.matchups, ruleset.cycle_hints, engine);
}

std::string why_no_formula(const Structure& structure) {
    if (structure.shape == Shape::irregular && structure.parts.empty()) {
        return "its results depend on the side";
    }
    if (const std::size_t depth = depth_of(structure); depth > deepest_formula) {
        return fmt::format("its tiers nest {} deep, and a formula follows at most {}",
                           depth > limits::depth ? fmt::format("more than {}", limits::depth)
                                                 : std::to_string(depth),
                           deepest_formula);
    }
    const Structure& tier = *find_irregular(structure);
    const bool is_whole = &tier == &structure;
    return fmt::format("{} {} hands form no ladder and no cycle with a reach, alone or in tiers",
                       is_whole ? "its" : "within it,", with_commas(tier.hands.size()));
}

Outcome judge(const Judge& compiled, HandId a, HandId b) {
    return compiled.formula ? judge(*compiled.formula, a, b) : compiled.table.result(a, b);
}

}  // namespace janken
