// The languages that janken writes.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "codegen/game.hpp"

namespace janken::emit {

struct Target {
    std::string_view name;
    std::array<std::string_view, 2> other_names;
    std::string_view file_name;

    bool has_namespaces = true;  ///< False where a module is named by its file.
    std::string_view separator;  ///< Joins the parts of a namespace. Empty if they do not nest.
    std::string_view keywords;   ///< Words that a namespace may not use, each between two bars.

    std::string (*write)(const Game&);
};

extern const Target c_target;
extern const Target cpp_target;
extern const Target csharp_target;
extern const Target gdscript_target;
extern const Target go_target;
extern const Target java_target;
extern const Target javascript_target;
extern const Target lua_target;
extern const Target php_target;
extern const Target python_target;
extern const Target rust_target;
extern const Target typescript_target;

}  // namespace janken::emit
