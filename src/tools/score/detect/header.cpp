#include "tools/score/detect/header.hpp"

#include <functional>
#include <set>

#include <fmt/format.h>

#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"
#include "tools/score/detect/patterns.hpp"
#include "tools/score/detect/titles.hpp"

namespace janken::score {
namespace {

using table::Sense;

/// What a row above the first hand is. A later kind is more surely the header.
enum class RowKind : std::uint8_t {
    round,    ///< A bad round, with every hand mistyped or missing.
    title,    ///< It lacks text over a column of hands.
    caption,  ///< A title line that could be a header: "Results, May".
    header,
    sure_header,  ///< It has a word over a column of numbers, as no round has.
};

std::vector<std::string> texts_of(const SampleRow& row) {
    std::vector<std::string> texts;
    texts.reserve(row.cells.size());
    for (const table::Cell& cell : row.cells) {
        texts.emplace_back(cell.text);
    }
    return texts;
}

/// "0,1", or ",0,1" over an index: what pandas writes for columns that have no names.
bool counts_from_zero(const SampleRow& row) {
    const std::size_t index = row.text(0).empty() ? 1 : 0;
    for (std::size_t i = index; i < row.cells.size(); ++i) {
        if (row.text(i) != std::to_string(i - index)) {
            return false;
        }
    }
    return row.cells.size() >= index + 2;
}

/// The folded words of a line, cut at everything that people put between two hands.
std::vector<std::string> words_between_marks(std::string_view raw) {
    std::string text = fold(raw);  // This narrows the wide commas and spaces, but for these.
    for (const std::string_view mark : {"、", "。", "・", ">", "<", "beats"}) {
        text = replace_each(text, mark, ",");
    }
    std::vector<std::string> words;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view word = rest.substr(0, rest.find_first_of(" \t,;|.:/-\""));
        rest.remove_prefix(std::min(rest.size(), word.size() + 1));
        if (!word.empty() && !is_word(Sense::versus, word)) {
            words.emplace_back(word);
        }
    }
    return words;
}

class HeaderFinder {
public:
    HeaderFinder(const Sample& sample, const Rules& rules, const std::string& file)
        : rows_(sample.rows),
          rounds_(ranges::find_if(rows_, std::mem_fn(&SampleRow::has_move)), rows_.end()),
          first_(rows_.size() - rounds_.size()),
          rules_(rules),
          file_(file),
          delimiter_(sample.format.dialect.delimiter),
          by_words_(delimiter_ == table::spaces || delimiter_.empty()),
          width_(width_of(rounds_.empty() ? rows_ : rounds_, rules.options)) {
        const Candidates found = candidates_of(rounds_);
        const std::size_t fewest = std::min<std::size_t>(2, hands_per_row(rules.options));
        in_words_ = found.words.size() >= fewest;
        hands_ = in_words_ ? found.words : found.codes;
        if (hands_.size() < fewest) {
            hands_ = width_ == 2 ? std::vector<std::size_t>{0, 1} : found.sparse;
        }
    }

    Preamble find() const {
        Preamble found;
        if (rules_.options.header != false) {
            found.header = header_with_given_names();
            found.header = found.header ? found.header : header_above_hands();
        }
        if (found.header) {
            found.first_round = *found.header + 1;
            found.titles = texts_of(rows_[*found.header]);
            found.titles.insert(found.titles.begin(), lacks_row_names(rows_[*found.header]) ? 1 : 0,
                                "");
        }
        while (!found.header && found.first_round < first_ &&
               kind_of(rows_[found.first_round], true) == RowKind::title) {
            ++found.first_round;
        }
        return found;
    }

private:
    /// The row that has every column name that the options give.
    std::optional<std::size_t> header_with_given_names() const {
        std::vector<std::string> names;
        for (const auto by_role = references_of(rules_.options);
             const auto& some : by_role.values) {
            names.insert(names.end(), some.begin(), some.end());
        }
        for (const table::Condition& condition : rules_.options.where) {
            names.push_back(condition.column);
        }
        std::erase_if(names, [](const std::string& name) { return whole_number(fold(name)); });
        const auto found = ranges::find_if(rows_, [&](const SampleRow& row) {
            return row.cells.size() > 1 && ranges::all_of(names, [&](auto& name) {
                       return ranges::any_of(row.cells, [&](auto& cell) {
                           return fold(cell.text) == fold(name) || starred_text(name, cell.text);
                       });
                   });
        });
        const auto position = static_cast<std::size_t>(found - rows_.begin());
        if (names.empty() || found == rows_.end() || (position > first_ && found->has_move())) {
            return std::nullopt;
        }
        if (position > first_) {
            throw table::failure_at(
                file_, rounds_[0].line,
                fmt::format("{} holds a hand, so it is a round, but the header is below it, on "
                            "line {}; if it is a title, remove it or put it in double quotes",
                            backquoted(rounds_[0].raw), found->line));
        }
        // To name the hands `rock,paper` may be a misunderstanding, which must not cost a round.
        if (ranges::all_of(names, [&](const auto& name) { return is_move(name); }) &&
            !rules_.options.header && position == first_ && is_round(*found) &&
            !why_may_be_header()) {
            throw round_or_header("has the names that the options give", false);
        }
        return position;
    }

