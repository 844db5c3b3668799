#include "tools/score/detect/clues.hpp"

#include <algorithm>
#include <set>

#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "tools/records/results.hpp"
#include "tools/score/detect/columns.hpp"

namespace janken::score {
namespace {

// Folded, and each between two bars.
constexpr std::string_view words_for_nothing =
    "|na|n/a|#n/a|<na>|nan|none|null|nil|missing|timeout|forfeit|-|--|?|なし|无|";
constexpr std::string_view words_for_hand =
    "|hand|move|choice|throw|play|pick|shape|sign|gesture|action|player|手|出した手|出拳|手势|";
constexpr std::string_view words_for_versus = "|v|vs|vs.|versus|against|beats|x|×|>|<|-|:|対|对|";

bool is_numeric(std::string_view text) {
    return text.find_first_of("0123456789") != std::string_view::npos &&
           text.find_first_not_of("0123456789+-.,:/ ") == std::string_view::npos;
}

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

Clues::Clues(const Sample& sample, std::span<const SampleRow> data, const Vocabulary& vocabulary,
             std::size_t seats)
    : data_(data),
      delimiter_(sample.format.delimiter),
      vocabulary_(vocabulary),
      hand_names_(names_of(vocabulary.hands())),
      seats_(seats),
      width_(usual_width(data.empty() ? std::span(sample.rows) : data)) {
    const Candidates found = candidates_of(data_);
    in_words_ = found.words.size() >= 2;
    likely_ = in_words_ ? found.words : found.codes;
    if (likely_.size() < 2) {
        likely_ = width_ == 2 ? std::vector<std::size_t>{0, 1} : found.sparse;
    }
}

bool Clues::lacks_row_names(const SampleRow& header) const {
    if (header.cells.size() < 2 || header.cells.size() + 1 != width_ || data_.empty() ||
        data_[0][width_ - 1].text.empty() || census_of(data_)[0].words > 0) {
        return false;
    }
    std::set<std::string_view> seen;
    return std::all_of(data_.begin(), data_.end(), [&](const SampleRow& row) {
        return seen.insert(row[0].text).second && !row[0].text.empty();
    });
}

bool Clues::is_full(const SampleRow& row) const {
    if (row.cells.size() < 2 || (by_words() && row.cells.size() > width_)) {
        return false;
    }
    const std::size_t shift = lacks_row_names(row) ? 1 : 0;
    return std::all_of(likely_.begin(), likely_.end(), [&](std::size_t column) {
        return column < shift || !row[column - shift].text.empty();
    });
}

bool Clues::is_like_round(const SampleRow& row) const {
    if (counts_from_zero(row)) {
        return false;
    }
    return has_numbers_like_data(row) || has_only_typos(row) || has_text_of_data(row) ||
           has_other_delimiter(row) ||
           (signs_of_header(row) == 0 && (has_twins(row) || has_other_cells_like_data(row)));
}

bool Clues::is_title_above(const SampleRow& upper, const SampleRow& lower) const {
    if (is_like_title(upper)) {
        return signs_of_header(lower) >= signs_of_header(upper);
    }
    const bool is_odd = upper.cells.size() < width_ ||
                        std::any_of(upper.cells.begin(), upper.cells.end(), [](const auto& cell) {
                            return cell.text.empty() || is_numeric(cell.text);
                        });
    return is_odd && signs_of_header(lower) > signs_of_header(upper);
}

/// "Results, May" splits like a header of two columns.
bool Clues::is_like_title(const SampleRow& row) const {
    return row.blank_below || row.raw.starts_with('#') ||
           (has_prose_comma(row) && !data_.empty() && !has_prose_comma(data_[0]));
}

bool Clues::has_prose_comma(const SampleRow& row) const {
    return !by_words() && row.raw.find(delimiter_ + ' ') != std::string::npos;
}

int Clues::signs_of_header(const SampleRow& row) const {
    return (names_hands(row) ? 1 : 0) + (names_numbers(row) ? 1 : 0);
}

/// "Player 1,Player 2", "a,b", "move,move" or "# home,away" over the hands.
bool Clues::names_hands(const SampleRow& row) const {
    if (likely_.size() < 2) {
        return false;
    }
    std::string_view first = row[likely_[0]].text;
    first.remove_prefix(std::min(first.size(), first.find_first_not_of("# ")));
    const std::string_view second = row[likely_[1]].text;
    if (first.empty() || second.empty() || is_numeric(first) || is_numeric(second)) {
        return false;
    }
    const bool is_commented_out = row.raw.starts_with('#') && row.cells.size() == width_ &&
                                  !by_words() && row.raw.find(' ', 2) == std::string::npos;
    return is_commented_out || numbered_order(first, second) != 0 ||
           (is_listed(fold(first), words_for_hand) && is_listed(fold(second), words_for_hand));
}

/// "round" over 1, 2, 3.
bool Clues::names_numbers(const SampleRow& row) const {
    for (std::size_t i = 0; !data_.empty() && row.cells.size() == width_ && i < width_; ++i) {
        const std::string& text = row[i].text;
        if (std::count(likely_.begin(), likely_.end(), i) == 0 && is_numeric(data_[0][i].text) &&
            !text.empty() && !is_numeric(text) && !is_listed(fold(text), words_for_nothing)) {
            return true;
        }
    }
    return false;
}

bool Clues::has_numbers_like_data(const SampleRow& row) const {
    for (std::size_t i = 0; !data_.empty() && row.cells.size() == width_ && i < width_; ++i) {
        if (is_numeric(row[i].text) && is_numeric(data_[0][i].text)) {
            return true;
        }
    }
    return false;
}

/// "rok,papr", or "NA,none".
bool Clues::has_only_typos(const SampleRow& row) const {
    std::size_t typos = 0;
    for (const std::size_t column : likely_) {
        const std::string& text = row[column].text;
        if (!text.empty() && !is_typo(text) && !is_listed(fold(text), words_for_nothing)) {
            return false;
        }
        typos += text.empty() ? 0U : 1U;
    }
    return typos > 0;
}

/// Two players often throw the same, while two columns seldom have one name.
bool Clues::has_twins(const SampleRow& row) const {
    return likely_.size() >= 2 && !row[likely_[0]].text.empty() &&
           row[likely_[0]].text == row[likely_[1]].text;
}

/// An unknown spelling that later stands opposite a hand is no column's name.
bool Clues::has_text_of_data(const SampleRow& row) const {
    std::set<std::string_view> vocabulary;
    for (const SampleRow& round : data_) {
        for (const std::size_t column : likely_) {
            if (round[column].holds == Holds::other && round.has_move()) {
                vocabulary.insert(round[column].text);
            }
        }
    }
    return std::any_of(likely_.begin(), likely_.end(),
                       [&](std::size_t column) { return vocabulary.contains(row[column].text); });
}

/// "Ann,Bo,," above "Ann,Bo,rock,paper".
bool Clues::has_other_cells_like_data(const SampleRow& row) const {
    if (data_.empty() || row.cells.size() != width_) {
        return false;
    }
    bool forfeits = vocabulary_.move("") == forfeit;
    std::size_t others = 0;
    std::size_t repeated = 0;
    for (std::size_t i = 0; i < width_; ++i) {
        const std::string& text = row[i].text;
        if (std::count(likely_.begin(), likely_.end(), i) > 0) {
            forfeits = forfeits && text.empty();
        } else if (text.empty() && !data_[0][i].text.empty()) {
            return false;  // A title, which a spreadsheet filled up with empty cells.
        } else if (!text.empty() && !is_listed(fold(text), words_for_versus) &&
                   !records::parse_result(text)) {
            ++others;
            const auto has_it = [&](const SampleRow& round) {
                return round[i].text == text && round.has_move();
            };
            repeated += std::any_of(data_.begin(), data_.end(), has_it) ? 1U : 0U;
        }
    }
    return others > 0 && (forfeits || 2 * repeated >= others);
}

/// "rock;paper", "rock vs papr" or "RP" in a log with commas, but not "Rock paper scissors".
bool Clues::has_other_delimiter(const SampleRow& row) const {
    const std::vector<std::string> words = words_between_marks(row.raw);
    if (words.size() > width_ || is_full(row)) {
        return false;
    }
    std::size_t moves = 0;
    std::size_t typos = 0;
    for (const std::string& word : words) {
        moves += is_move(word) ? 1U : 0U;
        typos += !is_move(word) && is_typo(word) ? 1U : 0U;
    }
    if (words.size() == 1) {
        const std::string_view word = words[0];
        for (std::size_t cut = 1; cut < word.size(); ++cut) {
            if (is_move(word.substr(0, cut)) && is_move(word.substr(cut))) {
                return true;
            }
        }
    }
    const bool is_prose = fold(row.raw).find_first_of(" -.") != std::string::npos;
    if (moves + typos >= seats_) {
        return moves + typos == seats_ || (moves == seats_ && !is_prose);
    }
    return moves > 0 && words.size() > 1 && !is_prose;
}

/// "Player" is near "paper", but is no typo for it.
bool Clues::is_typo(std::string_view word) const {
    return near_miss(word, hand_names_) && !is_listed(fold(word), words_for_hand);
}

bool Clues::is_move(std::string_view word) const {
    return vocabulary_.move(word) != no_move && !(in_words_ && whole_number(word));
}

}  // namespace janken::score
