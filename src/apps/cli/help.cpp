#include "apps/cli/help.hpp"

#include <utility>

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

/// The heading of the next row, unless it is the current one. It becomes the current one.
std::string start_group(std::string_view& current, std::string_view next) {
    return std::exchange(current, next) == next ? "" : fmt::format("\n{}:\n", next);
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
    const std::string_view rest = command.options[0].group.empty() ? "Options" : "Other options";
    std::string_view heading;
    for (const Flag& option : command.options) {
        help += start_group(heading, option.group.empty() ? rest : option.group);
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
        "Usage: janken COMMAND [OPERANDS] [OPTIONS]\n";
    std::string_view heading;
    std::string examples;
    for (const Command& command : commands) {
        help += start_group(heading, command.group) + help_row(command.name, command.summary, 8);
        if (!command.examples.empty()) {
            examples += fmt::format("  {}\n", command.examples.front());
        }
    }
    return help + "\nExamples:\n" + examples +
           "\n`janken COMMAND --help` has a command's options, and `janken --version` the "
           "version.\n";
}

}  // namespace janken
