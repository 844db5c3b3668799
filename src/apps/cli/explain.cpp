#include "api/explain.hpp"
#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "render/diagnostics/diagnostic_text.hpp"
#include "render/diagnostics/findings.hpp"

namespace janken {
namespace {

ExitCode run_explain(const Arguments& arguments, Console& console) {
    if (!arguments.operands.empty()) {
        const CodeEntry& entry = explain(arguments.operands.front());
        console.out << (wants_json(arguments) ? code_entry_json(entry).line()
                                              : render_explanation(entry, console.out_palette));
    } else if (wants_json(arguments)) {
        console.out << JsonObject{{"codes", json_array(catalogue(), code_entry_json)}}.line();
    } else {
        console.out << render_catalogue();
    }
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
