#include "balance/reference.hpp"

#include <algorithm>
#include <vector>

#include <gtest/gtest.h>

#include "support/games.hpp"

namespace janken::test {
namespace {

int value_of(const Relation& game, HandId a, HandId b) {
    return static_cast<int>(game(a, b));
}

int surplus_of(const Relation& game, HandId hand) {
    const auto row = game.row(hand);
    return static_cast<int>(std::count(row.begin(), row.end(), Outcome::win) -
                            std::count(row.begin(), row.end(), Outcome::loss));
}

void settle_from(std::size_t next, const Puzzle& puzzle, Relation& game,
                 const std::function<void(const Relation&)>& visit) {
    if (next == puzzle.open.size()) {
        visit(game);
        return;
    }
    for (const Outcome result : {Outcome::loss, Outcome::draw, Outcome::win}) {
        if (result != Outcome::draw || !puzzle.no_draws) {
            game.set(puzzle.open[next].a, puzzle.open[next].b, result);
            settle_from(next + 1, puzzle, game, visit);
        }
    }
}

/// Moves `stride` from a hand that wins too often to one that loses too often, if it can.
bool shift_surplus(const Puzzle& puzzle, int stride, Relation& game) {
    constexpr int far = 1'000'000;
    std::vector<int> distance;
    for (const HandId hand : game.hands()) {
        distance.push_back(surplus_of(game, hand) >= stride ? 0 : far);
    }
    std::vector<std::optional<HandId>> before(game.size());
    for (bool has_changed = true; std::exchange(has_changed, false);) {
        for (const OpenPair& pair : puzzle.open) {
            for (const auto& [from, to] : {HandPair(pair.a, pair.b), HandPair(pair.b, pair.a)}) {
                const int off = value_of(game, from, to) - value_of(puzzle.start, from, to);
                const int length = pair.is_gap ? 0 : std::abs(off - stride) - std::abs(off);
                if (value_of(game, from, to) - stride >= -1 && distance[index(from)] < far &&
                    distance[index(from)] + length < distance[index(to)]) {
                    distance[index(to)] = distance[index(from)] + length;
                    before[index(to)] = from;
                    has_changed = true;
                }
            }
        }
    }
    for (HandId to : game.hands()) {
        if (surplus_of(game, to) <= -stride && distance[index(to)] < far) {
            while (const std::optional<HandId> from = before[index(to)]) {
                game.set(*from, to, static_cast<Outcome>(value_of(game, *from, to) - stride));
                to = *from;
            }
            return true;
        }
    }
    return false;
}

}  // namespace

Cost cost_of(const Puzzle& puzzle, const Relation& game) {
    Cost cost;
    Relation kept = puzzle.start;
    for (const auto& [a, b, is_gap, has_verb] : puzzle.open) {
        const int moved = is_gap ? 0 : value_of(game, a, b) - value_of(puzzle.start, a, b);
        const bool draws = game(a, b) == Outcome::draw;
        cost.steps += static_cast<std::size_t>(std::abs(moved));
        cost.verb_steps += has_verb ? static_cast<std::size_t>(std::abs(moved)) : 0;
        cost.draws += draws ? 1 : 0;
        cost.new_draws += draws && (is_gap || moved != 0) ? 1 : 0;
        kept.set(a, b, game(a, b));
    }
    EXPECT_TRUE(kept == game) << "a kept pair changed";
    EXPECT_TRUE(cost.draws == 0 || !puzzle.no_draws);
    return cost;
}

void for_each_game(const Puzzle& puzzle, const std::function<void(const Relation&)>& visit) {
    Relation game = puzzle.start;
    settle_from(0, puzzle, game, visit);
}

std::optional<std::size_t> fewest_steps(const Puzzle& puzzle) {
    Relation game = puzzle.start;
    for (const OpenPair& pair : puzzle.open) {
        if (puzzle.no_draws && game(pair.a, pair.b) == Outcome::draw) {
            game.set(pair.a, pair.b, Outcome::win);
        }
    }
    while (shift_surplus(puzzle, puzzle.no_draws ? 2 : 1, game)) {
    }
    for (const HandId hand : game.hands()) {
        if (surplus_of(game, hand) != 0) {
            return std::nullopt;
        }
    }
    return cost_of(puzzle, game).steps;
}

Puzzle open_puzzle(const Relation& game) {
    Puzzle puzzle{.start = game};
    for (const HandId b : game.hands()) {
        for (const HandId a : hands_before(b)) {
            puzzle.open.push_back({a, b});
        }
    }
    return puzzle;
}

Puzzle random_puzzle(std::size_t size, double kept, std::mt19937& random) {
    Puzzle puzzle = open_puzzle(random_relation(size, random() % 2 == 0 ? 0 : 0.2, random));
    puzzle.no_draws = random() % 3 == 0;
    std::erase_if(puzzle.open, [&](const OpenPair&) {
        return static_cast<double>(random() % 100) < kept * 100;
    });
    const auto gaps = random() % 3;
    for (OpenPair& pair : puzzle.open) {
        pair.is_gap = random() % 4 < gaps;
        pair.has_verb = !pair.is_gap && random() % 3 == 0;
        if (pair.is_gap) {
            puzzle.start.set(pair.a, pair.b, Outcome::draw);
        }
    }
    return puzzle;
}

}  // namespace janken::test
