#include <algorithm>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "tools/score/write/summary.hpp"

namespace janken::score {

namespace {

/// Names are compared exactly, but two keyboards may write one name in two ways.
std::string look_alike_warning(const Dictionary& names, std::string (*plain_form)(std::string_view),
                               std::string_view things) {
    Dictionary forms;                 // Of the names that are not in their plain form,
    std::vector<std::size_t> owners;  // and the first name of each.
    for (std::size_t key = 0; key < names.size(); ++key) {
        const std::string form = plain_form(names[key]);
        if (form == names[key]) {
            continue;
        }
        const Key known = forms.add(form);
        owners.resize(forms.size(), key);
        const std::size_t twin = owners[known] != key ? owners[known] : names.find(form);
        if (twin != no_key) {
            return fmt::format(
                "warning: {} and {} count as two {}, though they differ only in case or in how "
                "their letters are encoded\n",
                backquoted(names[std::min(twin, key)]), backquoted(names[std::max(twin, key)]),
                things);
        }
    }
    return "";
}

}  // namespace

std::string warnings_text(const Scores& scores) {
    std::string text;
    for (const SkippedRow& row : scores.first_skipped) {
        text += fmt::format("skipped {}:{}: {}\n", printable(scores.logs[row.log].file), row.line,
                            row.cause);
    }
    if (const auto more = scores.rows(&RowCounts::skipped) - scores.first_skipped.size();
        more > 0) {
        text += fmt::format("skipped {}\n", count_of(more, "more row"));
    }
    for (const ScoredLog& log : scores.logs) {
        if (log.rows.quoted_rounds > 0) {
            text += fmt::format(
                "warning: {}:{}: a quote in this row closes on a later line; if it is a stray one, "
                "remove it, as quotes hide {} in this log\n",
                printable(log.file), log.rows.first_quoting_line,
                count_of(log.rows.quoted_rounds, "line that looks like a round",
                         "lines that look like rounds"));
        }
        for (const std::string& warning : log.warnings) {
            text += fmt::format("warning: {}: {}\n", printable(log.file), warning);
        }
        if (log.looks_mirrored) {
            text += fmt::format(
                "warning: {}: every pair of hands occurs exactly as often one way round as the "
                "other; if each round stands twice, once from each side, say --mirrored\n",
                printable(log.file));
        }
    }
    // Ids often differ only in case.
    text += look_alike_warning(scores.names[Role::player], fold, "players") +
            look_alike_warning(scores.names[Role::match], normalise, "matches") +
            look_alike_warning(scores.names[Role::group], normalise, "groups");
    if (scores.totals.rounds == 0 && scores.rows(&RowCounts::skipped) == 0 &&
        scores.rows(&RowCounts::filtered) > 0) {
        text += "warning: --where left out every row; values are compared exactly, case included\n";
    }
    if (scores.audit && scores.audit->contradicts_all()) {
        text +=
            "warning: the log contradicts every decisive round, so the seats or the codes may "
            "be the other way round; --hands gives the seats in order, and --alias the codes\n";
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
