// Writes a game's judge as one source file in another language. docs/reference/export.md lists the
// names that each file defines. Those are a promise, and everything else in the file may change.
//
// A language is a file in templates/, and a `Syntax` in languages/. The fields that fill a template
// are worked out once for all languages: who wins (logic.cpp), points and verbs (tables.cpp), and
// spellings and labels (texts.cpp).
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "janken/judge/judge.hpp"
#include "janken/model/ruleset.hpp"

namespace janken {

struct CodeOptions {
    bool full = false;  ///< Adds spellings, groups, labels, verbs and codes.
    std::optional<std::string> name_space;
};

struct SourceFile {
    std::string text;
    std::string name;                ///< The usual file name: "Hand.java".
    std::vector<std::string> notes;  ///< For the user to read, apart from the file.
};

/// The main name of each language: "c", "cpp", "csharp", ...
std::vector<std::string_view> target_names();

/// The aliases of languages: "c++", "c#", "py", ...
std::vector<std::string_view> other_target_names();

/// The main name of the language whose files end as this one does, if there is one.
std::optional<std::string> target_of_file(const std::filesystem::path& file);

/// Throws a `Failure` unless `emit_code` knows the language, by any name, and takes the options.
void check_target(std::string_view language, const CodeOptions& options);

/// The file holds the formula if `compiled` has one that fits in 32 bits, and otherwise the table.
SourceFile emit_code(std::string_view language, const Ruleset& ruleset, const Judge& compiled,
                     const CodeOptions& options = {});

}  // namespace janken
