#include "tools/score/count/scanned_rows.hpp"

#include <algorithm>
#include <array>

#include "io/escape.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/ranges.hpp"

namespace janken::score {
namespace {

constexpr std::uint32_t no_place = ~std::uint32_t{0};

std::size_t start_of_row(const table::Marks& marks, std::size_t row) {
    return static_cast<std::uint16_t>((marks.line_ends.begin() - 1)[row] + 1);
}

/// How many of the first marked rows have `per_row` delimiters each.
std::size_t regular_rows(const table::Marks& marks, std::size_t per_row) {
    const std::uint16_t* const cuts = marks.delimiters.begin();
    const std::uint16_t* const ends = marks.line_ends.begin();
    const std::size_t most = std::min(marks.line_ends.size(), marks.delimiters.size() / per_row);
    // The row's last delimiter must be before its end, and the next row's first after it.
    const auto faults = [&](std::size_t row, std::size_t stride) {
        return static_cast<std::uint16_t>(
            static_cast<int>(cuts[(row + 1) * stride - 1] >= ends[row]) |
            static_cast<int>(cuts[(row + 1) * stride] <= ends[row]));
    };
    // Rows of two cells are short and many, and a loop without an exit checks eight at a time.
    std::uint16_t any = per_row == 1 ? 0 : 1;
    for (std::size_t row = 0; row < (per_row == 1 ? most : 0); ++row) {
        any |= faults(row, 1);
    }
    std::size_t row = any == 0 ? most : 0;
    while (row < most && faults(row, per_row) == 0) {
        ++row;
    }
    return row;
}

/// The marks on either side of one column's cells, in regular rows. Column 0 of rows without
/// delimiters is the whole line.
struct MarkedColumn {
    const char* text;
    const std::uint16_t* left;
    const std::uint16_t* right;
    std::size_t left_stride;
    std::size_t right_stride;

    MarkedColumn(const char* start, const table::Marks& marks, std::size_t per_row,
                 std::size_t column)
        : text(start),
          left(column == 0 ? marks.line_ends.begin() - 1 : marks.delimiters.begin() + column - 1),
          right(column == per_row ? marks.line_ends.begin() : marks.delimiters.begin() + column),
          left_stride(column == 0 ? 1 : per_row),
          right_stride(column == per_row ? 1 : per_row) {}

    std::string_view operator[](std::size_t row) const {
        const std::size_t from = static_cast<std::uint16_t>(left[row * left_stride] + 1);
        return {text + from, right[row * right_stride] - from};
    }
};

/// Where one column's codes go, among those of the other columns of its role.
template <typename Code>
struct Strided {
    Code* first;
    std::size_t stride;
};

// These two loops are most of the work. Apart, and calling nothing, each fits in registers. They
// go on from `row` for as long as the text is in the memo's first place and is sound, and give
// where they stopped.

template <typename LookupView>
[[gnu::noinline]] std::size_t count_known_lines(const char* text, const table::Marks& marks,
                                                LookupView memo, std::uint64_t* counts,
                                                std::size_t row) {
    const std::uint16_t* const last = marks.line_ends.end();
    const std::uint16_t* end = marks.line_ends.begin() + row;
    for (std::size_t start = start_of_row(marks, row); end != last; start = *end++ + 1U) {
        const std::uint32_t* const place = memo.find(text + start, *end - start);
        if (place == nullptr || *place == no_place) [[unlikely]] {
            break;
        }
        ++counts[*place];
    }
    return static_cast<std::size_t>(end - marks.line_ends.begin());
}

template <typename LookupView, typename Code>
[[gnu::noinline]] std::size_t look_down(MarkedColumn column, LookupView memo, Strided<Code> codes,
                                        Code bad, std::size_t row, std::size_t rows) {
    for (; row < rows; ++row) {
        const std::string_view cell = column[row];
        const Code* const code = memo.find(cell.data(), cell.size());
        if (code == nullptr || *code == bad) [[unlikely]] {
            break;
        }
        codes.first[row * codes.stride] = *code;
    }
    return row;
}

/// Gives the first row whose cell is `bad`, but for rows that are `filtered`; or else `rows`.
template <typename Memory, typename Code, typename Recall>
std::size_t code_down(const MarkedColumn& column, const Memory& memo, Strided<Code> codes, Code bad,
                      std::size_t rows, const std::vector<std::uint8_t>& filtered,
                      const Recall& recall) {
    for (std::size_t row = 0;; ++row) {
        row = look_down(column, memo.view(), codes, bad, row, rows);
        if (row == rows) {
            return rows;
        }
        if (filtered.empty() || filtered[row] == 0) {
            const Code code = recall(column[row]);
            if (code == bad) {
                return row;
            }
            codes.first[row * codes.stride] = code;
        }
    }
}

/// Appends the first `rows` of `from`, but for those that are `filtered`.
template <typename Code>
void append_rows(std::vector<Code>& to, const std::vector<Code>& from, std::size_t per_row,
                 std::size_t rows, const std::vector<std::uint8_t>& filtered) {
    if (filtered.empty()) {
        to.insert(to.end(), from.data(), from.data() + rows * per_row);
        return;
    }
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t i = 0; i < per_row && filtered[row] == 0; ++i) {
            to.push_back(from[row * per_row + i]);
        }
    }
}

