#include "tools/balance/search/network.hpp"

#include <utility>

#define LEMON_ONLY_TEMPLATES  // So that there is no library to link.
#include <lemon/circulation.h>
#include <lemon/maps.h>
#include <lemon/network_simplex.h>
#include <lemon/smart_graph.h>

namespace janken {
namespace {

using Digraph = lemon::SmartDigraph;

Digraph::Node node_at(std::size_t position) {
    return Digraph::nodeFromId(static_cast<int>(position));
}

Digraph::Arc arc_at(std::size_t position) {
    return Digraph::arcFromId(static_cast<int>(position));
}

void build_graph(Digraph& graph, const Network& network) {
    graph.reserveArc(static_cast<int>(network.arcs.size()));
    for (std::size_t node = 0; node < network.supplies.size(); ++node) {
        graph.addNode();
    }
    for (const Network::Arc& arc : network.arcs) {
        graph.addArc(node_at(arc.from), node_at(arc.to));
    }
}

/// One number of each arc, as a map that LEMON reads.
auto arc_map(const Network& network, std::int64_t Network::Arc::*number) {
    return lemon::functorToMap<Digraph::Arc, std::int64_t>([&network, number](Digraph::Arc arc) {
        return network.arcs[static_cast<std::size_t>(Digraph::id(arc))].*number;
    });
}

auto supply_map(const Network& network) {
    return lemon::functorToMap<Digraph::Node, std::int64_t>([&network](Digraph::Node node) {
        return network.supplies[static_cast<std::size_t>(Digraph::id(node))];
    });
}

}  // namespace

std::optional<Flow> cheapest_flow(Network network) {
    Digraph graph;
    build_graph(graph, network);
    using Simplex = lemon::NetworkSimplex<Digraph, std::int64_t>;
    Simplex simplex(graph);
    simplex.supplyMap(supply_map(network))
        .upperMap(arc_map(network, &Network::Arc::capacity))
        .costMap(arc_map(network, &Network::Arc::cost));
    const std::size_t arcs = std::exchange(network.arcs, {}).size();  // The simplex has its copy.
    if (simplex.run() != Simplex::OPTIMAL) {
        return std::nullopt;
    }
    Flow flow{std::vector<std::int64_t>(arcs), std::move(network.supplies)};
    for (std::size_t arc = 0; arc < arcs; ++arc) {
        flow.amounts[arc] = simplex.flow(arc_at(arc));
    }
    for (std::size_t node = 0; node < flow.potentials.size(); ++node) {
        flow.potentials[node] = simplex.potential(node_at(node));
    }
    return flow;
}

std::vector<std::size_t> overfull_nodes(const Network& network) {
    Digraph graph;
    build_graph(graph, network);
    const lemon::ConstMap<Digraph::Arc, std::int64_t> none(0);
    const auto capacities = arc_map(network, &Network::Arc::capacity);
    const auto supplies = supply_map(network);
    lemon::Circulation<Digraph, decltype(none), decltype(capacities), decltype(supplies)>
        circulation(graph, none, capacities, supplies);
    std::vector<std::size_t> nodes;
    if (!circulation.run()) {
        for (std::size_t node = 0; node < network.supplies.size(); ++node) {
            if (circulation.barrier(node_at(node))) {
                nodes.push_back(node);
            }
        }
    }
    return nodes;
}

}  // namespace janken
