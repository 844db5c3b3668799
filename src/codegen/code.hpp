// A judge as one source file in another language. docs/export.md states the names that each file
// defines, and those are a promise; everything else in it may change.
//
// Each file in languages/ is a template and a `Syntax`. What fills the templates is worked out
// once: who wins (logic), points and verbs (tables), and spellings and labels (texts).
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "janken/judge/judge.hpp"
#include "janken/model/ruleset.hpp"

namespace janken {

struct CodeOptions {
    bool full = false;  ///< Also spellings, groups, labels, verbs and codes.
    std::optional<std::string> name_space;
};

struct SourceFile {
    std::string text;
    std::string name;                ///< The usual one: "Hand.java".
    std::vector<std::string> notes;  ///< What to tell the user that the file does not.
};

/// "c", "cpp", "csharp", ...
std::vector<std::string_view> target_names();

/// "c++", "c#", "py", ...
std::vector<std::string_view> other_target_names();

/// Throws a `Failure` unless `emit_code` knows the language, by any name, and takes the options.
void check_target(std::string_view language, const CodeOptions& options);

/// The formula if `compiled` has one, and otherwise the table.
SourceFile emit_code(std::string_view language, const Ruleset& ruleset, const Judge& compiled,
                     const CodeOptions& options = {});

}  // namespace janken
