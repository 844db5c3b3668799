// `compile`: a ruleset's judge, and its source code in another language.
#pragma once

#include <optional>
#include <string>

#include "janken/judge/judge.hpp"

namespace janken {

struct CompileRequest {
    Engine engine = Engine::automatic;
    std::optional<std::string> language;
};

struct Compiled {
    Judge judge;
    std::optional<std::string> source;  ///< If a language was asked for.
};

Compiled compile_game(const Ruleset& ruleset, const CompileRequest& request);

}  // namespace janken
