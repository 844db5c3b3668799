#include "tools/score/count/cell_codes.hpp"

#include "io/escape.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/unicode.hpp"

namespace janken::score {

CellCodes::CellCodes(const Job& job)
    : job_(job),
      is_text_(job.layout.is_text()),
      checks_sides_(job.rules.ruleset.seats().has_sides() && !job.layout.seating.is_by_round &&
                    !job.layout.joins_rows()),
      moves_{Memo<Move>(Expected::spellings), Memo<Move>(Expected::spellings)},
      filters_(job.layout.filters.size()) {}

/// The text of a cell, from its bytes. Nothing where the scanner marks a cell that `split_row`
/// would not find.
std::optional<std::string_view> CellCodes::text_of(std::string_view cell) {
    if (!is_text_) {
        return cell;
    }
    const std::string& delimiter = job_.layout.format.dialect.delimiter;
    cell.remove_suffix(cell.ends_with('\r') ? 1 : 0);
    if (cell.empty() && delimiter == table::spaces) {
        return std::nullopt;
    }
    if (const table::Ruling ruling = job_.layout.format.dialect.ruling;
        ruling != table::Ruling::none) {
        scratch_.clear();
        return scratch_.keep(table::ruled_text(cell, ruling));
    }
    if (cell.find('"') == std::string_view::npos) {
        return cell;
    }
    table::split_row(cell, delimiter, true, scratch_);
    return scratch_.cells.size() == 1 ? std::optional(scratch_.cells[0].text) : std::nullopt;
}

Move CellCodes::work_out_move(std::size_t seat, std::string_view cell) {
    const auto text = text_of(cell);
    const Move move = text ? job_.rules.vocabulary.move(*text) : no_move;
    const bool is_off_side = checks_sides_ && is_hand(move) &&
                             !job_.rules.ruleset.matchups.may_play(both_seats.at(seat), move);
    return is_off_side ? no_move : move;
}

Key CellCodes::work_out_key(Role role, std::string_view cell, Texts& texts) {
    const auto text = text_of(cell);
    if (!text) {
        return no_key;
    }
    const std::string_view name = trim(is_text_ ? unguarded(*text) : *text);
    const bool may_be_empty = role == Role::result || role == Role::group;
    if (is_ascii(name)) {
        return name.empty() && !may_be_empty ? no_key : texts.add(name);
    }
    return table::is_utf8(name) ? texts.add(composed(name)) : no_key;
}

bool CellCodes::is_late_hand(std::string_view cell) {
    return late_hands_.recall_padded(cell, [&](std::string_view bytes) {
        const auto text = text_of(bytes);
        return text && is_hand(job_.rules.vocabulary.move(*text)) &&
               (job_.layout.has_codes || !whole_number(fold(*text)));
    });
}

Passes CellCodes::work_out_filter(std::size_t filter, std::string_view cell) {
    const auto text = text_of(cell);
    if (text && job_.layout.filters[filter].accepts(is_text_ ? unguarded(*text) : *text)) {
        return Passes::yes;
    }
    return !text || trim(*text).find_first_not_of("-=+|:\x1A") == std::string_view::npos
               ? Passes::no_if_a_row
               : Passes::no;
}

}  // namespace janken::score
