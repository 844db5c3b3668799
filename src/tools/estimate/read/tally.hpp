// Adds up the rows of any number of files, in memory that depends only on the number of hands.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "tools/estimate/read/layout.hpp"
#include "tools/estimate/results.hpp"
#include "tools/score/memo.hpp"

namespace janken::estimate {

class Tally {
public:
    /// `options` must outlive the tally.
    explicit Tally(const Options& options) : options_(options) {}
    Tally(const Tally&) = delete;
    Tally& operator=(const Tally&) = delete;

    /// The rows that follow are those of this layout's file.
    void start(Layout layout);

    /// Takes any row of the file, even a blank one or the header. Throws a `Failure` at a bad row,
    /// unless those are skipped.
    void add(const table::Row& row);

    /// Whether `add_plain` may be called for this file.
    bool has_fast_path() const;

    /// The fast path for a row of the layout's width. `cell(column)` gives a cell's raw bytes,
    /// which an input's padding follows. It applies to one match with a winner or two scores:
    /// `owl,elk,owl` qualifies, and `owl,,owl` does not. It gives false for a row that `add` must
    /// take. tests/estimate/reading_test.cpp compares the two.
    template <class Cells>
    bool add_plain(const Cells& cell);

    /// Adds what another tally has counted in a later part of the same file. Gives false, and
    /// counts nothing, if that part has a bad row to show or passes the limit on hands.
    bool absorb(Tally& part);

    /// Throws a `Failure` if there are no games or most rows were bad, and a question if pairs that
    /// stand both ways round disagree.
    Results finish() &&;

private:
    /// A hand by the order in which it came, or one of the two values below.
    using Slot = std::uint16_t;
    static constexpr Slot no_hand = most_hands;
    static constexpr Slot bad_name = most_hands + 1;

    enum Said : std::uint8_t { unknown, lost, won, drawn, skipped };

    /// What the winner's cell holds: a hand, or else what it says of the first hand.
    struct Winner {
        Slot hand;
        Said said;

        /// Without a branch, which would be mispredicted for every other row.
        unsigned among(Slot first, Slot second) const {
            return said | (static_cast<unsigned>(hand == first) * won) |
                   (static_cast<unsigned>(hand == second) * lost);
        }
    };

    struct Score {
        double value;
        bool is_number;
    };

    using Records = std::vector<std::vector<Record>>;  ///< By the first hand, then the second.
    using Fault = std::optional<Message>;

    static Said said_by(Score first, Score second) {
        return static_cast<Said>(static_cast<int>(first.value <= second.value) * lost +
                                 static_cast<int>(first.value >= second.value) * won);
    }

    void count_match(Slot first, Slot second, unsigned said) {
        static constexpr std::array counts{&Record::losses, &Record::wins, &Record::draws};
        pending_[pending_size_] = &(matches_[first][second].*counts[said - lost]);
        if (++pending_size_ == pending_.size()) {
            count_pending();
        }
    }

    void count_pending() {
        for (double* const count : std::span(pending_).first(pending_size_)) {
            *count += 1;
        }
        good_rows_ += std::exchange(pending_size_, 0);
    }

    // Each of these takes a cell's bytes, and is called once for each spelling.
    std::string text_in(std::string_view bytes) const;
    Slot slot_in(std::string_view bytes);
    Winner winner_in(std::string_view bytes) const;
    Score score_in(std::string_view bytes) const;

    Slot slot_of(std::string_view name);
    std::string_view bytes_of(const table::Row& row, std::size_t column) const;
    bool is_filtered(const table::Row& row);
    bool repeats_header(const table::Row& row) const;
    void ask_about_hidden_rows(const table::Row& row) const;
    std::string quote(const table::Row& row, std::size_t column) const;

    /// Why a name has no slot. Throws a `Failure` if that is the limit on hands.
    Message fault_of_name(const table::Row& row, std::string_view name) const;

    Fault read(const table::Row& row);
    Fault read_matrix_row(const table::Row& row);
    Fault read_winner(const table::Row& row, Slot first, Slot second);
    Fault read_scores(const table::Row& row, Slot first, Slot second);
    Fault read_counts(const table::Row& row, Slot first, Slot second);

    bool counts_are_mirrored() const;

    const Options& options_;
    Layout layout_;
    std::array<std::size_t, 2> hand_columns_{};
    std::vector<std::size_t> result_columns_;  ///< The winner's, the two scores', or none.
    std::size_t needed_cells_ = 0;

    std::vector<std::string> names_;
    std::map<std::string, Slot> slots_;  ///< By folded name.
    score::Memo<Slot, 3> hand_memo_;
    score::Memo<Winner, 3> winner_memo_;  ///< Cleared for each new hand, which it may have missed.
    score::Memo<Score, 1> score_memo_;
    std::vector<score::Memo<bool, 3>> filter_memos_;

    Records matches_;  ///< From rows of one match.
    Records counts_;   ///< From rows of many.

    /// Places in `matches_` that are still to be raised by one. Raising each at once is half as
    /// fast, since the next row's loads then wait for the address of that store.
    std::array<double*, 256> pending_{};
    std::size_t pending_size_ = 0;

    std::uint64_t good_rows_ = 0;
    LeftOut left_out_;
    std::vector<Message> account_;
};

template <class Cells>
bool Tally::add_plain(const Cells& cell) {
    for (std::size_t i = 0; i < filter_memos_.size(); ++i) {
        const table::Filter& filter = layout_.filters[i];
        const auto passes = [&](std::string_view bytes) { return filter.accepts(text_in(bytes)); };
        if (!filter_memos_[i].recall_padded(cell(filter.column), passes)) {
            return false;
        }
    }
    const auto slot = [this](std::string_view bytes) { return slot_in(bytes); };
    const Slot first = hand_memo_.recall_padded(cell(hand_columns_[0]), slot);
    const Slot second = hand_memo_.recall_padded(cell(hand_columns_[1]), slot);
    unsigned said = unknown;
    if (result_columns_.size() == 1) {
        const auto winner = [this](std::string_view bytes) { return winner_in(bytes); };
        said = winner_memo_.recall_padded(cell(result_columns_[0]), winner).among(first, second);
    } else {
        const auto score = [this](std::string_view bytes) { return score_in(bytes); };
        const Score own = score_memo_.recall_padded(cell(result_columns_[0]), score);
        const Score other = score_memo_.recall_padded(cell(result_columns_[1]), score);
        said = own.is_number && other.is_number ? said_by(own, other) : unknown;
    }
    if (first >= no_hand || second >= no_hand || first == second || said - lost > drawn - lost)
        [[unlikely]] {
        return false;
    }
    count_match(first, second, said);
    return true;
}

/// Adds a whole file of delimited text from memory.
void add_text(Tally& tally, const std::string& file, std::string_view bytes,
              const Options& options);

}  // namespace janken::estimate