/// Whether the log has so few different lines that each can be remembered whole.
bool has_few_lines(const Job& job) {
    constexpr std::size_t most_hands = 15;
    return job.only_counts() && job.layout.width == 2 && job.layout.filters.empty() &&
           job.rules.ruleset.hands.size() <= most_hands;
}

/// Makes room for at least one row, so that each column has a first code to point at.
template <typename Code>
void make_room(std::vector<Code>& codes, std::size_t rows, std::size_t per_row) {
    codes.resize(std::max({codes.size(), rows * per_row, per_row}));
}

}  // namespace

bool ScannedRows::suits(const Job& job) {
    const Layout& layout = job.layout;
    const std::vector<std::size_t> read = layout.columns_read();
    return job.rules.options.tuning.scan != nullptr && layout.is_text() &&
           layout.format.dialect.ruling == table::Ruling::none &&
           layout.shape != Shape::rounds_across && !layout.columns[Role::hand].empty() &&
           layout.usual_width > 1 && *ranges::max_element(read) < layout.usual_width &&
           (layout.format.dialect.delimiter.size() == 1 || has_few_lines(job));
}

ScannedRows::ScannedRows(const Job& job, CellCodes& codes)
    : job_(job),
      codes_(codes),
      per_row_(job.layout.usual_width - 1),
      only_counts_(job.only_counts()),
      empty_move_(job.rules.vocabulary.move("")),
      marks_(std::make_unique<table::Marks>()) {
    if (has_few_lines(job)) {
        lines_.emplace(Expected::spellings);
    }
}

table::Extent ScannedRows::add(std::string_view text, std::uint64_t line, Batch& batch) {
    constexpr std::size_t narrowest_scan = 128;
    const char delimiter = lines_ ? table::only_line_ends : job_.layout.format.dialect.delimiter[0];
    table::Extent done{0, 0};
    text.remove_suffix(1);  // The scanner looks one byte ahead, to tell CR from CRLF.
    while (!batch.is_full()) {
        const std::string_view part = text.substr(done.bytes, window_);
        job_.rules.options.tuning.scan(part, delimiter, *marks_);
        std::size_t rows = 0;
        if (lines_) {
            rows = count_lines(part.data(), batch.duels.table());
            batch.counted += rows;
        } else {
            rows = add_cells(part.data(), line + done.lines, batch);
        }
        done = {done.bytes + start_of_row(*marks_, rows), done.lines + rows};
        if (marks_->stopped || rows < marks_->line_ends.size()) {
            window_ = narrowest_scan;  // Where odd rows are many, a wide scan is mostly wasted.
            break;
        }
        if (part.size() < window_ || (rows == 0 && window_ == table::widest_scan)) {
            break;
        }
        window_ = std::min(2 * window_, table::widest_scan);
    }
    return done;
}

