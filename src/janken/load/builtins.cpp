#include "janken/load/builtins.hpp"

#include <array>
#include <tuple>

#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

using namespace std::string_view_literals;

struct EmbeddedRuleset {
    std::string_view file_name;
    std::string_view text;

    std::string_view name() const { return file_name.substr(0, file_name.rfind('.')); }
};

constexpr auto embedded_rulesets = std::to_array<EmbeddedRuleset>({
#include "embedded/rulesets.inc"
});

}  // namespace

std::vector<std::string> builtin_names() {
    std::vector<std::string> names;
    names.reserve(embedded_rulesets.size());
    for (const EmbeddedRuleset& ruleset : embedded_rulesets) {
        names.emplace_back(ruleset.name());
    }
    const auto key = [](std::string_view name) {
        return std::tuple(name.substr(0, name.find_first_of("0123456789")), name.size(), name);
    };
    ranges::sort(names, [&](const auto& a, const auto& b) { return key(a) < key(b); });
    return names;
}

std::optional<std::string_view> builtin_text(std::string_view name) {
    for (const EmbeddedRuleset& ruleset : embedded_rulesets) {
        if (ruleset.name() == name) {
            return ruleset.text;
        }
    }
    return std::nullopt;
}

std::string suggest_builtin(std::string_view name) {
    constexpr auto other_names = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"classic", "|rps|rps3|rockpaperscissors|roshambo|rochambeau|"},
         {"lizard-spock", "|rpsls|rps5|rockpaperscissorslizardspock|"}});
    std::string letters = fold(name);
    std::erase_if(letters,
                  [](char letter) { return letter == '-' || letter == '_' || letter == ' '; });
    for (const auto& [builtin, names] : other_names) {
        if (is_listed(letters, names)) {
            return "; did you mean " + backquoted(builtin) + "?";
        }
    }
    return did_you_mean(name, builtin_names());
}

bool is_first_release_builtin(std::string_view name) {
    constexpr auto names = std::to_array<std::string_view>(
        {"caiquan", "classic", "emperor-slave", "gunjin-shogi", "janken", "jungle", "lizard-spock",
         "rps-7", "rps-15", "rps-101", "stick-tiger", "well", "wuxing"});
    return ranges::contains(names, name);
}

}  // namespace janken
