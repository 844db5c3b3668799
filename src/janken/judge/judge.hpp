// The one place that chooses between the formula and the table.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "janken/analysis/structure.hpp"
#include "janken/engine.hpp"
#include "janken/judge/formula.hpp"
#include "janken/model/ruleset.hpp"

namespace janken {

/// Immutable once compiled, and so safe to share between threads.
struct Judge {
    Structure structure;             ///< Irregular where the results depend on the side.
    std::optional<Formula> formula;  ///< Present exactly when the formula is the engine.
    Matchups table;  ///< The engine, or else the formula's answer on every pair, kept for arrays.
    std::size_t pairs_verified = 0;
};

/// Throws a `Failure` if `Engine::formula` is asked for and there is none.
Judge compile_judge(const Relation& relation, std::span<const CycleHint> hints = {},
                    Engine engine = Engine::automatic);
Judge compile_judge(const Ruleset& ruleset, Engine engine = Engine::automatic);

/// For a structure that has none: "its tiers nest 7 deep, and ...".
std::string why_no_formula(const Structure& structure);

/// For a cell that exists.
Outcome judge(const Judge& compiled, HandId a, HandId b);

}  // namespace janken
