// All that scoring finds.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/sink.hpp"
#include "table/stream/reader.hpp"
#include "tools/score/tally/audit.hpp"
#include "tools/score/tally/groups.hpp"
#include "tools/score/tally/look_alikes.hpp"
#include "tools/score/tally/matches.hpp"
#include "tools/score/tally/standings.hpp"
#include "tools/score/tally/totals.hpp"

namespace janken::score {

constexpr std::size_t bad_rows_shown = 5;

/// What became of a log's rows.
struct RowCounts {
    std::uint64_t judged = 0;
    std::uint64_t skipped = 0;
    std::uint64_t empty = 0;
    std::uint64_t filtered = 0;
    std::uint64_t mirrored = 0;       ///< Dropped as the second of a pair.
    std::uint64_t quoted_rounds = 0;  ///< Lines that look like rounds, but are a cell's text.

    /// Whether so many rows were skipped that the figures mean little.
    bool are_mostly_bad() const { return skipped > judged; }
};

/// How one log was read. There may be thousands, so this keeps little.
struct ScoredLog {
    std::string file;
    std::string encoding;
    std::optional<table::Syntax> syntax;   ///< Nothing for a log of no rows.
    std::optional<std::string> delimiter;  ///< Nothing for JSON.
    std::string array;
    std::optional<std::uint64_t> header_line;
    std::size_t title_lines = 0;
    std::vector<std::pair<std::size_t, std::string>> hand_columns;  ///< With their names, if any.
    std::vector<std::string> seat_names;  ///< The hands' titles, if they tell the seats apart.
    std::vector<std::string> readings;    ///< What the columns hold: "sides in column `role`".
    bool looks_mirrored = false;
    std::uint64_t rounds = 0;
    RowCounts rows;
};

struct SkippedRow {
    std::size_t log;
    std::uint64_t line;
    Message cause;
};

/// Each optional part is there if the options ask for it.
struct Scores {
    Totals totals;
    std::vector<ScoredLog> logs;
    std::vector<SkippedRow> first_skipped;
    std::vector<std::pair<std::int64_t, HandId>> codes;  ///< If any log has hands as codes.
    Names names;
    ByRole<LookAlikes> look_alikes;
    std::optional<AuditCounts> audit;
    std::optional<Standings> standings;
    std::optional<Matches> matches;
    std::optional<Groups> groups;

    /// A count of rows over all logs: `rows(&RowCounts::skipped)`.
    std::uint64_t rows(std::uint64_t RowCounts::*kind) const {
        std::uint64_t count = 0;
        for (const ScoredLog& log : logs) {
            count += log.rows.*kind;
        }
        return count;
    }
};

struct Progress {
    const std::string& file;
    std::uint64_t bytes;
    std::optional<std::uint64_t> size;
};

/// Where lines go as they are found, so that none is kept. All are called on the caller's thread.
struct Sinks {
    Sink rows = [](std::string_view) {};
    Sink mismatches = [](std::string_view) {};
    std::function<void(const Progress&)> progress = [](const Progress&) {};
};

}  // namespace janken::score
