#include "api/list.hpp"

#include "janken/load/builtins.hpp"
#include "janken/load/load.hpp"

namespace janken {

std::vector<Builtin> list_builtins() {
    std::vector<Builtin> builtins;
    for (const std::string& name : builtin_names()) {
        builtins.push_back({name, load_bytes(*builtin_text(name), name).ruleset.value()});
    }
    return builtins;
}

}  // namespace janken
