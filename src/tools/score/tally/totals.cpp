#include "tools/score/tally/totals.hpp"

namespace janken::score {

void Totals::add(const Totals& later, std::uint64_t line_shift) {
    for (std::size_t seat = 0; seat < wins.size(); ++seat) {
        wins[seat] += later.wins[seat];
    }
    rounds += later.rounds;
    draws += later.draws;
    skipped += later.skipped;
    empty_rows += later.empty_rows;
    if (quoted_rounds == 0) {
        first_quoting_line = later.first_quoting_line + line_shift;
    }
    quoted_rounds += later.quoted_rounds;
    for (const BadRow& row : later.first_skipped) {
        if (first_skipped.size() < bad_rows_shown) {
            first_skipped.push_back({row.file, row.line + line_shift, row.cause});
        }
    }
}

void Totals::add(Tally tally) {
    rounds += tally.rounds;
    wins[0] += static_cast<std::uint64_t>((tally.decided + tally.lead) / 2);
    wins[1] += static_cast<std::uint64_t>((tally.decided - tally.lead) / 2);
    draws += tally.rounds - static_cast<std::uint64_t>(tally.decided);
}

}  // namespace janken::score
