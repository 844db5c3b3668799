#include "tools/render/code/code.hpp"

#include <array>

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/text/prose.hpp"
#include "tools/render/code/game.hpp"
#include "tools/render/code/literals.hpp"

namespace janken {
namespace {

struct Target {
    std::string_view name;
    std::string (*write)(const emit::Game&);
};

constexpr std::array targets{
    Target{"c", emit::write_c},       Target{"cpp", emit::write_cpp},
    Target{"java", emit::write_java}, Target{"js", emit::write_javascript},
    Target{"php", emit::write_php},   Target{"python", emit::write_python},
};

}  // namespace

std::vector<std::string_view> target_names() {
    return emit::each(targets, [](const Target& target) { return target.name; });
}

std::string emit_code(std::string_view target, const Ruleset& ruleset, const Judge& compiled) {
    std::vector<std::string> known;
    for (const auto& [name, write] : targets) {
        if (name == target) {
            return write(emit::game_of(ruleset, compiled));
        }
        known.emplace_back(name);
    }
    throw Failure(Blame::call, fmt::format("{} is not a target language; choose {}",
                                           backquoted(target), list_of(known, "or")));
}

}  // namespace janken
