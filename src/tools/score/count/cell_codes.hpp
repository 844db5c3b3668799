// The number for a cell, remembered by the cell's bytes: in text as they stand, with quotes and
// padding, and in JSON as they read. The two ways of finding cells share it, and so agree.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "tools/score/count/batch.hpp"

namespace janken::score {

enum class Passes : std::uint8_t {
    yes,
    no,
    no_if_a_row,  ///< The cell is empty or only dashes, and so may the whole row be.
};

class CellCodes {
public:
    explicit CellCodes(const Job& job);

    /// All cells are followed by an input's padding.
    std::string_view bytes_of(const table::Cell& cell) const {
        return is_text_ ? cell.raw : cell.text;
    }

    /// `no_move` also for a hand that is not of the seat's side, where the row tells the seat.
    Move move(std::size_t seat, std::string_view cell) {
        return moves(seat).recall_padded(
            cell, [&](std::string_view bytes) { return work_out_move(seat, bytes); });
    }

    /// `no_key` if the text will not do: it is not UTF-8, or is empty where a name is needed.
    Key key(Role role, std::string_view cell, KeyColumns& columns) {
        return columns.by_cell.recall_padded(
            cell, [&](std::string_view bytes) { return work_out_key(role, bytes, columns.texts); });
    }

    Passes passes(std::size_t filter, std::string_view cell) {
        return filters_[filter].recall_padded(
            cell, [&](std::string_view bytes) { return work_out_filter(filter, bytes); });
    }

    /// Whether a cell in one of the layout's `empty_columns` holds a hand.
    bool is_late_hand(std::string_view cell);

    Memo<Move>& moves(std::size_t seat) { return moves_[checks_sides_ ? seat : 0]; }

private:
    std::optional<std::string_view> text_of(std::string_view cell);
    Move work_out_move(std::size_t seat, std::string_view cell);
    Key work_out_key(Role role, std::string_view cell, Texts& texts);
    Passes work_out_filter(std::size_t filter, std::string_view cell);

    const Job& job_;
    bool is_text_;
    bool checks_sides_;
    std::array<Memo<Move>, 2> moves_;
    std::vector<Memo<Passes, 3>> filters_;
    Memo<bool> late_hands_;
    table::Row scratch_;
};

}  // namespace janken::score
