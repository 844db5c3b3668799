// The games whose generated code is compiled and run.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "janken/judge/judge.hpp"
#include "janken/model/ruleset.hpp"

namespace janken::test {

struct Sample {
    Ruleset ruleset;
    Judge compiled;
    bool full = false;
    /// The expected cells, by first hand and then second. Empty if only the ruleset has them.
    std::vector<std::vector<std::optional<Cell>>> cells;
};

/// Builds a sample without loading a file, so that any names and any size can be had quickly.
Sample sample_of(const std::string& title, const std::vector<std::string>& names, Relation relation,
                 Engine engine = Engine::automatic, std::vector<CycleHint> hints = {});

/// Every built-in, seeded random games of each kind, and texts that are syntax somewhere.
std::vector<Sample> ordinary_samples();

/// Games of 4,096 hands, and formulas with numbers past 2^31 and 2^53.
std::vector<Sample> extreme_samples();

}  // namespace janken::test
