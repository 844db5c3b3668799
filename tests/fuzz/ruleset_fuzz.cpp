// Any bytes give a ruleset or an error, never both or neither, and whatever is printed is harmless.
#include <cstdint>
#include <cstdlib>

#include "janken/judge/judge.hpp"
#include "janken/load/load.hpp"
#include "janken/text/unicode.hpp"
#include "render/diagnostics/diagnostic_text.hpp"
#include "render/diagnostics/findings.hpp"
#include "render/text/outline.hpp"
#include "support/edits.hpp"

namespace {

void require(bool condition) {
    if (!condition) {
        std::abort();
    }
}

void require_harmless(std::string_view text) {
    while (!text.empty()) {
        const janken::CodePoint next = janken::first_code_point(text);
        require(next.valid && (next.value == '\n' || !janken::is_control(next.value)));
        text.remove_prefix(next.size);
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace janken;
    const Loaded loaded =
        load_bytes({reinterpret_cast<const char*>(data), size}, "fuzz.yaml",
                   {.warnings = Warnings::all, .files = no_files("no files here")});
    require(loaded.ruleset.has_value() != has_errors(loaded.diagnostics));
    require_harmless(render_diagnostics(loaded.diagnostics));
    require_harmless(findings_json({.diagnostics = loaded.diagnostics}).line());
    for (const Diagnostic& diagnostic : loaded.diagnostics) {
        test::apply_edits(diagnostic.place.source->text, diagnostic.fix);
    }
    if (loaded.ruleset) {
        const Ruleset& ruleset = *loaded.ruleset;
        require_harmless(outline_of(ruleset, compile_judge(ruleset)));
        for (const HandId a : ruleset.matchups.hands()) {
            require(find_hand(ruleset.hands, ruleset.hands[a].name) == a);
            for (const HandId b : ruleset.matchups.hands()) {
                require(is_decided(ruleset, a, b) == ruleset.matchups.can_meet(a, b));
                if (is_decided(ruleset, a, b) && ruleset.hands.size() < 20) {
                    require(a == b || reason_for(ruleset, a, b).place.source != nullptr);
                    require_harmless(describe_pair(ruleset, a, b));
                }
            }
        }
    }
    return 0;
}
