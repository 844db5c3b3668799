// What a user tells `import` about a file, where the file itself cannot say.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/import/number.hpp"

namespace janken::importer {

/// Whom each hand of a bare ring beats.
enum class RingDirection { next, previous };

struct Options {
    std::vector<std::string> words;  ///< None, or those for a win, a loss and a draw.
    bool larger_wins = false;
    bool chart = false;
    std::optional<Number> blank;       ///< What an empty cell holds.
    std::vector<std::string> sides;    ///< None, or that of the rows and that of the columns.
    std::optional<Number> even;        ///< The number at which neither hand wins.
    std::vector<std::string> columns;  ///< None, or two of hands, and a result or two scores.
    std::vector<std::string> keys;     ///< None, or a record's: name, beats, loses to, draws with.
    std::optional<RingDirection> ring;
    bool reverse = false;

    bool has_numbers() const { return larger_wins || chart; }
    bool has_sides() const { return !sides.empty(); }
};

}  // namespace janken::importer
