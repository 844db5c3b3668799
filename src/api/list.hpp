// `list`: the built-in rulesets.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "janken/model/ruleset.hpp"

namespace janken {

struct Builtin {
    std::string name;
    Ruleset ruleset;
};

std::vector<Builtin> list_builtins();

/// The name of a built-in in which each of `words` is a hand; `classic` if that is one.
std::optional<std::string> builtin_with_hands(std::span<const std::string> words);

}  // namespace janken
