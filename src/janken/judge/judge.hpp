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

/// A compiled judge never changes, and so is safe to share between threads.
struct Judge {
    Structure structure;             ///< Irregular where the results depend on the side.
    std::optional<Formula> formula;  ///< Present exactly when the formula is the engine.
    Matchups table;  ///< The table engine. Arrays of rounds use it even beside a formula.
    std::size_t pairs_verified = 0;
};

/// Throws a `Failure` if `Engine::formula` is asked for and there is none.
Judge compile_judge(const Relation& relation, std::span<const CycleHint> hints = {},
                    Engine engine = Engine::automatic);
Judge compile_judge(const Ruleset& ruleset, Engine engine = Engine::automatic);

/// Why a structure has no formula: "its tiers nest 7 deep, and ...".
std::string why_no_formula(const Structure& structure);

/// The result of two hands that can meet.
Outcome judge(const Judge& compiled, HandId a, HandId b);

}  // namespace janken
