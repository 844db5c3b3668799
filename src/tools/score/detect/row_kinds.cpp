#include "tools/score/detect/row_kinds.hpp"

#include <algorithm>
#include <set>

#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"
#include "table/lexicon.hpp"
#include "tools/score/detect/columns.hpp"

namespace janken::score {
namespace {

// Folded, and each between two bars.
constexpr std::string_view words_for_nothing =
    "|na|n/a|#n/a|<na>|nan|none|null|nil|missing|timeout|forfeit|-|--|?|なし|无|";
constexpr std::string_view words_for_hand =
    "|hand|move|choice|throw|play|pick|shape|sign|gesture|action|player|手|出した手|出拳|手势|";
constexpr std::string_view words_for_versus = "|v|vs|vs.|versus|against|beats|x|×|>|<|-|:|対|对|";

/// Cut at everything that people put between two hands.
std::vector<std::string> words_between_marks(std::string_view raw) {
    std::string text = fold(raw);  // This narrows the wide commas and spaces, but for these.
    for (const std::string_view mark : {"、", "。", "・"}) {
        text = replace_each(text, mark, ",");
    }
    std::vector<std::string> words;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view word = rest.substr(0, rest.find_first_of(" \t,;|.:/-\""));
        rest.remove_prefix(std::min(rest.size(), word.size() + 1));
        if (!word.empty() && !is_listed(fold(word), words_for_versus)) {
            words.emplace_back(word);
        }
    }
    return words;
}

}  // namespace

bool counts_from_zero(const SampleRow& row) {
    const std::size_t index = row[0].text.empty() ? 1 : 0;
    for (std::size_t i = index; i < row.cells.size(); ++i) {
        if (row[i].text != std::to_string(i - index)) {
            return false;
        }
    }
    return row.cells.size() >= index + 2;
}

RowKinds::RowKinds(const Sample& sample, std::span<const SampleRow> rounds,
                   const Vocabulary& vocabulary, const Options& options)
    : rounds_(rounds),
      delimiter_(sample.format.delimiter),
      vocabulary_(vocabulary),
      hand_names_(names_of(vocabulary.hands())),
      seats_(std::max<std::size_t>(2, hands_per_row(options))),
      width_(width_of(rounds.empty() ? std::span(sample.rows) : rounds, options)) {
    const Candidates found = candidates_of(rounds_);
    const std::size_t fewest = std::min<std::size_t>(2, hands_per_row(options));
    in_words_ = found.words.size() >= fewest;
    hands_ = in_words_ ? found.words : found.codes;
    if (hands_.size() < fewest) {
        hands_ = width_ == 2 ? std::vector<std::size_t>{0, 1} : found.sparse;
    }
}

RowKind RowKinds::of(const SampleRow& row, bool may_be_round) const {
    may_be_round = may_be_round && !counts_from_zero(row);
    const bool covers = covers_hands(row);
    if (may_be_round && (has_values_of_rounds(row) || (!covers && has_hands_run_together(row)))) {
        return RowKind::round;
    }
    if (has_word_over_numbers(row)) {
        return covers ? RowKind::sure_header : RowKind::title;
    }
    if (covers && has_names_of_hands(row)) {
        return RowKind::header;
    }
    if (may_be_round && repeats_cells(row)) {
        return RowKind::round;
    }
    if (!covers) {
        return RowKind::title;
    }
    return reads_as_prose(row) ? RowKind::caption : RowKind::header;
}

bool RowKinds::lacks_row_names(const SampleRow& header) const {
    if (header.cells.size() < 2 || header.cells.size() + 1 != width_ || rounds_.empty() ||
        rounds_[0][width_ - 1].text.empty() || census_of(rounds_)[0].words > 0) {
        return false;
    }
    std::set<std::string_view> seen;
    return ranges::all_of(rounds_, [&](const SampleRow& row) {
        return seen.insert(row[0].text).second && !row[0].text.empty();
    });
}

bool RowKinds::covers_hands(const SampleRow& row) const {
    if (row.cells.size() < 2 || (by_words() && row.cells.size() > width_)) {
        return false;
    }
    const std::size_t shift = lacks_row_names(row) ? 1 : 0;
    return ranges::all_of(hands_, [&](std::size_t column) {
        return column < shift || !row[column - shift].text.empty();
    });
}

/// "rock;paper", "rock vs papr" or "RP" in a log with commas, but not "Rock paper scissors".
bool RowKinds::has_hands_run_together(const SampleRow& row) const {
    const std::vector<std::string> words = words_between_marks(row.raw);
    if (words.size() > width_) {
        return false;
    }
    std::size_t moves = 0;
    std::size_t typos = 0;
    for (const std::string& word : words) {
        moves += is_move(word) ? 1U : 0U;
        typos += !is_move(word) && is_typo(word) ? 1U : 0U;
    }
    const std::string_view only = words.size() == 1 ? words[0] : std::string_view();
    for (std::size_t cut = 1; cut < only.size(); ++cut) {
        if (is_move(only.substr(0, cut)) && is_move(only.substr(cut))) {
            return true;
        }
    }
    const bool is_prose = fold(row.raw).find_first_of(" -.") != std::string::npos;
    if (moves + typos >= seats_) {
        return moves + typos == seats_ || (moves == seats_ && !is_prose);
    }
    return moves > 0 && words.size() > 1 && !is_prose;
}

