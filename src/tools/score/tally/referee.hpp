// Takes one log's batches in order, makes rounds of their rows, and enters those in the tallies.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "tools/score/count/batch.hpp"
#include "tools/score/tally/open_rounds.hpp"
#include "tools/score/write/each.hpp"

namespace janken::score {

class Referee {
public:
    /// The log is the last of `scores`. `each` is null if no rows are to be written.
    Referee(const Job& job, Scores& scores, EachWriter* each, const Sink& mismatches);

    /// Both throw a `Failure` at a bad row, unless those are to be skipped. What they found before
    /// it has then been written.
    void take(Batch& batch, std::uint64_t line_shift);
    void finish();

private:
    void take_rows(Batch& batch, std::size_t from, std::size_t until, std::uint64_t line_shift);
    std::size_t take_plain_duels(const Batch& batch, std::size_t from, std::size_t until);
    bool read_side(const Batch& batch, std::size_t row, std::string_view cells);
    bool seat_by_sides(Round& round, std::string_view cells);
    std::optional<bool> is_crossed_by_players(const Round& round);
    void join_player_row(const Batch& batch, std::size_t row);
    void join_mirrored_row();
    void enter_joined();
    void enter(Round& round, std::string_view cells);
    bool is_playable(const Round& round, std::string_view cells);
    void refuse_leftovers();

    /// Counts all the rows of a round as bad.
    void refuse(const Round& round, std::uint64_t line, const Message& cause,
                std::string_view cells);
    void count_bad(std::uint64_t line, const Message& cause, const Message& hints);
    Message hints_for(const BadRow& row) const;
    void flush();

    /// Throws a question if the name looks like an earlier one, unless an option says what to do.
    Key add_name(Role role, std::string_view name);

    Key shared_key(Role role, KeyColumns& columns, std::size_t at) {
        const Key key = columns.keys[at];
        if (key == no_key) [[unlikely]] {
            return no_key;
        }
        Key& shared = columns.shared[key];
        if (shared == no_key) [[unlikely]] {
            shared = add_name(role, columns.texts[key]);
        }
        return shared;
    }

    const Job& job_;
    const Options& options_;
    Scores& scores_;
    ScoredLog& log_;
    EachWriter* each_;
    const Sink& mismatch_sink_;
    bool may_be_unplayable_;
    bool may_lack_rows_;    ///< Players who are out need no row, if names tell who is who.
    bool has_plain_duels_;  ///< `take_plain_duels` applies.

    RoundJudge judge_;
    std::optional<Auditor> auditor_;
    PlayerRows player_rows_;
    MirroredRows mirrored_rows_;
    Memo<std::optional<Seat>, 3> sides_;  ///< By the cells of `Role::side`.
    Memo<std::optional<Seat>, 3> sides_of_players_;
    Duels duels_;    ///< The log's totals if it has two seats,
    Totals totals_;  ///< and if it has more.
    bool has_rows_ = false;
    std::uint64_t imbalance_ = 0;  ///< Sums `imbalance_of` the rows that `seat_by_sides` may swap.

    static constexpr std::size_t duels_at_once = 512;
    std::array<Outcome, duels_at_once> results_{};
    std::array<Key, 2 * duels_at_once> players_{};

    Round row_;
    Round whole_;
    std::string round_key_;
    std::string mismatches_;
};

}  // namespace janken::score
