#include <algorithm>

#include <fmt/format.h>

#include "io/options.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "tools/score/summary/summary.hpp"

namespace janken::score {

std::string notes_text(const Scores& scores) {
    std::string text;
    for (const SkippedRow& row : scores.first_skipped) {
        text += fmt::format("skipped {}:{}: {}\n", printable(scores.logs[row.log].file), row.line,
                            with_flags(row.cause));
    }
    if (const auto more = scores.rows(&RowCounts::skipped) - scores.first_skipped.size();
        more > 0) {
        text += fmt::format("skipped {}\n", count_of(more, "more row"));
    }
    if (scores.totals.rounds == 0 && scores.rows(&RowCounts::skipped) == 0 &&
        scores.rows(&RowCounts::filtered) > 0) {
        text += with_flags(
            compose("note: {} left out every row; values are compared exactly, case included\n",
                    {Option{"where"}}));
    }
    if (scores.audit && scores.audit->contradicts_all()) {
        text += with_flags(compose(
            "note: the log contradicts every decisive round, as it would with the seats or the "
            "codes the other way round; {} gives the seats in order, and {} the codes\n",
            {Option{"hands"}, Option{"alias"}}));
    }
    return text;
}

std::string progress_text(const Progress& progress) {
    constexpr std::uint64_t megabyte = 1'000'000;
    const std::string file = shorten(printable(progress.file), 40);
    if (!progress.size || *progress.size == 0) {
        return fmt::format("{}: {} MB", file, with_commas(progress.bytes / megabyte));
    }
    return fmt::format("{}: {}% of {} MB", file,
                       std::min(progress.bytes, *progress.size) * 100 / *progress.size,
                       with_commas(*progress.size / megabyte));
}

}  // namespace janken::score
