#include "tools/score/tally/standings.hpp"

#include <algorithm>
#include <tuple>

namespace janken::score {

void Standings::enter(const Round& round) {
    for (std::size_t seat = 0; seat < round.players.size(); ++seat) {
        auto found = by_name_.find(round.players[seat]);
        if (found == by_name_.end()) {
            const std::string name(round.players[seat]);
            found = by_name_.emplace(name, Standing{name}).first;
        }
        Standing& player = found->second;
        switch (round.outcome_for(seat)) {
            case Outcome::win: ++player.wins; break;
            case Outcome::loss: ++player.losses; break;
            case Outcome::draw: ++player.draws; break;
        }
        ++(round.moves[seat] == forfeit ? player.forfeits : player.hands[round.moves[seat]]);
    }
}

std::vector<Standing> Standings::ranked() const {
    std::vector<Standing> players;
    players.reserve(by_name_.size());
    for (const auto& entry : by_name_) {
        players.push_back(entry.second);
    }
    std::sort(players.begin(), players.end(), [](const Standing& a, const Standing& b) {
        return std::tie(b.wins, a.losses, a.name) < std::tie(a.wins, b.losses, b.name);
    });
    return players;
}

}  // namespace janken::score
