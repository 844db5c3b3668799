// Matches. A match's rounds may lie anywhere in its file, among other matches'.
//
// A match has seats of its own, those of its first round. Named players who change seats in later
// rounds keep theirs.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tools/score/tally/round.hpp"

namespace janken::score {

struct Contestant {
    std::uint64_t wins = 0;
    Key player = no_key;
    /// In an elimination: 1 and the number still in when this one went out, or 0 until then.
    std::uint32_t place = 0;
};

struct Match {
    Key id = no_key;  ///< Without one, it goes by its file.
    std::uint32_t log = 0;
    std::uint32_t number = 1;  ///< Among the matches with its id.
    std::optional<std::uint16_t> winner;
    std::uint64_t rounds = 0;
    std::uint64_t late_rounds = 0;  ///< Played after it was over.
    std::uint64_t first_late_line = 0;
    bool finished = false;

    /// The winner's seat as users count it.
    std::optional<unsigned> winner_from_one() const {
        return winner ? std::optional(*winner + 1U) : std::nullopt;
    }
};

class Matches {
public:
    /// What a round did.
    struct Entry {
        std::size_t match;
        bool ended_it;
    };

    struct Fault {
        std::size_t seat;  ///< The seat in the round that is at fault.
        Message cause;
    };

    Matches(const Options& options, bool has_numbers);

    /// Ids of earlier logs are free again. Seats are called `labels` where they have no players.
    void start_log(std::uint32_t log, std::string file, std::vector<std::string> labels);

    /// Finds the round's match and its players' seats in it, and says why the round is a bad one
    /// if it is. Throws a `Failure` if the match is between other players.
    std::optional<Fault> admit(const Round& round, const Names& names);

    /// Counts the round that was just admitted, once it is judged.
    Entry enter(const Round& round);

    /// How many play in the next round of an elimination, if it has begun.
    std::optional<std::size_t> still_in(Key id) const;

    MatchKind kind() const { return rule_.kind; }
    bool has_rematches() const { return rematch_; }

    /// Matches are in the order of their first rounds.
    std::size_t size() const { return matches_.size(); }
    const Match& operator[](std::size_t match) const { return matches_[match]; }

    std::span<const Contestant> contestants(std::size_t match) const {
        return {contestants_.data() + match * seats_, seats_};
    }

    /// Each seat's points, or none in a game without numbers.
    std::span<const PointTotal> points(std::size_t match) const;

    /// In an elimination, 1 and the number who lasted longer. Nothing for a seat that nobody took.
    std::optional<std::size_t> place_of(const Contestant& contestant) const;

private:
    static constexpr std::size_t no_seat = ~std::size_t{0};

    Key last_match(Key id) const;
    bool find_seats(const Round& round, std::span<const Contestant> seated);
    std::optional<Fault> elimination_fault(const Round& round, const Names& names) const;
    [[noreturn]] void stop_at_other_players(const Round& round, const Names& names) const;
    void start_match(const Round& round);
    void decide(Match& match, std::span<Contestant> seated, const Round& round);
    bool is_vacant(const Contestant& contestant) const {
        return named_ && contestant.player == no_key;
    }

    MatchRule rule_;
    bool rematch_;
    bool named_;
    bool has_numbers_;
    std::size_t seats_;

    std::uint32_t log_ = 0;
    std::string file_;
    std::vector<std::string> labels_;

    std::vector<Match> matches_;
    std::vector<Contestant> contestants_;
    std::vector<PointTotal> points_;
    std::vector<Key> last_by_id_;  ///< An id's last match is at the id plus one, 0 for `no_key`.

    Key admitted_ = no_key;             ///< The match of the round, or none if it starts one.
    std::vector<std::size_t> seat_of_;  ///< For each seat of the round, the seat in that match.
};

}  // namespace janken::score
