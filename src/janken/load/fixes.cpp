#include "janken/load/fixes.hpp"

#include <map>

#include "janken/format/keys.hpp"
#include "janken/text/ranges.hpp"
#include "janken/yaml/editor.hpp"
#include "janken/yaml/json.hpp"

namespace janken {
namespace {

/// What all the trials of one load may cost, in bytes of YAML.
constexpr std::size_t trial_budget = 300'000;

/// Resolving this many cells takes about as long as parsing a byte.
constexpr std::size_t cells_per_byte = 64;

/// Gaps go unreported beside most other errors, so a gap that shows once such an error is fixed was
/// there before.
bool adds_an_error(const Diagnostic& fixed, const Diagnostics& before, const Diagnostics& after) {
    std::map<Code, int> growth;
    for (const Diagnostic& found : after) {
        growth[found.code] += is_error(found) ? 1 : 0;
    }
    for (const Diagnostic& found : before) {
        --growth[found.code];
    }
    if (is_error(fixed)) {
        growth.erase(Code::gap);
    }
    return ranges::any_of(growth, [](const auto& entry) { return entry.second > 0; });
}

}  // namespace

void vet_fixes(Loaded& loaded, std::size_t bytes_read, const Trial& trial) {
    const std::size_t hands = loaded.game() == nullptr ? 0 : loaded.game()->hands.size();
    const std::size_t cost = bytes_read + hands * hands / cells_per_byte;
    std::size_t spent = 0;
    for (Diagnostic& found : loaded.diagnostics) {
        const Source& file = *found.place.source;
        for (std::vector<Edit>* const fix : {&found.fix, &found.other_fix}) {
            for (Edit& edit : *fix) {
                edit.text =
                    yaml::is_json(file.text) ? yaml::as_json(edit.text, vocabulary()) : edit.text;
            }
            if (fix->empty() || found.is_fix_safe) {
                continue;
            }
            spent += cost;
            if (spent > trial_budget) {
                fix->clear();
            } else if (adds_an_error(found, loaded.diagnostics,
                                     trial(file, yaml::edited_bytes(file.text, *fix)))) {
                fix->clear();
                found.help = found.help_without_fix.empty() ? found.help : found.help_without_fix;
            }
        }
    }
}

}  // namespace janken
