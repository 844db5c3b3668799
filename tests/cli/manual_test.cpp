// The two pages of the manual that are made from the program's own tables.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "apps/cli/commands.hpp"
#include "apps/cli/help.hpp"
#include "janken/diag/catalogue.hpp"
#include "janken/text/display.hpp"
#include "support/golden.hpp"

namespace janken::test {
namespace {

/// A page is written by hand down to its marker.
void expect_page(const std::string& name, const std::string& generated) {
    const std::string marker = "<!-- `./dev goldens` writes the rest of this page. -->\n";
    const std::string page = read_text(source_path(name));
    ASSERT_NE(page.find(marker), std::string::npos);
    const std::string current = page.substr(0, page.find(marker)) + marker + generated;
    EXPECT_EQ(golden_text(source_path(name), current), current);
}

std::string table_row(const std::string& term, std::string_view meaning) {
    std::string row = "| ";
    for (const char byte : fmt::format("`{}`\t{}", term, meaning)) {
        if (byte == '\t') {
            row += " | ";
        } else {
            row.append(byte == '|' ? "\\" : "").push_back(byte);
        }
    }
    return row + " |\n";
}

TEST(Golden, TheCommandsPage) {
    std::string page;
    for (const Command& command : all_commands()) {
        page += fmt::format("\n## {}\n\n{}.\n\n`{}`\n\n| argument | meaning |\n| --- | --- |\n",
                            command.name, command.summary, usage_of(command));
        for (const Operand& operand : command.operands) {
            page += table_row(std::string(operand.name), operand.help);
        }
        for (const Flag& option : command.options) {
            page += option.name == "--color" ? "" : table_row(usage_of(option), option.help);
        }
        page += "\n```sh\n";
        for (const std::string_view example : command.examples) {
            page.append(example).append("\n");
        }
        page += "```\n";
    }
    expect_page("docs/reference/commands.md", page);
}

TEST(Golden, TheDiagnosticsPage) {
    std::string index = "\n| code | severity | meaning |\n| --- | --- | --- |\n";
    std::string sections;
    for (const CodeEntry& entry : catalogue()) {
        index += fmt::format("| [`{0}`](#{0}) | {1} | {2} |\n", entry.name, severity_of(entry),
                             entry.summary);
        sections +=
            fmt::format("\n## {}\n\n{}\n\n```yaml\n{}```\n\nFixed:\n\n```yaml\n{}```\n", entry.name,
                        wrap(fmt::format("{} {}", entry.summary, entry.explanation), 100),
                        entry.failing, entry.fixed);
    }
    expect_page("docs/reference/diagnostics.md", index + sections);
}

}  // namespace
}  // namespace janken::test