std::size_t ScannedRows::count_lines(const char* text, Duels::Table table) {
    for (std::size_t row = 0;; ++row) {
        row = count_known_lines(text, *marks_, lines_->view(), table.counts, row);
        if (row == marks_->line_ends.size()) {
            return row;
        }
        const std::uint32_t place = lines_->recall_padded(
            MarkedColumn(text, *marks_, 0, 0)[row],
            [&](std::string_view line) { return place_of_line(line, table); });
        if (place == no_place) {
            return row;
        }
        ++table.counts[place];
    }
}

std::uint32_t ScannedRows::place_of_line(std::string_view line, Duels::Table table) const {
    table::Row row;
    table::split_row(line, job_.layout.format.dialect.delimiter, true, row);
    if (row.cells.size() != 2 || !row.fault.empty() || table::is_blank(row)) {
        return no_place;
    }
    const std::vector<std::size_t>& hands = job_.layout.columns[Role::hand];
    const Move a = codes_.move(0, row.cells[hands[0]].raw);
    const Move b = codes_.move(1, row.cells[hands[1]].raw);
    return a == no_move || b == no_move ? no_place
                                        : static_cast<std::uint32_t>(table.place_of(a, b));
}

std::size_t ScannedRows::add_cells(const char* text, std::uint64_t line, Batch& batch) {
    std::size_t rows = regular_rows(*marks_, per_row_);
    if (job_.echo && !table::is_utf8({text, start_of_row(*marks_, rows)})) {
        return 0;
    }
    rows = before_late_hands(text, read_moves(text, filter(text, rows)));
    for (const Role role : text_roles) {
        rows = read_keys(role, text, rows, batch.columns[role]);
    }
    keep(text, rows, line, batch);
    return rows;
}

std::size_t ScannedRows::filter(const char* text, std::size_t rows) {
    const std::vector<table::Filter>& filters = job_.layout.filters;
    filtered_.assign(filters.empty() ? 0 : rows, 0);
    for (std::size_t i = 0; i < filters.size(); ++i) {
        const MarkedColumn column(text, *marks_, per_row_, filters[i].column);
        for (std::size_t row = 0; row < rows; ++row) {
            const Passes passes = filtered_[row] == 0 ? codes_.passes(i, column[row]) : Passes::no;
            rows = passes == Passes::no_if_a_row ? row : rows;
            filtered_[row] = passes == Passes::yes ? 0 : 1;
        }
    }
    return rows;
}

std::size_t ScannedRows::read_moves(const char* text, std::size_t rows) {
    const std::vector<std::size_t>& columns = job_.layout.columns[Role::hand];
    const std::size_t seats = columns.size();
    make_room(moves_, rows, seats);
    for (std::size_t seat = 0; seat < seats; ++seat) {
        rows = code_down(MarkedColumn(text, *marks_, per_row_, columns[seat]), codes_.moves(seat),
                         Strided<Move>{moves_.data() + seat, seats}, no_move, rows, filtered_,
                         [&](std::string_view cell) { return codes_.move(seat, cell); });
    }
    // If empty cells are moves, a row with no others may be an empty row.
    for (std::size_t row = 0; empty_move_ != no_move && row < rows; ++row) {
        const Move* const first = moves_.data() + row * seats;
        if (std::all_of(first, first + seats, [&](Move move) { return move == empty_move_; })) {
            return row;
        }
    }
    return rows;
}

std::size_t ScannedRows::before_late_hands(const char* text, std::size_t rows) {
    for (const std::size_t place : job_.layout.empty_columns) {
        const MarkedColumn column(text, *marks_, per_row_, std::min(place, per_row_));
        for (std::size_t row = 0; place <= per_row_ && row < rows; ++row) {
            const std::string_view cell = column[row];
            rows = !cell.empty() && codes_.is_late_hand(cell) ? row : rows;
        }
    }
    return rows;
}

