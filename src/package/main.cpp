// Run by the build: writes the man page and the completions into a folder.
#include <filesystem>
#include <fstream>
#include <map>

#include "apps/cli/commands.hpp"
#include "janken/text/quote.hpp"
#include "package/descriptions.hpp"

int main(int argc, char** argv) {
    using namespace janken;
    using std::string_view_literals::operator""sv;
    const std::map<std::string, std::string_view> templates{
#include "embedded/package_templates.inc"
    };
    const std::filesystem::path folder = argc == 2 ? argv[1] : ".";
    const auto write = [&](const std::string& name, const std::string& commands) {
        const std::string text =
            replace_each(templates.at(name + ".in"), "@VERSION@", JANKEN_VERSION);
        std::ofstream file(folder / name, std::ios::binary);
        return (file << replace_each(text, "@COMMANDS@\n", commands) << std::flush).good();
    };
    const std::vector<Command> commands = all_commands();
    const bool written = write("janken.1", man_commands(commands)) &&
                         write("janken.bash", bash_commands(commands)) &&
                         write("janken.zsh", zsh_commands(commands)) &&
                         write("janken.fish", fish_commands(commands));
    return written ? 0 : 1;
}
