// The games whose generated code is compiled and run.
#pragma once

#include <string>
#include <vector>

#include "janken/judge/judge.hpp"
#include "janken/model/ruleset.hpp"

namespace janken::test {

struct Sample {
    Ruleset ruleset;
    Judge compiled;
};

/// With no file behind it, so that any names and any size can be had quickly.
Sample sample_of(const std::string& title, const std::vector<std::string>& names, Relation relation,
                 Engine engine = Engine::automatic, std::vector<CycleHint> hints = {});

/// Every built-in, seeded random formulas and tables, and names that are syntax somewhere.
std::vector<Sample> ordinary_samples();

/// A table and a formula of 4,096 hands, and formulas with codes past 2^31 and 2^53.
std::vector<Sample> extreme_samples();

}  // namespace janken::test
