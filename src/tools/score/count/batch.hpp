// Rows as small numbers: what a thread makes of its part of a log, and the referee takes in order.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tools/score/detect/layout.hpp"
#include "tools/score/memo.hpp"
#include "tools/score/scores.hpp"
#include "tools/score/write/row_text.hpp"

namespace janken::score {

/// All that is the same for every row of one log, and that threads share.
struct Job {
    const Rules& rules;
    const Layout& layout;
    std::optional<RowFormat> echo;  ///< If each row is to be written again as it stands.

    /// Whether rounds of two need only be counted, which takes no order.
    bool only_counts() const {
        const Options& options = rules.options;
        return seat_count(options) == 2 && layout.shape == Shape::round_per_row && !options.each &&
               options.players.empty() && !options.audit && !options.by && !options.match_rule &&
               options.absents.empty() && !layout.seating.is_by_round;
    }
};

/// The columns of one role that is kept as text. Its keys are the batch's own, since threads share
/// no dictionary; they outlast the rows, so that a name is worked out once.
struct KeyColumns {
    std::vector<Key> keys;  ///< Row after row. `no_key` is the empty name of an absent player.
    Memo<Key, 3> by_cell;
    Texts texts;
    std::vector<Key> shared;  ///< By key, that in `Scores::names`, once the referee has looked.
};

struct BadRow {
    std::size_t position;  ///< How many of the batch's rounds are before it.
    std::uint64_t line;
    Message cause;  ///< Only the first few of a batch have one, as words are slow to make.
    bool is_unknown_spelling = false;
    std::string text;  ///< For `Job::echo`, the whole line.
};

/// Here a "row" is a sound row, or one of the rounds across a row.
struct Batch {
    std::vector<std::uint64_t> lines;
    std::vector<Move> moves;  ///< Row after row.
    ByRole<KeyColumns> columns;
    Texts cells;  ///< For `Job::echo`, each row up to its winner.
    std::vector<BadRow> bad;
    RowCounts counts;

    /// With `Job::only_counts`, the rows are counted here as they come, and not kept.
    Duels duels;
    std::size_t counted = 0;

    explicit Batch(const Rules& rules) : duels(rules) {
        columns[Role::match].by_cell = columns[Role::round].by_cell = Memo<Key, 3>(Expected::ids);
    }

    /// A batch has a limit in bytes, so that odd logs take no more memory than usual ones.
    bool is_full() const {
        constexpr std::size_t most_bytes = std::size_t{4} << 20U;
        return cells.bytes() + bad_bytes + sizeof(Seated) * lines.size() > most_bytes;
    }

    void add(BadRow row) {
        bad_bytes += sizeof row + row.text.size();
        bad.push_back(std::move(row));
    }

    void clear() {
        lines.clear();
        moves.clear();
        for (const Role kind : text_roles) {
            KeyColumns& role = columns[kind];
            role.keys.clear();
            // Ids come and go, and would fill the memo.
            const std::size_t most_kept = kind == Role::match || kind == Role::round ? 256 : 16384;
            if (role.texts.size() > most_kept || role.texts.bytes() > 64 * most_kept) {
                role.by_cell.clear();
                role.texts.clear();
                role.shared.clear();
            }
        }
        cells.clear();
        bad.clear();
        bad_bytes = 0;
        counts = {};
        if (counted > 0) {
            duels.clear();
            counted = 0;
        }
    }

    std::size_t bad_bytes = 0;
};

}  // namespace janken::score
