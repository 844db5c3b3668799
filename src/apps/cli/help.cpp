#include "apps/cli/help.hpp"

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"

namespace janken {
namespace {

std::string help_row(std::string_view term, std::string_view meaning, std::size_t term_width) {
    constexpr std::size_t help_width = 96;
    const std::string indent(term_width + 4, ' ');
    const std::string head = term.size() > term_width ? fmt::format("  {}\n{}", term, indent)
                                                      : fmt::format("  {:{}}  ", term, term_width);
    return head + wrap(meaning, help_width, indent, indent.size()) + '\n';
}

}  // namespace

std::string usage_of(const Command& command) {
    std::string usage = fmt::format("janken {}", command.name);
    for (const Operand& operand : command.operands) {
        const char* more = operand.most > operand.fewest && operand.most > 1 ? "..." : "";
        for (std::size_t i = 0; i < operand.fewest; ++i) {
            usage += fmt::format(" {}", operand.name);
        }
        usage += operand.fewest == 0 ? fmt::format(" [{}{}]", operand.name, more) : more;
    }
    return usage + " [OPTIONS]";
}

std::string usage_of(const Flag& option) {
    if (option.value.empty()) {
        return std::string(option.name);
    }
    const std::vector<std::string> choices(option.choices.begin(), option.choices.end());
    return fmt::format("{}{}{} {}", option.short_name, option.short_name.empty() ? "" : ", ",
                       option.name, choices.empty() ? option.value : join(choices, "|"));
}

std::string help_for(const Command& command) {
    constexpr std::size_t term_width = 22;
    std::string help = fmt::format("{}\n\nUsage: {}\n", command.summary, usage_of(command));
    help += command.operands.empty() ? "" : "\n";
    for (const Operand& operand : command.operands) {
        help += help_row(operand.name, operand.help, term_width);
    }
    help += "\nOptions:\n";
    for (const Flag& option : command.options) {
        help += help_row(usage_of(option), option.help, term_width);
    }
    help += command.examples.size() == 1 ? "\nExample:\n" : "\nExamples:\n";
    for (const std::string_view example : command.examples) {
        help += fmt::format("  {}\n", example);
    }
    return help;
}

std::string overview(std::span<const Command> commands) {
    std::string help =
        "janken checks, compiles and judges games in which hands counter each other.\n\n"
        "Usage: janken COMMAND [OPERANDS] [OPTIONS]\n\nCommands:\n";
    std::string examples;
    for (const Command& command : commands) {
        help += help_row(command.name, command.summary, 7);
        if (!command.examples.empty()) {
            examples += fmt::format("  {}\n", command.examples.front());
        }
    }
    return help + "\nExamples:\n" + examples +
           "\n`janken COMMAND --help` has a command's options, and `janken --version` the "
           "version.\n";
}

}  // namespace janken
