#include "tools/score/detect/header.hpp"

#include <functional>

#include <fmt/format.h>

#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "tools/score/detect/patterns.hpp"
#include "tools/score/detect/row_kinds.hpp"

namespace janken::score {
namespace {

/// `play --log` writes this, and "computer" is one of the 101 hands.
bool is_play_header(const SampleRow& row) {
    return row[0].text == "you" && row[1].text == "computer" && row[2].text == "result";
}

class PreambleFinder {
public:
    PreambleFinder(const Sample& sample, const Options& options, const Vocabulary& vocabulary,
                   const Ruleset& ruleset, const std::string& file)
        : rows_(sample.rows),
          options_(options),
          vocabulary_(vocabulary),
          ruleset_(ruleset),
          file_(file),
          first_(static_cast<std::size_t>(
              ranges::find_if(rows_, std::mem_fn(&SampleRow::has_move)) - rows_.begin())),
          data_(rows_.subspan(first_)),
          kinds_(sample, data_, vocabulary, options) {}

    Preamble find() const {
        const auto header = options_.header == false ? std::nullopt : find_header();
        if (!header) {
            std::size_t body = 0;
            while (body < first_ && kinds_.of(rows_[body], true) == RowKind::title) {
                ++body;
            }
            return {.body = body};
        }
        Preamble found{.header = header, .body = *header + 1};
        if (kinds_.lacks_row_names(rows_[*header])) {
            found.names.emplace_back();
        }
        for (const SampleCell& cell : rows_[*header].cells) {
            found.names.push_back(cell.text);
        }
        return found;
    }

private:
    std::optional<std::size_t> find_header() const {
        if (const auto named = named_header()) {
            return named;
        }
        const bool said = options_.header == true;
        std::optional<std::size_t> header;
        RowKind chosen = RowKind::title;
        for (std::size_t i = 0; i < first_; ++i) {
            if (kinds_.of(rows_[i], false) == RowKind::title) {
                continue;
            }
            const RowKind kind = kinds_.of(rows_[i], !said);
            const bool takes_over = chosen == RowKind::title || chosen == RowKind::caption ||
                                    (chosen == RowKind::header && kind == RowKind::sure_header);
            if (kind == RowKind::round || !takes_over) {
                return header;
            }
            header = i;
            chosen = kind;
        }
        if (data_.empty()) {
            return header;
        }
        if (!header && !said && names_sides(data_[0])) {
            throw may_be_header("names the sides");
        }
        const bool has_hand_but_heads =
            is_play_header(data_[0]) || (!header && (said || is_header_of_numbers()));
        return has_hand_but_heads ? std::optional(first_) : header;
    }

    /// The row that has every column name that the options give.
    std::optional<std::size_t> named_header() const {
        std::vector<std::string> names;
        for (const auto by_role = references_of(options_);
             const auto& references : by_role.values) {
            names.insert(names.end(), references.begin(), references.end());
        }
        for (const Condition& condition : options_.where) {
            names.push_back(condition.column);
        }
        std::erase_if(names, [](const std::string& name) { return whole_number(fold(name)); });
        const auto has_names = [&](const SampleRow& row) {
            return row.cells.size() > 1 && ranges::all_of(names, [&](auto& name) {
                       return ranges::any_of(row.cells, [&](auto& cell) {
                           return fold(cell.text) == fold(name) || starred_text(name, cell.text);
                       });
                   });
        };
        const auto found = ranges::find_if(rows_, has_names);
        if (names.empty() || found == rows_.end()) {
            return std::nullopt;
        }
        const auto position = static_cast<std::size_t>(found - rows_.begin());
        if (position > first_ && !found->has_move()) {
            throw table::failure_at(
                file_, data_[0].line,
                fmt::format("{} holds a hand, so it is a round, but the header is below it, on "
                            "line {}; if it is a title, remove it or put it in double quotes",
                            backquoted(data_[0].raw), found->line));
        }
        // `--hands rock,paper` is a misunderstanding, and must not cost a round.
        const bool all_hands = ranges::all_of(
            names, [&](const auto& name) { return vocabulary_.move(name) != no_move; });
        if (position > first_ || (all_hands && options_.header != true && !heads_hands(position) &&
                                  !names_sides(*found))) {
            return std::nullopt;
        }
        return position;
    }

    /// Whether the row has no hand where those below it have theirs.
    bool heads_hands(std::size_t position) const {
        const Candidates below = candidates_of(rows_.subspan(position + 1));
        const std::vector<std::size_t>& columns = below.best();
        return columns.size() >= 2 && ranges::all_of(columns, [&](auto column) {
                   return rows_[position][column].holds == Holds::other;
               });
    }

    /// For a first row whose cells are hands' codes. Throws where it may as well be a round.
    bool is_header_of_numbers() const {
        const SampleRow& row = data_[0];
        const std::vector<std::size_t> words = candidates_of(data_.subspan(1)).words;
        if (counts_from_zero(row) && (row[0].text.empty() || words.size() >= 2)) {
            return true;
        }
        const std::vector<Census> below = census_of(data_.subspan(1));
        const bool numbers_words =
            words.size() >= 2 && row[words[0]].text != row[words[1]].text &&
            ranges::all_of(words, [&](std::size_t column) {
                return row[column].holds == Holds::code && below[column].codes == 0;
            });
        if (numbers_words || (counts_from_zero(row) && !kinds_.by_words())) {
            throw may_be_header("numbers the columns");
        }
        return false;
    }

    /// Sides may be named after hands, as emperor and slave are.
    bool names_sides(const SampleRow& row) const {
        return ranges::all_of(both_seats, [&](Seat seat) {
            return ranges::any_of(row.cells, [&](const SampleCell& cell) {
                return cell.holds == Holds::word && find_side(ruleset_, cell.text) == seat;
            });
        });
    }

    Failure may_be_header(std::string_view that) const {
        return table::failure_at(
            file_, data_[0].line,
            fmt::format(
                "{} may be a round, or a header that {}; say which with --header or --no-header",
                backquoted(data_[0].raw), that));
    }

    std::span<const SampleRow> rows_;
    const Options& options_;
    const Vocabulary& vocabulary_;
    const Ruleset& ruleset_;
    const std::string& file_;
    std::size_t first_;                ///< The first row with a hand.
    std::span<const SampleRow> data_;  ///< From there on.
    RowKinds kinds_;
};

}  // namespace

Preamble find_preamble(const Sample& sample, const Options& options, const Vocabulary& vocabulary,
                       const Ruleset& ruleset, const std::string& file) {
    return PreambleFinder(sample, options, vocabulary, ruleset, file).find();
}

}  // namespace janken::score
