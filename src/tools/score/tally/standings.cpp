#include "tools/score/tally/standings.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

#include "janken/text/ranges.hpp"

namespace janken::score {

Standings::Standings(const Ruleset& ruleset)
    : matchups_(&ruleset.matchups),
      hands_(ruleset.hands.size()),
      has_numbers_(ruleset.matchups.has_numbers()),
      most_in_table_(hands_ < 16 ? no_key : (std::size_t{1} << 20U) / (hands_ + 1)) {}

void Standings::make_room(Key player) {
    players_.resize(std::size_t{player} + 1);
    table_.resize(std::min(players_.size(), most_in_table_) * (hands_ + 1));
}

void Standings::enter_duels(const Key* players, const Move* hands,
                            std::span<const Outcome> results) {
    const std::size_t moves = hands_ + 1;
    for (std::size_t i = 0; i < results.size(); ++i) {
        ++players_[players[2 * i]].rounds[loss_draw_win(results[i])];
        ++players_[players[2 * i + 1]].rounds[loss_draw_win(reversed(results[i]))];
        ++table_[players[2 * i] * moves + index(hands[2 * i])];
        ++table_[players[2 * i + 1] * moves + index(hands[2 * i + 1])];
    }
    for (std::size_t i = 0; i < results.size() && has_numbers_; ++i) {
        const PointPair points = matchups_->cell(hands[2 * i], hands[2 * i + 1]).points;
        players_[players[2 * i]].points.add(points[0]);
        players_[players[2 * i + 1]].points.add(points[1]);
    }
}

void Standings::enter_match(const Matches& matches, std::size_t match) {
    const auto winner = matches[match].winner;
    const std::span<const Contestant> seated = matches.contestants(match);
    for (std::size_t seat = 0; seat < seated.size(); ++seat) {
        if (seated[seat].player != no_key) {
            const Outcome decided = winner == seat ? Outcome::win : Outcome::loss;
            ++players_[seated[seat].player]
                  .matches[loss_draw_win(winner ? decided : Outcome::draw)];
        }
    }
}

std::uint64_t Standings::times(Key player, Move move) const {
    if (player < most_in_table_) {
        return table_[player * (hands_ + 1) + std::min(index(move), hands_)];
    }
    const auto found = others_.find({player, move});
    return found == others_.end() ? 0 : found->second;
}

std::vector<std::pair<Move, std::uint64_t>> Standings::moves_of(Key player) const {
    std::vector<std::pair<Move, std::uint64_t>> moves;
    for (std::size_t i = 0; player < most_in_table_ && i <= hands_; ++i) {
        if (const std::uint64_t count = table_[player * (hands_ + 1) + i]; count > 0) {
            moves.emplace_back(i < hands_ ? hand_id(i) : forfeit, count);
        }
    }
    for (auto entry = others_.lower_bound({player, Move{}});
         entry != others_.end() && entry->first.first == player; ++entry) {
        moves.emplace_back(entry->first.second, entry->second);
    }
    return moves;
}

std::vector<Key> Standings::ordered(const Dictionary& names) const {
    std::vector<Key> order;
    for (Key player = 0; player < players_.size(); ++player) {
        if (players_[player].is_seated) {
            order.push_back(player);
        }
    }
    ranges::sort(order, [&](Key a, Key b) {
        return std::tuple(players_[b].of(Outcome::win), players_[a].of(Outcome::loss), names[a]) <
               std::tuple(players_[a].of(Outcome::win), players_[b].of(Outcome::loss), names[b]);
    });
    return order;
}

std::vector<std::size_t> Standings::ranks() const {
    std::vector<std::uint64_t> most_first;
    most_first.reserve(players_.size());
    for (const Standing& player : players_) {
        most_first.push_back(player.matches_of(Outcome::win));
    }
    ranges::sort(most_first, std::greater());
    std::vector<std::size_t> ranks;
    ranks.reserve(players_.size());
    for (const Standing& player : players_) {
        const auto first_level = std::lower_bound(most_first.begin(), most_first.end(),
                                                  player.matches_of(Outcome::win), std::greater());
        ranks.push_back(static_cast<std::size_t>(first_level - most_first.begin()) + 1);
    }
    return ranks;
}

}  // namespace janken::score
