#include "tools/score/count/fast_text.hpp"

#include <algorithm>

#include "janken/text/fold.hpp"

namespace janken::score {
namespace {

/// How many of the first marked rows have `per_row` delimiters each.
std::size_t regular_rows(const records::Marks& marks, std::size_t per_row) {
    const std::uint16_t* const cuts = marks.delimiters.begin();
    const std::uint16_t* const ends = marks.line_ends.begin();
    const std::size_t most = std::min(marks.line_ends.size(), marks.delimiters.size() / per_row);
    // The row's last delimiter must be before its end, and the next row's first after it.
    std::size_t row = 0;
    while (row < most && cuts[(row + 1) * per_row - 1] < ends[row] &&
           cuts[(row + 1) * per_row] > ends[row]) {
        ++row;
    }
    return row;
}

/// The marks on either side of one column's cells, in regular rows.
class MarkedColumn {
public:
    MarkedColumn(const records::Marks& marks, std::size_t per_row, std::size_t column)
        : left_(column == 0 ? marks.line_ends.begin() - 1 : marks.delimiters.begin() + column - 1),
          right_(column == per_row ? marks.line_ends.begin() : marks.delimiters.begin() + column),
          left_stride_(column == 0 ? 1 : per_row),
          right_stride_(column == per_row ? 1 : per_row) {}

