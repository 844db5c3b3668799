#include "tools/score/count/split_rows.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "tools/score/detect/hands.hpp"
#include "tools/score/detect/patterns.hpp"

namespace janken::score {
namespace {

using table::CellKind;
using table::Row;

bool repeats_header(const Row& row, const Layout& layout) {
    const std::vector<std::size_t>& hands = layout.columns[Role::hand];
    return layout.header_line && ranges::all_of(hands, [&](std::size_t column) {
               return column < std::min(row.cells.size(), layout.titles.size()) &&
                      trim(row.cells[column].text) == layout.titles[column];
           });
}

bool holds_nothing(const Row& row, std::size_t column) {
    return column >= row.cells.size() || row.cells[column].kind != CellKind::text ||
           trim(row.cells[column].text).empty();
}

}  // namespace

SplitRows::SplitRows(const Job& job, CellCodes& codes)
    : job_(job),
      layout_(job.layout),
      codes_(codes),
      eliminates_(eliminates(job.rules.options)),
      only_counts_(job.only_counts()),
      names_(job.layout.titles),
      across_(job.layout.across),
      moves_(job.layout.columns[Role::hand].size()) {}

void SplitRows::add(const Row& row, const table::Reader& reader, Batch& batch) {
    if (layout_.is_text()) {
        count_quoted_rounds(row, batch.counts);
    } else if (layout_.format.syntax == table::Syntax::json_document &&
               row.array != layout_.array) {
        if (row.fault.empty() && read_moves(row, layout_.columns) == Fault::none &&
            ranges::any_of(moves_, [](Move move) { return move != absent; })) {
            throw table::failure_at(
                layout_.file, row.line,
                fmt::format("{} is a second array of rounds, after {}; score each by itself",
                            backquoted(row.array), backquoted(layout_.array)));
        }
        return;
    }
    if (!layout_.filters.empty() && row.fault.empty() && is_filtered(row, batch)) {
        return;
    }
    if (const Fault fault = check_width(row); fault != Fault::none) {
        if (!passes_over(row, batch)) {
            add_bad(row, fault, batch);
        }
    } else if (layout_.shape == Shape::rounds_across) {
        add_rounds_across(row, reader, batch);
    } else {
        add_round(row, layout_.columns, batch);
    }
}

/// Gives whether the row has been dealt with.
bool SplitRows::is_filtered(const Row& row, Batch& batch) {
    bool is_short = false;
    for (std::size_t i = 0; i < layout_.filters.size(); ++i) {
        const table::Filter& filter = layout_.filters[i];
        const table::Cell* const cell = select(row, filter.column);
        if (cell == nullptr && layout_.is_text()) {
            is_short = true;
        } else if (cell == nullptr ? !filter.accepts("")
                                   : codes_.passes(i, codes_.bytes_of(*cell)) != Passes::yes) {
            batch.counts.filtered += passes_over(row, batch) ? 0U : 1U;
            return true;
        }
    }
    if (is_short && !passes_over(row, batch)) {
        column_ = ranges::max_element(layout_.filters, [](auto& a, auto& b) {
                      return a.column < b.column;
                  })->column;
        add_bad(row, Fault::missing, batch);
    }
    return is_short;
}

/// Gives whether the row is blank or a line of dashes. A row of empty cells, as a spreadsheet saves
/// one that was cleared, is passed over too, and is counted.
bool SplitRows::passes_over(const Row& row, Batch& batch) const {
    if (!layout_.is_text()) {
        return false;
    }
    if (row.fault.empty() && table::is_blank(row)) {
        batch.counts.empty += row.cells.size() > 1 ? 1U : 0U;
        return true;
    }
    return is_decoration(row, job_.rules.vocabulary);
}

void SplitRows::add_rounds_across(const Row& row, const table::Reader& reader, Batch& batch) {
    if (!layout_.is_text() && reader.json_columns().size() > names_.size()) {
        for (const table::JsonColumn& key :
             std::span(reader.json_columns()).subspan(names_.size())) {
            names_.push_back(key.name);
        }
        across_ = columns_across(layout_, names_, job_.rules.options);
    }
    if (row.is_cut) {
        throw past_the_limit(layout_.file, row.line, false);
    }
    if (passes_over(row, batch)) {
        return;
    }
    bool has_round = false;
    for (const Columns& columns : across_) {
        const std::vector<std::size_t>& hands = columns[Role::hand];
        if (!ranges::all_of(hands,
                            [&](std::size_t column) { return holds_nothing(row, column); })) {
            has_round = true;
            add_round(row, columns, batch);
        }
    }
    batch.counts.empty += has_round ? 0U : 1U;
}

void SplitRows::add_round(const Row& row, const Columns& columns, Batch& batch) {
    Fault fault = read_moves(row, columns);
    if (fault == Fault::none && !layout_.empty_columns.empty()) {
        require_no_late_hand(row);
    }
    // Where an empty cell is a forfeit, two are a round only if the log has no other columns.
    const bool may_be_blank = fault != Fault::none || moves_[0] == absent ||
                              (moves_[0] == forfeit && layout_.width > moves_.size());
    if (may_be_blank && (fault != Fault::none || table::is_blank(row)) && passes_over(row, batch)) {
        return;
    }
    if (fault == Fault::none && only_counts_) {
        batch.duels.add(moves_[0], moves_[1]);
        ++batch.counted;
        return;
    }
    if (fault == Fault::none) {
        fault = read_keys(row, columns, batch);
    }
    if (fault != Fault::none) {
        add_bad(row, fault, batch);
        return;
    }
    if (job_.echo) {
        text_.clear();
        append_cells(text_, row, layout_, *job_.echo);
        batch.cells.add(text_);
    }
    batch.lines.push_back(row.line);
    for (const Move move : moves_) {
        batch.moves.push_back(move);
    }
    for (const auto& [role, key] : keys_) {
        batch.columns[role].keys.push_back(key);
    }
}

void SplitRows::add_bad(const Row& row, Fault fault, Batch& batch) const {
    BadRow bad{.position = batch.lines.size() + batch.counted,
               .line = row.line,
               .cause = batch.bad.size() < bad_rows_shown ? cause(row, fault) : "",
               .is_unknown_spelling = fault == Fault::no_hand && !is_off_side(row)};
    if (job_.echo && job_.rules.options.skip_bad) {
        append_bad_row(bad.text, row, layout_, *job_.echo);
    }
    batch.add(std::move(bad));
}

const table::Cell* SplitRows::select(const Row& row, std::size_t column) {
    column_ = column;
    return column < row.cells.size() && row.cells[column].kind != CellKind::absent
               ? &row.cells[column]
               : nullptr;
}

SplitRows::Fault SplitRows::check_width(const Row& row) const {
    if (!row.fault.empty()) {
        return Fault::malformed;
    }
    for (std::size_t i = layout_.width; i < row.cells.size() && layout_.is_text(); ++i) {
        if (!trim(row.cells[i].text).empty()) {
            return Fault::too_wide;
        }
    }
    return Fault::none;
}

SplitRows::Fault SplitRows::read_moves(const Row& row, const Columns& columns) {
    const Vocabulary& vocabulary = job_.rules.vocabulary;
    for (seat_ = 0; seat_ < moves_.size(); ++seat_) {
        const table::Cell* const cell = select(row, columns[Role::hand][seat_]);
        if (cell == nullptr && !eliminates_) {
            return Fault::missing;
        }
        Move& move = moves_[seat_];
        if (cell == nullptr) {
            move = absent;
        } else {
            move = cell->kind == CellKind::null ? vocabulary.null_move()
                                                : codes_.move(seat_, codes_.bytes_of(*cell));
        }
        if (move == no_move) {
            return Fault::no_hand;
        }
    }
    for (const std::size_t spare : layout_.list_ends) {
        const table::Cell* const cell = select(row, spare);
        if (cell != nullptr && cell->kind == CellKind::text &&
            is_hand(vocabulary.move(cell->text))) {
            return Fault::spare_hand;
        }
    }
    return moves_.empty() ? Fault::missing : Fault::none;
}

SplitRows::Fault SplitRows::read_keys(const Row& row, const Columns& columns, Batch& batch) {
    keys_.clear();
    for (const Role role : text_roles) {
        for (std::size_t i = 0; i < columns[role].size(); ++i) {
            const table::Cell* const cell = select(row, columns[role][i]);
            const bool may_be_null = role == Role::result || role == Role::group;
            Key key = no_key;
            if (cell != nullptr && (cell->kind == CellKind::text || may_be_null)) {
                key = codes_.key(role, codes_.bytes_of(*cell), batch.columns[role]);
            }
            if (key == no_key && !holds_nothing(row, column_)) {
                return Fault::not_utf8;
            }
            if (key == no_key && (role != Role::player || moves_[i] != absent)) {
                return cell == nullptr ? Fault::missing : Fault::no_name;
            }
            keys_.emplace_back(role, key);
        }
    }
    return !job_.echo || table::is_utf8(row.raw) ? Fault::none : Fault::not_utf8;
}

void SplitRows::count_quoted_rounds(const Row& row, RowCounts& counts) const {
    const auto has = [&](char byte) { return row.raw.find(byte) != std::string_view::npos; };
    if (!has('"') || !(has('\n') || has('\r'))) {
        return;
    }
    std::string unquoted(row.raw);
    std::erase(unquoted, '"');
    const std::size_t size = unquoted.size();
    unquoted.append(table::input_padding, ' ');
    const std::vector<std::size_t>& columns = layout_.columns[Role::hand];
    std::uint64_t rounds = 0;
    Row line;
    for (std::string_view rest(unquoted.data(), size); !rest.empty();) {
        rest.remove_prefix(
            table::split_row(rest, layout_.format.dialect.delimiter, true, line)->bytes);
        std::size_t seat = 0;
        while (seat < columns.size() && columns[seat] < line.cells.size() &&
               is_hand(codes_.move(seat, line.cells[columns[seat]].raw))) {
            ++seat;
        }
        rounds += seat == columns.size() ? 1U : 0U;
    }
    if (rounds > 1 && !job_.rules.options.multiline) {
        throw table::failure_at(
            layout_.file, row.line,
            fmt::format("a quote in this row closes on a later line, and hides {}",
                        count_of(rounds - 1, "line that looks like a round",
                                 "lines that look like rounds")),
            {{{{"no-multiline"}}, "the quotes are stray ones, and every line is a row"},
             {{{"multiline"}}, "the lines are the text of one cell"}});
    }
    counts.quoted_rounds += std::max<std::uint64_t>(rounds, 1) - 1;
}

void SplitRows::require_no_late_hand(const Row& row) const {
    for (const std::size_t column : layout_.empty_columns) {
        if (!holds_nothing(row, column) &&
            codes_.is_late_hand(codes_.bytes_of(row.cells[column]))) {
            std::vector<std::size_t> columns = layout_.columns[Role::hand];
            columns.push_back(column);
            ranges::sort(columns);
            const Failure question = too_many_hands(layout_, columns, true, job_.rules);
            throw table::failure_at(layout_.file, row.line, question.message, question.offers);
        }
    }
}

Message SplitRows::cause(const Row& row, Fault fault) const {
    const std::string column = column_ == no_column
                                   ? "one of a round's keys"
                                   : fmt::format("{} {}", layout_.is_text() ? "column" : "key",
                                                 table::column_label(names_, column_));
    switch (fault) {
        case Fault::too_wide:
            return fmt::format("the row has {} cells where the log has {}: {}", row.cells.size(),
                               layout_.width, backquoted(row.raw));
        case Fault::spare_hand:
            return compose(
                "key {} holds a further hand, besides those in {}; name the players' with {}",
                {backquoted(layout_.format.json.known[column_].name),
                 table::list_columns(names_, layout_.columns[Role::hand]), Option{"hands"}});
        case Fault::missing:
            return layout_.is_text()
                       ? fmt::format("the row ends before {}, with {} between cells: {}", column,
                                     table::delimiter_name(layout_.format.dialect.delimiter),
                                     backquoted(row.raw))
                       : fmt::format("the round has no text or number for {}", column);
        case Fault::no_hand:
            if (repeats_header(row, layout_)) {
                return "the header is here again; if logs were joined, give them as separate files";
            }
            return compose("in {}, {}", {column, no_hand_cause(row)});
        case Fault::no_name: return fmt::format("{} holds no name", column);
        case Fault::not_utf8: return "the row is not UTF-8; " + table::encoding_hint();
        default:
            return table::is_utf8(row.raw) ? row.fault : row.fault + "; " + table::encoding_hint();
    }
}

/// Whether the cell that gave no move holds a hand of the other side.
bool SplitRows::is_off_side(const Row& row) const {
    const table::Cell& cell = row.cells[column_];
    return job_.rules.ruleset.seats().has_sides() && cell.kind == CellKind::text &&
           is_hand(job_.rules.vocabulary.move(cell.text));
}

Message SplitRows::no_hand_cause(const Row& row) const {
    const table::Cell& cell = row.cells[column_];
    const bool is_null = cell.kind == CellKind::null;
    if (is_null || trim(cell.text).empty()) {
        const std::string spelling = is_null ? "null" : "";
        const Message start = is_null ? "the hand is null" : "the cell is empty";
        if (seat_count(job_.rules.options) == 2) {
            return start + compose("; `{}` counts that as no move", {Option{"forfeit", spelling}});
        }
        return start +
               compose(
                   "; if losers drop out, say {}; or else `{}` leaves the player out of the round, "
                   "and `{}` makes them lose it",
                   {Option{"eliminate"}, Option{"absent", spelling}, Option{"forfeit", spelling}});
    }
    if (!table::is_utf8(cell.text)) {
        return backquoted(cell.text) + " is not UTF-8; " + table::encoding_hint();
    }
    const Move move = job_.rules.vocabulary.move(cell.text);
    if (!is_hand(move)) {
        return not_a_hand(job_.rules.ruleset.hands, trim(cell.text));
    }
    return compose("{}; {} takes the first side's column first",
                   {not_on_side(job_.rules.ruleset, both_seats.at(seat_), move), Option{"hands"}});
}

}  // namespace janken::score
