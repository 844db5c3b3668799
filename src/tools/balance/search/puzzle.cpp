#include "tools/balance/search/puzzle.hpp"

#include "janken/analysis/strength.hpp"

namespace janken {

std::vector<int> net_wins(const Relation& game) {
    std::vector<int> net(game.size());
    for (const HandId hand : game.hands()) {
        for (const Outcome result : game.row(hand)) {
            net[index(hand)] += static_cast<int>(result);
        }
    }
    return net;
}

Relation with_open_pairs_as(Outcome result, const Puzzle& puzzle) {
    Relation game = puzzle.start;
    for (const OpenPair& pair : puzzle.open) {
        game.set(pair.a, pair.b, result);
    }
    return game;
}

bool needs_a_new_draw(const Puzzle& puzzle) {
    return puzzle.start.size() % 2 == 0 && is_decisive(with_open_pairs_as(Outcome::win, puzzle));
}

}  // namespace janken
