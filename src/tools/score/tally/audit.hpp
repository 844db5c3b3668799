// A log's own results, compared with the rules'.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tools/score/tally/round.hpp"

namespace janken::score {

struct AuditCounts {
    std::uint64_t mismatches = 0;
    std::uint64_t decisive = 0;
    std::uint64_t decisive_mismatches = 0;

    /// This happens when the seats or the codes are the other way round.
    bool contradicts_all() const { return decisive > 1 && decisive_mismatches == decisive; }
};

/// A recorded result is a word for how the row's player did, or else the winner's name.
class Auditor {
public:
    /// `columns` are the titles of a row's hands, which may be the players' names. A row's word is
    /// about the hand at the position `owner`.
    Auditor(const Rules& rules, const Names& names, const std::vector<std::string>& columns,
            std::size_t owner);

    /// The seat of a judged round whose row has something that is no result, if there is one.
    std::optional<std::size_t> unreadable(const Round& round) {
        for (std::size_t seat = 0; seat < round.rows; ++seat) {
            const Key key = round.seats[seat].recorded;
            if (!meaning_of(key).word && !is_name_or_excused(round, seat)) [[unlikely]] {
                return seat;
            }
        }
        return std::nullopt;
    }

    /// For a round that is readable: the first seat whose row disagrees, if there is one.
    std::optional<std::size_t> compare(const Round& round, AuditCounts& counts) const {
        counts.decisive += round.drawn ? 0U : 1U;
        for (std::size_t seat = 0; seat < round.rows; ++seat) {
            const Seated& seated = round.seats[seat];
            const Seated& subject = round.seats[subject_of(round, seat)];
            const bool plainly =
                meanings_[seated.recorded].word == subject.result && subject.move != absent;
            if (!plainly && !agrees(round, seat)) [[unlikely]] {
                ++counts.mismatches;
                counts.decisive_mismatches += round.drawn ? 0U : 1U;
                return seat;
            }
        }
        return std::nullopt;
    }

    /// Whether that text is known by now as the word for this result of the first of two seats.
    bool is_word_for(Key recorded, Outcome result) const {
        return recorded < meanings_.size() && meanings_[recorded].first_result == result;
    }

    Message unreadable_text(const Round& round, std::size_t seat) const;

    /// "rock against paper is a loss for player 1, but the log says `win`".
    std::string mismatch_text(const Round& round, std::size_t seat) const;

private:
    struct Meaning {
        std::optional<Outcome> word;
        std::optional<Outcome> first_result;  ///< What the word says of the first of two hands.
        std::optional<std::size_t> column;    ///< The position of the hand that has this title.
        bool is_empty = false;
    };

    const Meaning& meaning_of(Key key) {
        if (key >= meanings_.size()) [[unlikely]] {
            learn();
        }
        return meanings_[key];
    }

    /// The seat of the hand at `position` in the row of seat `row`. A row has its own seat first.
    static std::size_t seat_at(const Round& round, std::size_t row, std::size_t position) {
        return row ^ position ^ static_cast<std::size_t>(round.is_swapped);
    }

    /// The seat whose result the word on that row is.
    std::size_t subject_of(const Round& round, std::size_t row) const {
        return seat_at(round, row, owner_);
    }

    void learn();
    bool is_name_or_excused(const Round& round, std::size_t seat) const;
    bool agrees(const Round& round, std::size_t seat) const;
    /// Whether the result on the row of seat `row` is a name for `seat`.
    bool names(const Round& round, std::size_t row, std::size_t seat) const;

    const Rules& rules_;
    const Names& names_;
    std::size_t owner_;
    std::vector<std::string> columns_;  ///< Folded.
    std::vector<Meaning> meanings_;     ///< By key.
};

}  // namespace janken::score
