#include "tools/score/count/referee.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "janken/judge/throw.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/unicode.hpp"
#include "tools/render/output/escape.hpp"

namespace janken::score {
namespace {

using records::Cell;
using records::CellKind;
using records::Row;

bool is_utf8(std::string_view text) {
    return is_ascii(text) || find_invalid_utf8(text) == std::string_view::npos;
}

bool repeats_header(const Row& row, const Layout& layout) {
    return layout.header_line &&
           std::all_of(layout.columns.hands.begin(), layout.columns.hands.end(), [&](auto column) {
               return column < std::min(row.cells.size(), layout.names.size()) &&
                      trim(row.cells[column].text) == layout.names[column];
           });
}

}  // namespace

Outcome Round::outcome_for(std::size_t seat) const {
    if (winners.empty()) {
        return Outcome::draw;
    }
    return std::binary_search(winners.begin(), winners.end(), seat) ? Outcome::win : Outcome::loss;
}

Referee::Referee(const Job& job)
    : job_(job),
      round_{.moves = std::vector<Move>(job.layout.columns.hands.size()),
             .players = std::vector<std::string_view>(job.layout.columns.players.size())},
      moves_(job.vocabulary.hands().size()),
      results_(3) {}

RowKind Referee::read(const Row& row) {
    const Layout& layout = job_.layout;
    fault_ = read_moves(row);
    if (row.array != layout.array) {
        if (fault_ == Fault::none) {
            throw records::failure_at(
                layout.file, row.line,
                fmt::format("{} is a second array of rounds, after {}; score each by itself",
                            backquoted(row.array), backquoted(layout.array)));
        }
        return RowKind::decoration;
    }
    // With `--forfeit ''`, two empty cells are a round only where the log has no other columns.
    const bool may_be_blank =
        fault_ != Fault::none || (round_.moves[0] == forfeit && layout.width > round_.moves.size());
    if (may_be_blank && layout.is_text() && row.fault.empty() && records::is_blank(row)) {
        return row.cells.size() > 1 ? RowKind::empty : RowKind::decoration;
    }
    if (fault_ == Fault::none) {
        fault_ = read_others(row);
    }
    if (fault_ != Fault::none) {
        return layout.is_text() && records::is_rule(row) ? RowKind::decoration : RowKind::bad;
    }
    decide();
    return RowKind::round;
}

std::uint64_t Referee::quoted_rounds(const Row& row) {
    const Layout& layout = job_.layout;
    const auto has = [&](char byte) { return row.raw.find(byte) != std::string_view::npos; };
    if (!layout.is_text() || !has('"') || !(has('\n') || has('\r'))) {
        return 0;
    }
    std::string unquoted(row.raw);
    std::erase(unquoted, '"');
    Row line;
    const auto holds_hand = [&](std::size_t column) {
        return column < line.cells.size() && move_of(line.cells[column].text) < forfeit;
    };
    const std::vector<std::size_t>& columns = layout.columns.hands;
    std::uint64_t rounds = 0;
    for (std::string_view rest = unquoted; !rest.empty();) {
        rest.remove_prefix(records::split_row(rest, layout.format.delimiter, true, line)->bytes);
        rounds += std::all_of(columns.begin(), columns.end(), holds_hand) ? 1U : 0U;
    }
    return rounds > 1 ? rounds - 1 : 0;
}

Move Referee::move_of(std::string_view spelling) {
    return moves_.recall(spelling,
                         [this](std::string_view text) { return job_.vocabulary.move(text); });
}

bool Referee::select(const Row& row, std::size_t column) {
    column_ = column;
    return column < row.cells.size() && row.cells[column].kind != CellKind::absent;
}

Referee::Fault Referee::read_moves(const Row& row) {
    const Layout& layout = job_.layout;
    if (!row.fault.empty()) {
        return Fault::malformed;
    }
    for (std::size_t seat = 0; seat < round_.moves.size(); ++seat) {
        if (!select(row, layout.columns.hands[seat])) {
            return Fault::missing;
        }
        const Cell& cell = row.cells[column_];
        if (cell.kind == CellKind::null && !job_.vocabulary.null_forfeits()) {
            return Fault::no_hand;
        }
        round_.moves[seat] = move_of(cell.text);
        if (round_.moves[seat] == no_move) {
            return Fault::no_hand;
        }
    }
    for (std::size_t i = layout.width; i < row.cells.size() && layout.is_text(); ++i) {
        if (!trim(row.cells[i].text).empty()) {
            return Fault::too_wide;
        }
    }
    for (const std::size_t spare : layout.spares) {
        if (select(row, spare) && row.cells[spare].kind == CellKind::text &&
            job_.vocabulary.move(row.cells[spare].text) < forfeit) {
            return Fault::spare_hand;
        }
    }
    return round_.moves.empty() ? Fault::missing : Fault::none;
}

Referee::Fault Referee::read_others(const Row& row) {
    const Columns& columns = job_.layout.columns;
    if (columns.result) {
        if (!select(row, *columns.result)) {
            return Fault::missing;
        }
        round_.recorded = results_.recall(row.cells[column_].text, [&](std::string_view text) {
            return job_.vocabulary.result(text);
        });
        if (!round_.recorded) {
            return Fault::no_result;
        }
    }
    for (std::size_t seat = 0; seat < columns.players.size(); ++seat) {
        const Fault fault = read_name(row, columns.players[seat], round_.players[seat]);
        if (fault != Fault::none) {
            return fault;
        }
    }
    if (job_.options.each && !is_utf8(row.raw)) {
        return Fault::not_utf8;
    }
    return columns.match ? read_name(row, *columns.match, round_.match) : Fault::none;
}

Referee::Fault Referee::read_name(const Row& row, std::size_t column, std::string_view& name) {
    if (!select(row, column)) {
        return Fault::missing;
    }
    const Cell& cell = row.cells[column];
    name = trim(job_.layout.is_text() ? unguarded(cell.text) : cell.text);
    if (name.empty() || cell.kind == CellKind::null) {
        return Fault::no_name;
    }
    return is_utf8(name) ? Fault::none : Fault::not_utf8;
}

void Referee::decide() {
    const std::vector<Move>& moves = round_.moves;
    if (moves.size() == 2) {
        const Outcome outcome = outcome_of(job_.judge, moves[0], moves[1]);
        round_.winners.assign(outcome == Outcome::draw ? 0 : 1, outcome == Outcome::win ? 0 : 1);
        return;
    }
    throw_.clear();
    for (const Move move : moves) {
        throw_ += static_cast<char16_t>(move);
    }
    if (const auto known = winners_by_throw_.find(throw_); known != winners_by_throw_.end()) {
        round_.winners = known->second;
        return;
    }
    round_.winners = winners_of_many();
    constexpr std::size_t most_remembered_moves = 32768;
    if (winners_by_throw_.size() * moves.size() < most_remembered_moves) {
        winners_by_throw_.emplace(throw_, round_.winners);
    }
}

std::vector<std::size_t> Referee::winners_of_many() const {
    std::vector<HandId> hands;
    std::vector<std::size_t> seats;
    for (std::size_t seat = 0; seat < round_.moves.size(); ++seat) {
        if (round_.moves[seat] != forfeit) {
            hands.push_back(round_.moves[seat]);
            seats.push_back(seat);
        }
    }
    std::vector<std::size_t> winners = hands.empty() ? seats : winners_of(job_.judge, hands);
    if (winners.empty() && seats.size() < round_.moves.size()) {
        return seats;  // They draw among themselves, and all beat those who forfeited.
    }
    for (std::size_t& winner : winners) {
        winner = seats[winner];
    }
    return winners;
}

std::string Referee::cause(const Row& row) const {
    const Layout& layout = job_.layout;
    const std::string column = fmt::format("{} {}", layout.is_text() ? "column" : "key",
                                           column_label(layout.names, column_));
    switch (fault_) {
        case Fault::too_wide:
            return fmt::format("the row has {} cells where the log has {}: {}", row.cells.size(),
                               layout.width, backquoted(row.raw));
        case Fault::spare_hand:
            return fmt::format(
                "key {} holds a further hand, besides those in {}; name the players' with --hands",
                backquoted(layout.format.json.known[column_].name),
                list_columns(layout.names, layout.columns.hands));
        case Fault::missing:
            return layout.is_text()
                       ? fmt::format("the row ends before {}, with {} between cells: {}", column,
                                     records::delimiter_name(layout.format.delimiter),
                                     backquoted(row.raw))
                       : fmt::format("the round has no text or number for {}", column);
        case Fault::no_hand:
            if (repeats_header(row, layout)) {
                return "the header is here again; if logs were joined, give them as separate files";
            }
            return fmt::format("in {}, {}", column, no_hand_cause(row));
        case Fault::no_result:
            return fmt::format(
                "in {}, {} is not a result; --audit-words W,L,D names the log's words for the "
                "first player's win, loss and draw",
                column, backquoted(row.cells[column_].text));
        case Fault::no_name: return fmt::format("{} holds no name", column);
        case Fault::not_utf8: return fmt::format("the row is not UTF-8; {}", encoding_hint);
        default: return row.fault;
    }
}

std::string Referee::no_hand_cause(const Row& row) const {
    const Cell& cell = row.cells[column_];
    if (cell.kind == CellKind::null) {
        return "the hand is null; `--forfeit null` counts that as no move";
    }
    if (trim(cell.text).empty()) {
        return "the cell is empty; `--forfeit ''` counts that as no move";
    }
    if (!is_utf8(cell.text)) {
        return fmt::format("{} is not UTF-8; {}", backquoted(cell.text), encoding_hint);
    }
    return not_a_hand(job_.vocabulary.hands(), trim(cell.text));
}

}  // namespace janken::score