/// A number over a number; or over the hands "rok,papr", "NA,none", or a spelling that rounds have.
bool RowKinds::has_values_of_rounds(const SampleRow& row) const {
    for (std::size_t i = 0; !rounds_.empty() && row.cells.size() == width_ && i < width_; ++i) {
        if (is_numeric(row[i].text) && is_numeric(rounds_[0][i].text)) {
            return true;
        }
    }
    std::size_t filled = 0;
    std::size_t typos = 0;
    for (const std::size_t column : hands_) {
        const std::string& text = row[column].text;
        if (text.empty()) {
            continue;
        }
        if (stands_below(row, column)) {
            return true;
        }
        ++filled;
        typos += is_typo(text) || is_listed(fold(text), words_for_nothing) ? 1U : 0U;
    }
    return filled > 0 && typos == filled;
}

/// "round" over 1, 2, 3.
bool RowKinds::has_word_over_numbers(const SampleRow& row) const {
    for (std::size_t i = 0; !rounds_.empty() && row.cells.size() == width_ && i < width_; ++i) {
        const std::string& text = row[i].text;
        if (!is_hand_column(i) && is_numeric(rounds_[0][i].text) && !text.empty() &&
            !is_numeric(text) && !is_listed(fold(text), words_for_nothing)) {
            return true;
        }
    }
    return false;
}

/// "Player 1,Player 2", "a,b" or "move,move".
bool RowKinds::has_names_of_hands(const SampleRow& row) const {
    if (hands_.size() < 2) {
        return false;
    }
    std::string_view first = row[hands_[0]].text;
    first.remove_prefix(std::min(first.size(), first.find_first_not_of("# ")));
    const std::string_view second = row[hands_[1]].text;
    return !is_numeric(first) && !is_numeric(second) &&
           (numbered_order(first, second) != 0 ||
            (is_listed(fold(first), words_for_hand) && is_listed(fold(second), words_for_hand)));
}

/// "well,well", as two columns seldom have one name; or "Ann,Bo,," above "Ann,Bo,rock,paper".
bool RowKinds::repeats_cells(const SampleRow& row) const {
    if (hands_.size() >= 2 && !row[hands_[0]].text.empty() &&
        row[hands_[0]].text == row[hands_[1]].text) {
        return true;
    }
    if (rounds_.empty() || row.cells.size() != width_) {
        return false;
    }
    bool has_no_moves = vocabulary_.move("") != no_move;
    std::size_t others = 0;
    std::size_t repeated = 0;
    for (std::size_t i = 0; i < width_; ++i) {
        const std::string& text = row[i].text;
        if (is_hand_column(i)) {
            has_no_moves = has_no_moves && text.empty();
        } else if (text.empty() && !rounds_[0][i].text.empty()) {
            return false;  // A title, which a spreadsheet filled up with empty cells.
        } else if (!text.empty() && !is_listed(fold(text), words_for_versus) &&
                   !table::parse_result(text)) {
            ++others;
            repeated += stands_below(row, i) ? 1U : 0U;
        }
    }
    return others > 0 && (has_no_moves || 2 * repeated >= others);
}

/// It stands apart, is a comment of several words, has a comma as prose has, or holds a date.
bool RowKinds::reads_as_prose(const SampleRow& row) const {
    const auto has_spaced_delimiter = [&](const SampleRow& some) {
        return !by_words() && some.raw.find(delimiter_ + ' ') != std::string::npos;
    };
    const bool is_comment = row.raw.starts_with('#') && (by_words() || row.cells.size() != width_ ||
                                                         row.raw.find(' ', 2) != std::string::npos);
    return row.blank_below || is_comment ||
           (has_spaced_delimiter(row) && !rounds_.empty() && !has_spaced_delimiter(rounds_[0])) ||
           (!counts_from_zero(row) && ranges::any_of(row.cells, [](const SampleCell& cell) {
               return is_numeric(cell.text);
           }));
}

bool RowKinds::is_hand_column(std::size_t column) const {
    return ranges::contains(hands_, column);
}

/// Whether a round has the cell's text in the same column, or for a hand in any column of hands.
bool RowKinds::stands_below(const SampleRow& row, std::size_t column) const {
    const std::vector<std::size_t> alike = is_hand_column(column) ? hands_ : std::vector{column};
    return ranges::any_of(rounds_, [&](const SampleRow& round) {
        return ranges::any_of(alike,
                              [&](std::size_t i) { return round[i].text == row[column].text; }) &&
               round.has_move();
    });
}

/// "Player" is near "paper", but is no typo for it.
bool RowKinds::is_typo(std::string_view word) const {
    return near_miss(word, hand_names_) && !is_listed(fold(word), words_for_hand);
}

bool RowKinds::is_move(std::string_view word) const {
    return vocabulary_.move(word) != no_move && !(in_words_ && whole_number(word));
}

}  // namespace janken::score
