// Short ways to load a ruleset and say what came of it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <gmock/gmock.h>

#include "janken/load/load.hpp"
#include "support/games.hpp"

namespace janken::test {

inline Loaded check(std::string_view yaml) {
    return load_bytes(yaml, "test.yaml", {.warnings = Warnings::all});
}

/// "code line:column" for each error.
inline std::vector<std::string> errors_of(const Loaded& loaded) {
    std::vector<std::string> errors;
    for (const Diagnostic& found : loaded.diagnostics) {
        const Position at = position_of(*found.place.source, found.place.span.begin);
        if (is_error(found)) {
            errors.push_back(std::string(entry_of(found.code).name) + ' ' +
                             std::to_string(at.line) + ':' + std::to_string(at.column));
        }
    }
    return errors;
}

inline std::vector<std::string> errors_of(std::string_view yaml) {
    return errors_of(check(yaml));
}

inline std::vector<std::string> codes_of(std::string_view yaml) {
    std::vector<std::string> codes;
    for (const Diagnostic& found : check(yaml).diagnostics) {
        codes.emplace_back(entry_of(found.code).name);
    }
    return codes;
}

/// A row of W, L and D for each hand, with slashes between the rows, and a dot for no cell.
inline std::string table_of(const Ruleset& ruleset) {
    const Matchups& matchups = ruleset.matchups;
    std::string table;
    for (const HandId a : matchups.hands()) {
        table += table.empty() ? "" : "/";
        for (const HandId b : matchups.hands()) {
            table += matchups.can_meet(a, b) ? "LDW"[loss_draw_win(matchups.result(a, b))] : '.';
        }
    }
    return table;
}

inline std::string table_of(std::string_view yaml) {
    return table_of(ruleset_of(yaml));
}

/// The name of the hand that answers to `spelling`, or "".
inline std::string hand_for(const Ruleset& ruleset, std::string_view spelling) {
    const auto hand = find_hand(ruleset.hands, spelling);
    return hand ? ruleset.hands[*hand].name : "";
}

constexpr std::string_view three_cycle = "DWL/LDW/WLD";

}  // namespace janken::test
