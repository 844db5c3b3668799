#include "tools/score/count/counter.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "tools/score/tally/books.hpp"

namespace janken::score {

Counter::Counter(const Job& job, Tallies* tallies) : job_(job), tallies_(tallies), referee_(job) {
    if (tallies == nullptr && FastText::suits(job)) {
        fast_text_.emplace(job);
    }
}

void Counter::count(records::Reader& reader, Totals& totals, std::uint64_t until) {
    const auto bytes_left = [&] {
        return until == records::no_limit ? until
                                          : until - std::min(until, reader.input().offset());
    };
    // `ahead` comes first, as it moves past the second half of a CRLF.
    for (std::string_view text = reader.ahead(); bytes_left() > 0; text = reader.ahead()) {
        if (fast_text_ && !text.empty()) {
            reader.pass(fast_text_->run(text.substr(0, bytes_left()), totals));
        }
        if (!reader.next(row_)) {
            return;
        }
        count_row(totals);
    }
}

void Counter::count_row(Totals& totals) {
    if (totals.quoted_rounds == 0) {
        totals.first_quoting_line = row_.line;
    }
    totals.quoted_rounds += referee_.quoted_rounds(row_);
    switch (referee_.read(row_)) {
        case RowKind::round:
            ++totals.rounds;
            totals.draws += referee_.round().winners.empty() ? 1U : 0U;
            for (const std::size_t seat : referee_.round().winners) {
                ++totals.wins[seat];
            }
            if (tallies_ != nullptr) {
                tallies_->enter(row_, referee_.round());
            }
            break;
        case RowKind::bad:
            if (!job_.options.skip_bad) {
                throw bad_row_failure(totals);
            }
            if (++totals.skipped <= bad_rows_shown) {
                totals.first_skipped.push_back({job_.layout.file, row_.line, referee_.cause(row_)});
            }
            if (tallies_ != nullptr) {
                tallies_->enter_bad(row_);
            }
            break;
        case RowKind::empty: ++totals.empty_rows; break;
        case RowKind::decoration: break;
    }
}

Failure Counter::bad_row_failure(const Totals& totals) const {
    const Layout& layout = job_.layout;
    const bool may_be_header =
        layout.is_text() && totals.rounds == 0 && !layout.header_line && !job_.options.header;
    std::string message = referee_.cause(row_);
    message += may_be_header ? "\nif this line is the header, say --header" : "";
    if (layout.header_line && totals.rounds == 0 && referee_.met_unknown_spelling()) {
        message += fmt::format(
            "\nline {} was taken for the header; if this line is, give its names to --hands",
            *layout.header_line);
    }
    message += referee_.met_unknown_spelling()
                   ? "\n--alias adds a spelling, --forfeit names one for no move, and --skip-bad "
                     "counts such rows apart"
                   : "\n--skip-bad counts such rows apart, and goes on";
    return records::failure_at(layout.file, row_.line, message);
}

}  // namespace janken::score
