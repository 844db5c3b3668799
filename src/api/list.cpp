#include "api/list.hpp"

#include "janken/load/builtins.hpp"
#include "janken/load/load.hpp"
#include "janken/text/ranges.hpp"

namespace janken {

std::vector<Builtin> list_builtins() {
    std::vector<Builtin> builtins;
    for (const std::string& name : builtin_names()) {
        builtins.push_back({name, load_bytes(*builtin_text(name), name).ruleset.value()});
    }
    return builtins;
}

std::optional<std::string> builtin_with_hands(std::span<const std::string> words) {
    std::optional<std::string> found;
    for (const Builtin& game : list_builtins()) {
        const auto is_hand = [&](const std::string& word) {
            return find_hand(game.ruleset.hands, word).has_value();
        };
        if ((!found || game.name == "classic") && ranges::all_of(words, is_hand)) {
            found = game.name;
        }
    }
    return found;
}

}  // namespace janken
