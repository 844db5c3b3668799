// Any bytes are imported or refused. `import_rules` itself throws, and so fails the run, if a sound
// import does not load as the game that was read; here a faulty one must stay faulty.
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "api/import.hpp"
#include "janken/diag/failure.hpp"
#include "janken/load/load.hpp"
#include "render/diagnostics/diagnostic_text.hpp"

namespace {

void import_with(std::string_view bytes, std::initializer_list<janken::Option> options) {
    janken::ImportRequest request{"fuzz", std::string(bytes)};
    for (const janken::Option& option : options) {
        set_option(request.options, option);
    }
    try {
        const auto imported = janken::import_file(request);
        janken::render_diagnostics(imported.diagnostics);
        const bool faulty = janken::has_errors(imported.diagnostics);
        if (faulty == janken::load_bytes(imported.yaml, "printed").ruleset.has_value()) {
            std::abort();
        }
    } catch (const janken::Failure&) {
        // A refusal is a right answer.
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    import_with(bytes, {});
    import_with(bytes, {{"words", "1,-1,0"}, {"reverse"}});
    import_with(bytes, {{"values", "*=win"}});
    import_with(bytes, {{"values", "twice_to=2,+=2,*=skip"}, {"blank", "1"}, {"drop", "smoke"}});
    import_with(bytes, {{"larger-wins"}});
    import_with(bytes, {{"chart"}});
    import_with(bytes, {{"chart"}, {"even", "5"}, {"reverse"}});
    import_with(bytes, {{"chart"}, {"at", "*.taken"}, {"transpose"}});
    import_with(bytes, {{"sides", "attacker,defender"}});
    import_with(bytes, {{"chart"}, {"blank", "1"}, {"sides", "attacker,defender"}, {"even", "1"}});
    import_with(bytes, {{"columns", "2,1,3"}});
    import_with(bytes, {{"larger-wins"}, {"columns", "1,2,3,4"}});
    import_with(bytes, {{"keys", "unit,eats,flees"}});
    import_with(bytes, {{"beats", "previous"}});
    return 0;
}