std::size_t ScannedRows::read_keys(Role role, const char* text, std::size_t rows,
                                   KeyColumns& columns) {
    const std::vector<std::size_t>& places = job_.layout.columns[role];
    make_room(keys_[role], rows, places.size());
    for (std::size_t i = 0; i < places.size(); ++i) {
        rows =
            code_down(MarkedColumn(text, *marks_, per_row_, places[i]), columns.by_cell,
                      Strided<Key>{keys_[role].data() + i, places.size()}, no_key, rows, filtered_,
                      [&](std::string_view cell) { return codes_.key(role, cell, columns); });
    }
    return rows;
}

void ScannedRows::keep(const char* text, std::size_t rows, std::uint64_t line, Batch& batch) {
    const Columns& columns = job_.layout.columns;
    std::size_t kept = rows;
    if (!filtered_.empty()) {
        kept = static_cast<std::size_t>(std::count(filtered_.data(), filtered_.data() + rows, 0));
        batch.counts.filtered += rows - kept;
    }
    if (only_counts_ && kept == rows) {
        batch.duels.add(std::span(moves_).first(2 * rows));
        batch.counted += rows;
        return;
    }
    append_rows(batch.moves, moves_, columns[Role::hand].size(), rows, filtered_);
    if (only_counts_) {
        batch.duels.add(batch.moves);
        batch.counted += kept;
        batch.moves.clear();
        return;
    }
    for (const Role role : text_roles) {
        append_rows(batch.columns[role].keys, keys_[role], columns[role].size(), rows, filtered_);
    }
    batch.lines.resize(batch.lines.size() + kept);
    std::uint64_t* next = batch.lines.data() + batch.lines.size() - kept;
    for (std::size_t row = 0; row < rows; ++row) {
        if (kept == rows || filtered_[row] == 0) {
            *next++ = line + row;
        }
    }
    if (job_.echo) {
        echo(text, rows, batch.cells);
    }
}

void ScannedRows::echo(const char* text, std::size_t rows, Texts& cells) {
    const Layout& layout = job_.layout;
    const RowFormat& format = *job_.echo;
    // Most rows can be copied: no cell of theirs needs quotes, or the guard against formulas.
    const auto needs_quotes = [&](std::string_view part) {
        constexpr std::array special{'"', ',', ';', '\t'};
        return ranges::any_of(special, [&](char byte) {
            return byte != format.delimiter && part.find(byte) != std::string_view::npos;
        });
    };
    const bool may_copy = !format.style.json && !format.style.terminal &&
                          layout.format.dialect.delimiter[0] == format.delimiter &&
                          layout.usual_width == layout.width;
    const bool any_needs_quotes = needs_quotes({text, start_of_row(*marks_, rows)});
    const MarkedColumn lines(text, *marks_, 0, 0);
    for (std::size_t row = 0; row < rows; ++row) {
        if (!filtered_.empty() && filtered_[row] != 0) {
            continue;
        }
        std::string_view line = lines[row];
        line.remove_suffix(line.ends_with('\r') ? 1 : 0);
        if (may_copy && !(any_needs_quotes && needs_quotes(line)) && starts_safely(text, row)) {
            cells.add(line);
        } else {
            table::split_row(line, layout.format.dialect.delimiter, true, row_);
            text_.clear();
            append_cells(text_, row_, layout, format);
            cells.add(text_);
        }
    }
}

bool ScannedRows::starts_safely(const char* text, std::size_t row) {
    const std::uint16_t* const cuts = marks_->delimiters.begin() + row * per_row_;
    bool all_plain = starts_plainly(text[start_of_row(*marks_, row)]);
    for (std::size_t i = 0; i < per_row_; ++i) {
        all_plain &= starts_plainly(text[cuts[i] + 1]);
    }
    const auto is_safe = [](std::string_view cell) -> std::uint8_t {
        cell.remove_suffix(cell.ends_with('\r') ? 1 : 0);
        return csv_cell(unguarded(cell)) == cell ? 1 : 0;
    };
    for (std::size_t column = 0; !all_plain && column <= per_row_; ++column) {
        const std::string_view cell = MarkedColumn(text, *marks_, per_row_, column)[row];
        if (!starts_plainly(*cell.data()) && safe_cells_.recall_padded(cell, is_safe) == 0) {
            return false;
        }
    }
    return true;
}

}  // namespace janken::score
