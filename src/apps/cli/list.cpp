#include "api/list.hpp"
#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "io/text_table.hpp"
#include "render/json/json.hpp"
#include "render/text/outline.hpp"

namespace janken {
namespace {

ExitCode run_list(const Arguments& arguments, Console& console) {
    JsonArray rulesets;
    std::vector<std::vector<std::string>> rows;
    for (const auto& [name, ruleset] : list_builtins()) {
        rulesets.add(builtin_json(name, ruleset));
        rows.push_back(builtin_row(name, ruleset));
    }
    console.out << (wants_json(arguments) ? JsonObject{{"rulesets", rulesets}}.line()
                                          : text_table(rows, {.alignments = "<><", .indent = 0}));
    return ExitCode::done;
}

}  // namespace

Command list_command() {
    return {.name = "list",
            .summary = "List the built-in rulesets",
            .options = {format_option()},
            .examples = {"janken list"},
            .run = run_list};
}

}  // namespace janken
