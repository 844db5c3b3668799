#include <fmt/format.h>

#include "api/list.hpp"
#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "janken/text/prose.hpp"
#include "render/json/listing_json.hpp"

namespace janken {
namespace {

ExitCode run_list(const Arguments& arguments, Console& console) {
    Json rulesets = Json::array();
    std::string lines;
    for (const auto& [name, ruleset] : list_builtins()) {
        rulesets.push_back(builtin_json(name, ruleset));
        std::vector<std::string> kinds;
        if (!ruleset.sides.empty()) {
            kinds.emplace_back("sides");
        }
        if (ruleset.scoring != Scoring::plain) {
            kinds.emplace_back(ruleset.scoring == Scoring::chart ? "chart" : "points");
        }
        lines +=
            fmt::format("{:14}{:3} hands  {}{}\n", name, ruleset.hands.size(), ruleset.description,
                        kinds.empty() ? "" : " [" + join(kinds, ", ") + "]");
    }
    console.out << (wants_json(arguments) ? json_line({{"rulesets", rulesets}}) : lines);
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
