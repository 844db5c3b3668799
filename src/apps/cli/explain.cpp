#include <fmt/format.h>

#include "api/explain.hpp"
#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "render/diagnostics/diagnostic_text.hpp"
#include "render/json/listing_json.hpp"

namespace janken {
namespace {

ExitCode run_explain(const Arguments& arguments, Console& console) {
    if (!arguments.operands.empty()) {
        const CodeEntry& entry = explain(arguments.operands.front());
        console.out << (wants_json(arguments) ? json_line(code_entry_json(entry))
                                              : render_explanation(entry, console.out_palette));
        return ExitCode::done;
    }
    Json codes;
    std::string lines;
    for (const CodeEntry& entry : catalogue()) {
        codes.push_back(code_entry_json(entry));
        lines += fmt::format("{:20}{:9}{}\n", entry.name, severity_of(entry), entry.summary);
    }
    console.out << (wants_json(arguments) ? json_line({{"codes", codes}}) : lines);
    return ExitCode::done;
}

}  // namespace

Command explain_command() {
    return {.name = "explain",
            .summary = "Say what a diagnostic means, with an example and its fix",
            .operands = {{.name = "CODE",
                          .help = "The code in an error's brackets; without one, all are listed",
                          .fewest = 0,
                          .completion = Completion::diagnostic_code}},
            .options = {format_option()},
            .examples = {"janken explain gap"},
            .run = run_explain};
}

}  // namespace janken
