// What a row without a hand looks like, beside the rounds below it: a title, a header or a round.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "tools/score/detect/sample.hpp"

namespace janken::score {

class Clues {
public:
    /// `data` are the sample's rows from the first with a hand.
    Clues(const Sample& sample, std::span<const SampleRow> data, const Vocabulary& vocabulary,
          std::size_t seats);

    /// Whether any text at all splits into several cells.
    bool by_words() const { return delimiter_ == records::spaces || delimiter_.empty(); }

    /// R's write.table names every column but the first, which holds a different name in each row.
    bool lacks_row_names(const SampleRow& header) const;

    /// Whether it has text above every column of hands, as a header has and most titles have not.
    bool is_full(const SampleRow& row) const;

    /// Whether it is a round all the same, with every hand mistyped or missing.
    bool is_like_round(const SampleRow& row) const;

    /// Of two full rows, whether the upper is only a title, and the lower the header.
    bool is_title_above(const SampleRow& upper, const SampleRow& lower) const;

private:
    bool is_like_title(const SampleRow& row) const;
    bool has_prose_comma(const SampleRow& row) const;
    int signs_of_header(const SampleRow& row) const;
    bool names_hands(const SampleRow& row) const;
    bool names_numbers(const SampleRow& row) const;
    bool has_numbers_like_data(const SampleRow& row) const;
    bool has_only_typos(const SampleRow& row) const;
    bool has_twins(const SampleRow& row) const;
    bool has_text_of_data(const SampleRow& row) const;
    bool has_other_cells_like_data(const SampleRow& row) const;
    bool has_other_delimiter(const SampleRow& row) const;
    bool is_typo(std::string_view word) const;
    bool is_move(std::string_view word) const;

    std::span<const SampleRow> data_;
    std::string delimiter_;
    const Vocabulary& vocabulary_;
    std::vector<std::string> hand_names_;
    std::size_t seats_;
    std::size_t width_;
    bool in_words_ = false;            ///< Then a number in a title is not a hand's code.
    std::vector<std::size_t> likely_;  ///< The columns that seem to hold the hands.
};

/// "0,1", or ",0,1" over an index: what pandas writes for columns that have no names.
bool counts_from_zero(const SampleRow& row);

}  // namespace janken::score
