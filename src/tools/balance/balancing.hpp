// What came of balancing a game, as one plain value.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "janken/diag/diagnostic.hpp"
#include "tools/balance/puzzle.hpp"

namespace janken {

struct Change {
    NamePair hands;              ///< The results are from the first one's side.
    std::optional<Outcome> old;  ///< Absent for a gap.
    Outcome now;
    std::string old_words;  ///< "rock crushes lizard", printable; empty for a gap.
    std::string words;
};

/// Why there is no answer.
struct Refusal {
    std::string message;
    std::vector<Note> notes;  ///< The lines that cause it.
    std::string help;
    bool proved = true;  ///< False where an answer may exist that was not found.
};

struct Balanced {
    Diagnostics diagnostics;  ///< Of the file as it was, but for its gaps and failed expectations.
    std::optional<Refusal> refusal;  ///< With one, the rest is empty.
    std::vector<Change> changes;     ///< None if the game was fair as it was.
    Diagnostics warnings;            ///< What `check` says of the new text, if there are changes.
    bool has_looser_goal = false;    ///< It was balanced, and the file would allow all played.
    std::size_t steps = 0;
    bool proved = true;  ///< No answer is better.
    std::string text;    ///< The new ruleset in UTF-8, with the file's own line ends.
    std::string bytes;   ///< The same in the file's own encoding.
};

}  // namespace janken
