// The result of balancing a game, as one plain value.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "janken/diag/diagnostic.hpp"
#include "janken/diag/message.hpp"
#include "tools/balance/search/per_hand.hpp"
#include "tools/balance/search/puzzle.hpp"

namespace janken {

struct Change {
    NamePair hands;              ///< The results are from the first one's side.
    std::optional<Outcome> old;  ///< Absent for a gap.
    Outcome now;
    std::string old_words;  ///< "rock crushes lizard", printable; empty for a gap.
    std::string words;
};

struct EntryChange {
    HandId row;
    HandId column;
    Points old;
    Points now;
};

/// The buffs and nerfs of one side, or without sides of all the hands.
struct SideFactors {
    std::string side;
    std::vector<std::pair<HandId, double>> by_hand;
};

/// What was done to a chart.
struct ChartAnswer {
    std::vector<std::string> names;  ///< By hand.
    std::vector<HandId> compounds;   ///< They were ignored.
    std::vector<EntryChange> changes;
    bool is_percent = false;
    std::optional<Link> link;  ///< Present with the factors, if the chart was balanced per hand.
    std::vector<SideFactors> factors;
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
    std::vector<Change> changes;     ///< None if the game was fair as it was, or is a chart.
    std::optional<ChartAnswer> chart;
    Diagnostics warnings;          ///< What `check` says of the new text, if there are changes.
    bool has_looser_goal = false;  ///< The goal was `balanced`, and `all_played` was possible.
    std::size_t steps = 0;
    bool proved = true;  ///< Whether it is proved that no answer is better.
    std::string text;    ///< The new ruleset in UTF-8, with the file's own line ends.
    std::string bytes;   ///< The new ruleset in the file's own encoding.

    bool has_changes() const { return !changes.empty() || (chart && !chart->changes.empty()); }
};

}  // namespace janken
