// Minimum-cost flows in whole numbers. Only this file's code knows LEMON.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace janken {

struct Network {
    struct Arc {
        std::uint32_t from;
        std::uint32_t to;
        std::int64_t capacity;
        std::int64_t cost;  ///< For each unit.
    };

    std::vector<std::int64_t> supplies;  ///< What must flow out of each node. They add up to 0.
    std::vector<Arc> arcs;

    void add_arc(std::size_t from, std::size_t to, std::int64_t capacity, std::int64_t cost) {
        arcs.push_back(
            {static_cast<std::uint32_t>(from), static_cast<std::uint32_t>(to), capacity, cost});
    }
};

struct Flow {
    std::vector<std::int64_t> amounts;     ///< By arc.
    std::vector<std::int64_t> potentials;  ///< By node: the dual solution.
};

/// A cheapest flow, if there is any. It is a basic solution: the arcs that are neither empty nor
/// full form a forest.
std::optional<Flow> cheapest_flow(Network network);

/// The cut that proves that there is no flow: nodes whose supplies cannot all leave them. Empty if
/// there is a flow.
std::vector<std::size_t> overfull_nodes(const Network& network);

}  // namespace janken
