// The one list of diagnostic codes. It feeds `explain`, the manual and SARIF.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace janken {

enum class Code {
    syntax,
    duplicate_key,
    unknown_key,
    bad_value,
    unknown_hand,
    name_clash,
    repeated_hand,
    beats_itself,
    circular_tier,
    circular_extends,
    contradiction,
    gap,
    expectation_failed,
    limit,
    unknown_side,
    hand_without_side,
    bad_number,
    row_length,
    conflicting_keys,
    mixed_scales,
    idle_override,
    unused_tier,
    unused_allow,
    unbeatable_hand,
    useless_hand,
    dominated_hand,
    undecided_tier,
    twin_hands,
    classic_reversed,
    unearned_points,
    unused_translation,
    number_as_verb,
    classic_changed,
    missing_label,
    no_such_cell,
    mixed_commas,
    uneven_rates,
    idle_others,
    shadowed_file,
};

enum class Severity {
    error,    ///< The file gives no game.
    warning,  ///< The game is probably not the one that was meant. A strict check fails.
    note,     ///< The game is probably right, and only its presentation is in question.
};

struct CodeEntry {
    Code code;
    std::string_view name;  ///< Stable: "unknown-hand".
    Severity severity;
    bool is_urgent = false;       ///< Every command prints it, and not only `check`.
    bool is_about_hands = false;  ///< `allow` may name the hands that it is allowed for.
    std::string_view summary;
    std::string_view explanation;
    std::string_view failing;  ///< A ruleset that gets this code, saved as `example.yaml`.
    std::string_view fixed;    ///< The same ruleset, free of errors and warnings.
};

constexpr std::string_view severity_of(const CodeEntry& entry) {
    switch (entry.severity) {
        case Severity::error: return "error";
        case Severity::warning: return "warning";
        case Severity::note: break;
    }
    return "note";
}

/// Every entry, in the order of `Code`.
std::span<const CodeEntry> catalogue();

const CodeEntry& entry_of(Code code);

std::optional<Code> find_code(std::string_view name);

std::vector<std::string> code_names();

}  // namespace janken