    /// The first header stands, unless a later row is more surely one.
    std::optional<std::size_t> header_above_hands() const {
        const bool is_said = rules_.options.header.has_value();
        std::optional<std::size_t> header;
        RowKind chosen = RowKind::title;
        for (std::size_t i = 0; i < first_; ++i) {
            if (kind_of(rows_[i], false) == RowKind::title) {
                continue;
            }
            const RowKind kind = kind_of(rows_[i], !is_said);
            if (kind == RowKind::round || (chosen > RowKind::caption && kind <= chosen)) {
                return header;
            }
            header = i;
            chosen = kind;
        }
        if (rounds_.empty() || (header && !starts_as_play_header())) {
            return header;
        }
        const bool is_of_pandas =
            counts_from_zero(rounds_[0]) &&
            (rounds_[0].text(0).empty() || candidates_of(rounds_.subspan(1)).words.size() >= 2);
        if (is_said || is_of_pandas || starts_as_play_header()) {
            return first_;
        }
        if (const auto why = why_may_be_header()) {
            throw round_or_header(*why, true);
        }
        return std::nullopt;
    }

    bool starts_as_play_header() const {
        std::vector<std::string> titles = texts_of(rounds_[0]);
        titles.resize(titles[0] == "first" ? 4 : 3);  // A user may have added columns.
        return is_play_header(titles);
    }

    /// What the first row with a hand would be as a header, if it reads as one.
    std::optional<std::string_view> why_may_be_header() const {
        const SampleRow& row = rounds_[0];
        const auto has_side = [&](Seat seat) {
            return ranges::any_of(hands_, [&](std::size_t column) {
                return row.holds(column) == Holds::word &&
                       find_side(rules_.ruleset, row.text(column)) == seat;
            });
        };
        if (ranges::all_of(both_seats, has_side)) {
            return "names the sides";
        }
        const std::vector<Census> below = census_of(rounds_.subspan(1));
        const std::vector<std::size_t> words = candidates_of(rounds_.subspan(1)).words;
        const bool numbers_words =
            words.size() >= 2 && row.text(words[0]) != row.text(words[1]) &&
            ranges::all_of(words, [&](std::size_t column) {
                return row.holds(column) == Holds::code && below[column].codes == 0;
            });
        if (numbers_words || (counts_from_zero(row) && !by_words_)) {
            return "numbers the columns";
        }
        if (hands_.size() >= 2 && rounds_.size() > 1 && !delimiter_.empty() && is_round(row) &&
            fold(row.text(hands_[0])) == "a" && fold(row.text(hands_[1])) == "b") {
            return "letters the columns";
        }
        return std::nullopt;
    }

    Failure round_or_header(std::string_view that, bool offers_round) const {
        std::vector<Offer> offers{{{{"header"}}, "it is the header"}};
        offers.insert(offers.end(), offers_round ? 1 : 0, {{{"no-header"}}, "it is a round"});
        return table::failure_at(
            file_, rounds_[0].line,
            fmt::format("{} may be a round, or a header that {}", backquoted(rounds_[0].raw), that),
            offers);
    }

