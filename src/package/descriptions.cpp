#include "package/descriptions.hpp"

#include <map>

#include "apps/cli/commands.hpp"
#include "janken/text/quote.hpp"

namespace janken {

std::vector<Description> all_descriptions() {
    using std::string_view_literals::operator""sv;
    const std::map<std::string, std::string_view> templates{
#include "embedded/package_templates.inc"
    };
    const auto filled = [&](std::string_view file_name, const std::string& commands) {
        const std::string_view text = templates.at(std::string(file_name) + ".in");
        return Description{file_name, replace_each(replace_each(text, "@VERSION@", JANKEN_VERSION),
                                                   "@COMMANDS@\n", commands)};
    };
    const std::vector<Command> commands = all_commands();
    return {filled("janken.1", man_commands(commands)),
            filled("janken.bash", bash_commands(commands)),
            filled("janken.zsh", zsh_commands(commands)),
            filled("janken.fish", fish_commands(commands))};
}

}  // namespace janken
