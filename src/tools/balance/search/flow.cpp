#include "tools/balance/search/flow.hpp"

#include <utility>

#include "tools/balance/search/network.hpp"
#include "tools/balance/search/puzzle.hpp"

namespace janken {
namespace {

/// Calls `visit` for each direction in which a pair can move, with the hand that gives, the hand
/// that gains, and the furthest result.
template <typename Visit>
void for_each_move(std::span<const ArcBounds> pairs, Visit visit) {
    for (const ArcBounds& pair : pairs) {
        if (pair.least != pair.start) {
            visit(pair, pair.a, pair.b, pair.least);
        }
        if (pair.most != pair.start) {
            visit(pair, pair.b, pair.a, pair.most);
        }
    }
}

/// The network, with its arcs in the order of `for_each_move`. Also sets each of `pairs` to its
/// starting result in `game`.
Network network_of(Relation& game, std::span<const ArcBounds> pairs) {
    for (const ArcBounds& pair : pairs) {
        game.set(pair.a, pair.b, pair.start);
    }
    const std::vector<int> net = net_wins(game);
    Network network{.supplies = {net.begin(), net.end()}};
    for_each_move(pairs, [&](const ArcBounds& pair, HandId giver, HandId gainer, Outcome end) {
        network.add_arc(index(giver), index(gainer),
                        static_cast<std::int64_t>(steps_between(pair.start, end)), pair.cost);
    });
    return network;
}

}  // namespace

std::optional<FlowSolution> cheapest_balance(Relation game, std::span<const ArcBounds> pairs) {
    const std::optional<Flow> flow = cheapest_flow(network_of(game, pairs));
    if (!flow) {
        return std::nullopt;
    }
    std::vector<ArcBounds> ties;
    std::size_t arc = 0;
    for_each_move(pairs, [&](const ArcBounds& pair, HandId giver, HandId gainer, Outcome end) {
        const std::int64_t result = static_cast<int>(game(giver, gainer)) - flow->amounts[arc++];
        game.set(giver, gainer, static_cast<Outcome>(result));
        if (flow->potentials[index(gainer)] - flow->potentials[index(giver)] == pair.cost) {
            ties.push_back({pair.a, pair.b, game(pair.a, pair.b), std::min(pair.start, end),
                            std::max(pair.start, end)});
        }
    });
    return FlowSolution{std::move(game), std::move(ties)};
}

std::vector<HandId> too_strong_hands(Relation game, std::span<const ArcBounds> pairs) {
    std::vector<HandId> hands;
    for (const std::size_t node : overfull_nodes(network_of(game, pairs))) {
        hands.push_back(hand_id(node));
    }
    return hands;
}

}  // namespace janken
