#include "tools/balance/search/flow.hpp"

#include <utility>

#define LEMON_ONLY_TEMPLATES  // So that there is no library to link.
#include <lemon/circulation.h>
#include <lemon/maps.h>
#include <lemon/network_simplex.h>
#include <lemon/smart_graph.h>

#include "tools/balance/search/puzzle.hpp"

namespace janken {
namespace {

using Digraph = lemon::SmartDigraph;

Digraph::Node node_of(HandId hand) {
    return Digraph::nodeFromId(static_cast<int>(index(hand)));
}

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

/// The flow network. Its arcs are numbered in the order of `for_each_move`.
struct Network {
    Digraph graph;
    Digraph::NodeMap<int> supply{graph};
    Digraph::ArcMap<int> capacity{graph};
    Digraph::ArcMap<int> cost{graph};

    /// Also sets each of `pairs` to its starting result in `game`.
    Network(Relation& game, std::span<const ArcBounds> pairs) {
        for (const ArcBounds& pair : pairs) {
            game.set(pair.a, pair.b, pair.start);
        }
        for (const int net : net_wins(game)) {
            supply.set(graph.addNode(), net);
        }
        for_each_move(pairs, [&](const ArcBounds& pair, HandId giver, HandId gainer, Outcome end) {
            const Digraph::Arc arc = graph.addArc(node_of(giver), node_of(gainer));
            capacity[arc] = static_cast<int>(steps_between(pair.start, end));
            cost[arc] = pair.cost;
        });
    }
};

}  // namespace

std::optional<FlowSolution> cheapest_balance(Relation game, std::span<const ArcBounds> pairs) {
    const Network network(game, pairs);
    using Simplex = lemon::NetworkSimplex<Digraph, int, std::int64_t>;
    Simplex simplex(network.graph);
    simplex.supplyMap(network.supply).upperMap(network.capacity).costMap(network.cost);
    if (simplex.run() != Simplex::OPTIMAL) {
        return std::nullopt;
    }
    std::vector<ArcBounds> ties;
    int arc = 0;
    for_each_move(pairs, [&](const ArcBounds& pair, HandId giver, HandId gainer, Outcome end) {
        const int steps = simplex.flow(Digraph::arcFromId(arc++));
        const int result = static_cast<int>(game(giver, gainer)) - steps;
        game.set(giver, gainer, static_cast<Outcome>(result));
        if (simplex.potential(node_of(gainer)) - simplex.potential(node_of(giver)) == pair.cost) {
            ties.push_back({pair.a, pair.b, game(pair.a, pair.b), std::min(pair.start, end),
                            std::max(pair.start, end)});
        }
    });
    return FlowSolution{std::move(game), std::move(ties)};
}

std::vector<HandId> too_strong_hands(Relation game, std::span<const ArcBounds> pairs) {
    const Network network(game, pairs);
    const lemon::ConstMap<Digraph::Arc, int> none(0);
    lemon::Circulation<Digraph, lemon::ConstMap<Digraph::Arc, int>, Digraph::ArcMap<int>>
        circulation(network.graph, none, network.capacity, network.supply);
    std::vector<HandId> hands;
    if (!circulation.run()) {
        hands = game.hands().list();
        std::erase_if(hands, [&](HandId hand) { return !circulation.barrier(node_of(hand)); });
    }
    return hands;
}

}  // namespace janken