    std::string_view cell(const char* text, std::size_t row) const {
        const std::size_t from = static_cast<std::uint16_t>(left_[row * left_stride_] + 1);
        return {text + from, right_[row * right_stride_] - from};
    }

private:
    const std::uint16_t* left_;
    const std::uint16_t* right_;
    std::size_t left_stride_;
    std::size_t right_stride_;
};

/// Whether the log has so few different lines that each can be remembered whole.
bool has_few_lines(const Job& job) {
    constexpr std::size_t most_hands = 15;
    return job.layout.width == 2 && job.judge.table.size() <= most_hands;
}

/// An empty cell may be a forfeit, or part of an empty row: the general path knows which.
Move filled_move(const Job& job, const records::Cell& cell) {
    return trim(cell.text).empty() ? no_move : job.vocabulary.move(cell.text);
}

constexpr Outcome no_outcome{2};

std::size_t start_of_row(const records::Marks& marks, std::size_t row) {
    return static_cast<std::uint16_t>((marks.line_ends.begin() - 1)[row] + 1);
}

// These three loops are nearly all of the work. Apart, and calling nothing, each fits in registers.

/// Goes on from the rounds that `tally` has, for as long as the lines are known.
[[gnu::noinline]] Tally with_known_lines(Tally tally, const char* text, const records::Marks& marks,
                                         const FastText::LineMemo& memo) {
    std::size_t start = start_of_row(marks, tally.rounds);
    for (const std::size_t end :
         std::span(marks.line_ends.begin(), marks.line_ends.end()).subspan(tally.rounds)) {
        const Outcome outcome = memo.glance(text + start, end - start, no_outcome);
        if (outcome == no_outcome) {
            break;
        }
        tally.add(outcome);
        start = end + 1;
    }
    return tally;
}

[[gnu::noinline]] void glance_down(MarkedColumn column, const char* text, const Memo<Move>& memo,
                                   std::span<Move> moves) {
    for (std::size_t row = 0; row < moves.size(); ++row) {
        const std::string_view cell = column.cell(text, row);
        moves[row] = memo.glance(cell.data(), cell.size(), no_move);
    }
}

/// The same, for as long as both moves are hands.
[[gnu::noinline]] Tally with_plain_rounds(Tally tally, const Relation& table, const Move* firsts,
                                          const Move* seconds, std::size_t rows) {
    const std::size_t hands = table.size();
    const Outcome* const outcomes = table.row(HandId{}).data();
    while (tally.rounds < rows) {
        const std::size_t a = index(firsts[tally.rounds]);
        const std::size_t b = index(seconds[tally.rounds]);
        if ((a | b) >= index(forfeit)) {
            break;
        }
        tally.add(outcomes[a * hands + b]);
    }
    return tally;
}

}  // namespace

bool FastText::suits(const Job& job) {
    const Layout& layout = job.layout;
    const std::vector<std::size_t>& hands = layout.columns.hands;
    return job.options.tuning.scan != nullptr && layout.is_text() && hands.size() == 2 &&
           std::max(hands[0], hands[1]) < layout.usual_width &&
           (layout.format.delimiter.size() == 1 || has_few_lines(job));
}

FastText::FastText(const Job& job)
    : job_(job),
      moves_(job.vocabulary.hands().size()),
      marks_(std::make_unique<records::Marks>()),
      firsts_(records::widest_scan),
      seconds_(records::widest_scan) {
    if (has_few_lines(job)) {
        lines_.emplace(4 * job.judge.table.size() * job.judge.table.size());
    }
}

records::Extent FastText::run(std::string_view text, Totals& totals) {
    constexpr std::size_t narrowest_scan = 128;
    records::Extent done{0, 0};
    text.remove_suffix(1);  // The scanner looks one byte ahead, to tell CR from CRLF.
    while (true) {
        const std::string_view part = text.substr(done.bytes, window_);
        job_.options.tuning.scan(
            part, lines_ ? records::only_line_ends : job_.layout.format.delimiter[0], *marks_);
        const Tally tally = lines_ ? count_by_lines(part.data()) : count_by_cells(part.data());
        totals.add(tally);
        done = {done.bytes + start_of_row(*marks_, tally.rounds), done.lines + tally.rounds};
        if (marks_->stopped || tally.rounds < marks_->line_ends.size()) {
            window_ = narrowest_scan;  // Where odd rows are many, a wide scan is mostly wasted.
            return done;
        }
        if (part.size() < window_ || (tally.rounds == 0 && window_ == records::widest_scan)) {
            return done;
        }
        window_ = std::min(2 * window_, records::widest_scan);
    }
}

Tally FastText::count_by_lines(const char* text) {
    Tally tally;
    while (true) {
        tally = with_known_lines(tally, text, *marks_, *lines_);
        if (tally.rounds == marks_->line_ends.size()) {
            return tally;
        }
        const std::string_view line(text + start_of_row(*marks_, tally.rounds),
                                    text + marks_->line_ends.begin()[tally.rounds]);
        const Outcome outcome = lines_->recall_padded(
            line, [this](std::string_view raw) { return outcome_of_line(raw); });
        if (outcome == no_outcome) {
            return tally;
        }
        tally.add(outcome);
    }
}

Tally FastText::count_by_cells(const char* text) {
    const std::size_t per_row = job_.layout.usual_width - 1;
    const std::size_t rows = regular_rows(*marks_, per_row);
    const auto learn = [this](std::string_view raw) { return move_of(raw); };
    const std::array<MarkedColumn, 2> columns{
        MarkedColumn(*marks_, per_row, job_.layout.columns.hands[0]),
        MarkedColumn(*marks_, per_row, job_.layout.columns.hands[1])};
    glance_down(columns[0], text, moves_, {firsts_.data(), rows});
    glance_down(columns[1], text, moves_, {seconds_.data(), rows});

    Tally tally;
    while (true) {
        tally = with_plain_rounds(tally, *job_.judge.table.symmetric(), firsts_.data(),
                                  seconds_.data(), rows);
        if (tally.rounds == rows) {
            break;
        }
        // A forfeit, a long or new spelling, or no move at all.
        const Move a = moves_.recall_padded(columns[0].cell(text, tally.rounds), learn);
        const Move b = moves_.recall_padded(columns[1].cell(text, tally.rounds), learn);
        if (a == no_move || b == no_move) {
            break;
        }
        tally.add(outcome_of(job_.judge, a, b));
    }
    return tally;
}

Outcome FastText::outcome_of_line(std::string_view line) const {
    records::Row row;
    records::split_row(line, job_.layout.format.delimiter, true, row);
    if (row.cells.size() != 2 || !row.fault.empty()) {
        return no_outcome;
    }
    const Move a = filled_move(job_, row.cells[job_.layout.columns.hands[0]]);
    const Move b = filled_move(job_, row.cells[job_.layout.columns.hands[1]]);
    return a == no_move || b == no_move ? no_outcome : outcome_of(job_.judge, a, b);
}

Move FastText::move_of(std::string_view raw) const {
    records::Row row;
    records::split_row(raw, job_.layout.format.delimiter, true, row);
    return row.cells.size() == 1 ? filled_move(job_, row.cells[0]) : no_move;
}

}  // namespace janken::score
