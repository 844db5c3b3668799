// What a row above the first hand is, going by the rounds below it. The first rule that fits
// decides, and the manual lists them in the same order.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "tools/score/detect/sample.hpp"

namespace janken::score {

enum class RowKind : std::uint8_t {
    round,    ///< With every hand mistyped or missing.
    title,    ///< It lacks text over a column of hands.
    caption,  ///< A title that could be a header: "Results, May".
    header,
    sure_header,  ///< It has a word over a column of numbers, as no round has.
};

class RowKinds {
public:
    /// `rounds` are the sample's rows from the first with a hand.
    RowKinds(const Sample& sample, std::span<const SampleRow> rounds, const Vocabulary& vocabulary,
             const Options& options);

    /// With `may_be_round` false, the rules that find a round are left out.
    RowKind of(const SampleRow& row, bool may_be_round) const;

    /// Whether any text at all splits into several cells.
    bool by_words() const { return delimiter_ == table::spaces || delimiter_.empty(); }

    /// R's write.table names every column but the first, which holds a different name in each row.
    bool lacks_row_names(const SampleRow& header) const;

private:
    bool covers_hands(const SampleRow& row) const;
    bool has_hands_run_together(const SampleRow& row) const;
    bool has_values_of_rounds(const SampleRow& row) const;
    bool has_word_over_numbers(const SampleRow& row) const;
    bool has_names_of_hands(const SampleRow& row) const;
    bool repeats_cells(const SampleRow& row) const;
    bool reads_as_prose(const SampleRow& row) const;

    bool is_hand_column(std::size_t column) const;
    bool stands_below(const SampleRow& row, std::size_t column) const;
    bool is_typo(std::string_view word) const;
    bool is_move(std::string_view word) const;

    std::span<const SampleRow> rounds_;
    std::string delimiter_;
    const Vocabulary& vocabulary_;
    std::vector<std::string> hand_names_;
    std::size_t seats_;
    std::size_t width_;
    bool in_words_ = false;           ///< Then a number in a title is not a hand's code.
    std::vector<std::size_t> hands_;  ///< The columns that seem to hold them.
};

/// "0,1", or ",0,1" over an index: what pandas writes for columns that have no names.
bool counts_from_zero(const SampleRow& row);

}  // namespace janken::score
