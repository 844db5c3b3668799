// Each named player's results and habits.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "tools/score/tally/matches.hpp"

namespace janken::score {

struct Standing {
    std::array<std::uint64_t, 3> rounds{};   ///< Lost, drawn and won.
    std::array<std::uint64_t, 3> matches{};  ///< Lost, drawn and won, of the finished ones.
    PointTotal points;
    bool is_seated = false;  ///< In any round that counted, if only as absent.

    std::uint64_t of(Outcome result) const { return rounds[loss_draw_win(result)]; }
    std::uint64_t matches_of(Outcome result) const { return matches[loss_draw_win(result)]; }
};

class Standings {
public:
    explicit Standings(const Ruleset& ruleset);

    void enter(const Round& round) {
        for (const Seated& seated : round.seats) {
            if (seated.player != no_key) {
                enter(seated);
            }
        }
    }

    /// Whether the player has been seen, and has a row in the table of moves.
    bool is_regular(Key player) const {
        return player < std::min(players_.size(), most_in_table_) && players_[player].is_seated;
    }

    /// Counts rounds of two regulars. Each result is the first player's, and goes with two players
    /// and two hands.
    void enter_duels(const Key* players, const Move* hands, std::span<const Outcome> results);

    /// Counts a match that has just ended.
    void enter_match(const Matches& matches, std::size_t match);

    const Standing& operator[](Key player) const { return players_[player]; }

    std::uint64_t times(Key player, Move move) const;

    /// How often a player made each move that they ever made: the hands in order, then forfeits.
    std::vector<std::pair<Move, std::uint64_t>> moves_of(Key player) const;

    /// The players by most wins, then fewest losses, then name.
    std::vector<Key> ordered(const Dictionary& names) const;

    /// Each player's rank: 1 plus the number of players who won more matches.
    std::vector<std::size_t> ranks() const;

private:
    void enter(const Seated& seated) {
        if (seated.player >= players_.size()) [[unlikely]] {
            make_room(seated.player);
        }
        Standing& player = players_[seated.player];
        player.is_seated = true;
        if (seated.move == absent) [[unlikely]] {
            return;
        }
        ++player.rounds[loss_draw_win(seated.result)];
        if (has_numbers_) {
            player.points.add(seated.points);
        }
        if (seated.player < most_in_table_) [[likely]] {
            ++table_[seated.player * (hands_ + 1) + std::min(index(seated.move), hands_)];
        } else {
            ++others_[{seated.player, seated.move}];
        }
    }

    void make_room(Key player);

    const Matchups* matchups_;
    std::size_t hands_;
    bool has_numbers_;
    std::vector<Standing> players_;
    /// A count for every move takes too much room for many players of a large game.
    std::size_t most_in_table_;
    std::vector<std::uint64_t> table_;
    std::map<std::pair<Key, Move>, std::uint64_t> others_;
};

}  // namespace janken::score
