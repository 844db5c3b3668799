// `compile`: a ruleset's judge, and its source code in another language.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "janken/judge/judge.hpp"

namespace janken {

struct CompileRequest {
    Engine engine = Engine::automatic;
    std::optional<std::string> language;  ///< One of `target_names`, or another name for it.
    bool full = false;
    std::optional<std::string> name_space;
};

struct Compiled {
    Judge judge;
    std::optional<std::string> source;  ///< Present if a language was asked for.
    std::string file_name;              ///< The usual name of the source file.
    std::vector<std::string> notes;     ///< For the user to read, apart from the source.
};

/// Throws a `Failure` for a request that no ruleset could meet.
void check_request(const CompileRequest& request);

Compiled compile_game(const Ruleset& ruleset, const CompileRequest& request);

}  // namespace janken
