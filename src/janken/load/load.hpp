// From a name or some bytes to all that can be known of a ruleset, through every stage and every
// `extends`.
#pragma once

#include <filesystem>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "janken/check/warnings.hpp"
#include "janken/diag/diagnostic.hpp"
#include "janken/load/files.hpp"
#include "janken/model/ruleset.hpp"
#include "janken/resolve/claims.hpp"

namespace janken {

struct LoadOptions {
    Warnings warnings = Warnings::urgent;
    Files files;
};

struct Loaded {
    std::optional<Ruleset> ruleset;  ///< Absent exactly when there is an error.
    Diagnostics diagnostics;
    /// In place of `ruleset`, the cells decided so far, if the hands are known. See `is_decided`.
    std::optional<Ruleset> draft;

    // The file itself, without its parents, as far as it could be read. `bound` points into
    // `document`, so a `Loaded` can be moved but not copied.
    SourcePtr source;
    Document document;
    /// Numbered as in `whole_of` the game. A name's definition is the `place` of its hand or tier.
    std::vector<Use> uses;
    std::unique_ptr<const BoundRules> bound;  ///< Null unless there is a game.

    /// The game that the file extends, if it loaded, less the hands that the file takes out. So a
    /// hand has the same number in both games.
    std::optional<Ruleset> parent;

    /// The ruleset, or else the draft, or else null.
    const Ruleset* game() const { return ruleset ? &*ruleset : draft ? &*draft : nullptr; }
};

/// Whether there is a game, and each of its errors has one of these codes, such as `Code::gap`.
bool fails_only_by(const Loaded& loaded, std::initializer_list<Code> codes);

/// The text of the built-in that `name` stands for, unless a file in `folder` takes that name.
std::optional<std::string_view> find_builtin(const std::string& name,
                                             const std::filesystem::path& folder = {},
                                             const Files& files = {});

/// Whether `name` stands for a built-in, though a ruleset file in `folder` has that name too.
bool shadows_a_file(const std::string& name, const std::filesystem::path& folder = {},
                    const Files& files = {});

/// A built-in's name, or else a file. Throws a `Failure` if it is neither, or cannot be read.
Loaded load_ruleset(const std::string& name, const LoadOptions& options = {});

/// `bytes` as if they were the file `path`, which names it in diagnostics and anchors `extends`.
Loaded load_bytes(std::string_view bytes, const std::filesystem::path& path,
                  const LoadOptions& options = {});

}  // namespace janken
