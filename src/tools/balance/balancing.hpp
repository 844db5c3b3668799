// The result of balancing a game, as one plain value.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "janken/diag/diagnostic.hpp"
#include "janken/diag/message.hpp"
#include "tools/balance/search/puzzle.hpp"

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
    Message cause;
    std::vector<Note> notes;  ///< The lines of the file that stand in the way.
    Message advice;           ///< What would help. It has no parts if nothing is known to.
    bool proved = true;       ///< False where an answer may exist that was not found.
};

struct Balanced {
    Diagnostics diagnostics;         ///< The old file's, except for gaps and failed expectations.
    std::optional<Refusal> refusal;  ///< If present, the fields below are empty.
    std::vector<Change> changes;     ///< None if the game was fair as it was.
    Diagnostics warnings;            ///< What `check` says of the new text, if there are changes.
    bool has_looser_goal = false;    ///< The goal was `balanced`, and `all_played` was possible.
    std::size_t steps = 0;
    bool proved = true;  ///< Whether it is proved that no answer is better.
    std::string text;    ///< The new ruleset in UTF-8, with the file's own line ends.
    std::string bytes;   ///< The new ruleset in the file's own encoding.
};

}  // namespace janken
