#include "apps/cli/drafts.hpp"

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "render/diagnostics/diagnostic_text.hpp"

namespace janken {

Loaded load_despite(std::initializer_list<Code> codes, const std::string& operand,
                    Console& console) {
    Loaded loaded = load_operand(operand, console, Warnings::urgent);
    const Diagnostics& found = loaded.diagnostics;
    console.err << render_diagnostics(found, console.err_palette);
    if (!fails_only_by(loaded, codes)) {
        const auto errors = ranges::count_if(found, is_error);
        throw Failure(Blame::input,
                      fmt::format("cannot use {}: it has {}",
                                  operand == "-" ? "the ruleset" : printable(operand),
                                  count_of(static_cast<std::uint64_t>(errors), "error")));
    }
    return loaded;
}

}  // namespace janken