    /// The first rule that fits decides. docs/reference/logs.md lists them in the same order.
    RowKind kind_of(const SampleRow& row, bool may_be_round) const {
        may_be_round = may_be_round && !counts_from_zero(row);
        const bool covers = covers_hands(row);
        if (may_be_round &&
            (has_values_of_rounds(row) || (!covers && has_hands_run_together(row)))) {
            return RowKind::round;
        }
        if (has_over_numbers(row,
                             [](auto text) { return !is_numeric(text) && !is_nothing(text); })) {
            return covers ? RowKind::sure_header : RowKind::title;
        }
        if (covers && has_titles_of_hands(row)) {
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

    /// R's write.table names every column but the first, which holds a different name in each row.
    bool lacks_row_names(const SampleRow& header) const {
        std::set<std::string_view> seen{""};
        return header.cells.size() >= 2 && header.cells.size() + 1 == width_ && !rounds_.empty() &&
               !rounds_[0].text(width_ - 1).empty() &&
               ranges::all_of(rounds_, [&](const SampleRow& row) {
                   return row.holds(0) != Holds::word && seen.insert(row.text(0)).second;
               });
    }

    bool covers_hands(const SampleRow& row) const {
        const std::size_t shift = lacks_row_names(row) ? 1 : 0;
        return row.cells.size() >= 2 && !(by_words_ && row.cells.size() > width_) &&
               ranges::all_of(hands_, [&](std::size_t column) {
                   return column < shift || !row.text(column - shift).empty();
               });
    }

    /// Whether some cell that passes the test stands over a number in the first round.
    bool has_over_numbers(const SampleRow& row, bool (*test)(std::string_view)) const {
        for (std::size_t i = 0; !rounds_.empty() && row.cells.size() == width_ && i < width_; ++i) {
            if (is_numeric(rounds_[0].text(i)) && test(row.text(i)) &&
                (is_numeric(row.text(i)) || !ranges::contains(hands_, i))) {
                return true;
            }
        }
        return false;
    }

    /// A number over a number; or over the hands "rok,papr", "NA,none", or a text that rounds have.
    bool has_values_of_rounds(const SampleRow& row) const {
        const auto is_filled = [&](std::size_t column) { return !row.text(column).empty(); };
        return has_over_numbers(row, is_numeric) ||
               ranges::any_of(hands_,
                              [&](auto i) { return is_filled(i) && stands_below(row, i); }) ||
               (ranges::any_of(hands_, is_filled) && ranges::all_of(hands_, [&](std::size_t i) {
                    return is_nothing(row.text(i)) || is_typo(row.text(i));
                }));
    }

    /// "rock;paper", "rock vs papr" or "RP" in a log with commas, but not "Rock paper scissors".
    bool has_hands_run_together(const SampleRow& row) const {
        constexpr std::size_t longest = 256;
        const std::string_view raw = row.raw.substr(0, longest);
        const std::vector<std::string> words = words_between_marks(raw);
        const auto is_hand_word = [&](std::string_view word) {
            return is_move(word) && !(in_words_ && whole_number(word));
        };
        const std::string_view only = words.size() == 1 ? words[0] : std::string_view();
        for (std::size_t cut = 1; cut < only.size(); ++cut) {
            if (is_hand_word(only.substr(0, cut)) && is_hand_word(only.substr(cut))) {
                return true;
            }
        }
        const auto moves = ranges::count_if(words, is_hand_word);
        const auto alike = ranges::count_if(
            words, [&](const std::string& word) { return is_hand_word(word) || is_typo(word); });
        const auto seats =
            static_cast<std::ptrdiff_t>(std::max<std::size_t>(2, hands_per_row(rules_.options)));
        const bool is_prose = fold(raw).find_first_of(" -.") != std::string::npos;
        return words.size() > 1 && words.size() <= width_ &&
               (alike == seats || (!is_prose && (alike > seats ? moves == seats : moves > 0)));
    }

    /// "Player 1,Player 2", "a,b" or "move,move".
    bool has_titles_of_hands(const SampleRow& row) const {
        if (hands_.size() < 2) {
            return false;
        }
        std::array titles{fold(row.text(hands_[0])), fold(row.text(hands_[1]))};
        titles[0].erase(0, titles[0].find_first_not_of("# "));
        return ranges::none_of(titles, is_numeric) &&
               (numbered_order(titles) != Order::unknown || ranges::all_of(titles, is_usual_title));
    }

    /// "well,well", as two columns seldom have one name; or "Ann,Bo,," above "Ann,Bo,rock,paper".
    bool repeats_cells(const SampleRow& row) const {
        if (hands_.size() >= 2 && !row.text(hands_[0]).empty() &&
            row.text(hands_[0]) == row.text(hands_[1])) {
            return true;
        }
        bool has_no_moves = is_move("");
        std::size_t others = 0;
        std::size_t repeated = 0;
        for (std::size_t i = 0; !rounds_.empty() && row.cells.size() == width_ && i < width_; ++i) {
            const std::string_view text = row.text(i);
            if (ranges::contains(hands_, i)) {
                has_no_moves = has_no_moves && text.empty();
            } else if (text.empty() && !rounds_[0].text(i).empty()) {
                return false;  // A title line, which a spreadsheet filled up with empty cells.
            } else if (!words_between_marks(text).empty() && !table::parse_result(text)) {
                ++others;
                repeated += stands_below(row, i) ? 1U : 0U;
            }
        }
        return others > 0 && (has_no_moves || 2 * repeated >= others);
    }

    /// It stands apart, is a comment of several words, has a comma as prose has, or holds a date.
    bool reads_as_prose(const SampleRow& row) const {
        const auto has_spaced_delimiter = [&](const SampleRow& some) {
            return !by_words_ && some.raw.find(delimiter_ + ' ') != std::string::npos;
        };
        const bool is_comment =
            row.raw.starts_with('#') &&
            (by_words_ || row.cells.size() != width_ || row.raw.find(' ', 2) != std::string::npos);
        return row.has_blank_below || is_comment ||
               (has_spaced_delimiter(row) && !rounds_.empty() &&
                !has_spaced_delimiter(rounds_[0])) ||
               (!counts_from_zero(row) && ranges::any_of(texts_of(row), is_numeric));
    }

    /// Whether a round has the cell's text in the same column, or for a hand in any column of
    /// hands.
    bool stands_below(const SampleRow& row, std::size_t column) const {
        const auto alike = ranges::contains(hands_, column) ? hands_ : std::vector{column};
        return ranges::any_of(rounds_, [&](const SampleRow& round) {
            return ranges::any_of(alike,
                                  [&](auto i) { return round.text(i) == row.text(column); }) &&
                   round.has_move();
        });
    }

    bool is_round(const SampleRow& row) const {
        return ranges::all_of(hands_, [&](std::size_t i) { return row.holds(i) > Holds::other; });
    }

    bool is_move(std::string_view text) const { return rules_.vocabulary.move(text) != no_move; }

    /// "Player" is near "paper", but is no typo for it.
    bool is_typo(std::string_view word) const {
        return near_miss(word, hand_names_) && !is_usual_title(fold(word));
    }

    static bool is_usual_title(const std::string& folded) {
        return folded == "player" || is_word(Sense::hand_title, folded);
    }

    static bool is_nothing(std::string_view text) {
        return text.empty() || is_word(Sense::nothing, fold(text));
    }

    SampleRows rows_;
    SampleRows rounds_;  ///< The rows from the first that has a hand,
    std::size_t first_;  ///< and the position of that row.
    const Rules& rules_;
    const std::string& file_;
    std::string delimiter_;
    bool by_words_;  ///< Any text at all splits into several cells.
    std::size_t width_;
    bool in_words_ = false;           ///< Hands are words, so a number in a title is no code.
    std::vector<std::size_t> hands_;  ///< The columns that seem to hold hands.
    std::vector<std::string> hand_names_ = names_of(rules_.ruleset.hands);
};

}  // namespace

Preamble find_preamble(const Sample& sample, const Rules& rules, const std::string& file) {
    return HeaderFinder(sample, rules, file).find();
}

bool is_play_header(std::span<const std::string> titles) {
    const std::string line = titles.size() <= 4 ? join(titles, ",") : "";
    return line == "you,computer,result" || line == "first,second,result,you";
}

}  // namespace janken::score
