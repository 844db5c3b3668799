#include <fmt/format.h>

#include "apps/cli/help.hpp"
#include "janken/text/quote.hpp"
#include "package/descriptions.hpp"

namespace janken {
namespace {

/// Text that roff leaves as it is, so that an example can be copied from the page.
std::string roff_text(std::string_view text) {
    std::string escaped = replace_each(replace_each(text, "\\", "\\e"), "-", "\\-");
    escaped = replace_each(replace_each(escaped, "'", "\\(aq"), "`", "\\(ga");
    return replace_each(escaped, ".", "\\&.");
}

std::string man_entry(std::string_view term, std::string_view help) {
    return fmt::format(".TP\n\\fB{}\\fR\n{}.\n", roff_text(term), roff_text(help));
}

}  // namespace

std::string man_commands(std::span<const Command> commands) {
    std::string text;
    for (const Command& command : commands) {
        text += fmt::format(".SS {}\n\\fB{}\\fR\n.PP\n{}.\n", command.name,
                            roff_text(usage_of(command)), roff_text(command.summary));
        for (const Operand& operand : command.operands) {
            text += man_entry(operand.name, operand.help);
        }
        for (const Flag& option : command.options) {
            text += man_entry(usage_of(option), option.help);
        }
        text += ".PP\n.RS\n.EX\n";
        for (const std::string_view example : command.examples) {
            text += roff_text(example) + "\n";
        }
        text += ".EE\n.RE\n";
    }
    return text;
}

}  // namespace janken
