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
    bool has_frozen_layout = false;  ///< See `Game::is_frozen`.

    bool has_namespaces = true;  ///< Otherwise a module goes by the name of its file.
    std::string_view separator;  ///< Between the parts of a namespace; none if they do not nest.
    std::string_view keywords;   ///< That no such part may be, each between two bars.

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
