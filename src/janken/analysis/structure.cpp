#include "janken/analysis/structure.hpp"

#include <algorithm>
#include <optional>

#include "janken/analysis/tiers.hpp"
#include "janken/model/limits.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

/// Positions in a tier's list of parts.
using PartOrder = std::vector<std::size_t>;

using Steps = std::vector<std::uint32_t>;

/// The steps of the cycle that `parts` form in this order, if they form one.
std::optional<Steps> steps_of(const Relation& relation, const std::vector<HandList>& parts,
                              const PartOrder& order) {
    const std::size_t size = parts.size();
    if (order.size() != size) {
        return std::nullopt;
    }
    HandList twice_round;
    for (std::size_t place = 0; place < 2 * size; ++place) {
        twice_round.push_back(parts[order[place % size]].front());
    }
    const auto first_row = relation.row(twice_round.front());
    for (std::size_t place = 1; place < size; ++place) {
        const auto row = relation.row(twice_round[place]);
        for (std::size_t step = 1; step < size; ++step) {
            if (row[index(twice_round[place + step])] != first_row[index(twice_round[step])]) {
                return std::nullopt;
            }
        }
    }
    Steps steps;
    for (std::uint32_t step = 1; step < size; ++step) {
        if (first_row[index(twice_round[step])] == Outcome::win) {
            steps.push_back(step);
        }
    }
    return steps;
}

/// In a cycle with a reach, the part after each is the one of its victims that beats all the
/// others. The order stops short if that leads nowhere, or back too soon.
PartOrder order_by_reach(const Relation& relation, const std::vector<HandList>& parts) {
    HandList leaders;
    for (const HandList& part : parts) {
        leaders.push_back(part.front());
    }
    PartOrder order;
    std::vector<bool> placed(parts.size());
    const std::size_t none = parts.size();
    for (std::size_t part = 0; part != none && !placed[part];) {
        placed[part] = true;
        order.push_back(part);
        const HandId winner = leaders[part];
        part = none;
        for (std::size_t other = 0; other < leaders.size(); ++other) {
            if (relation.beats(winner, leaders[other]) &&
                (part == none || relation(leaders[part], leaders[other]) == Outcome::loss)) {
                part = other;
            }
        }
    }
    return order;
}

/// The parts in the order in which the hint first mentions them. A hint may list hands of other
/// tiers too.
PartOrder order_by_hint(const CycleHint& hint, const std::vector<HandList>& parts,
                        const std::vector<std::size_t>& part_of) {
    PartOrder order;
    std::vector<bool> placed(parts.size());
    for (const HandList& entry : hint) {
        const std::size_t part = entry.empty() ? parts.size() : part_of[index(entry.front())];
        if (part < parts.size() && !placed[part]) {
            placed[part] = true;
            order.push_back(part);
        }
    }
    return order;
}

/// Puts `parts` in the order of their cycle and gives its steps, if they form one.
std::optional<Steps> arrange_cycle(const Relation& relation, std::span<const CycleHint> hints,
                                   std::vector<HandList>& parts) {
    PartOrder order = order_by_reach(relation, parts);
    std::optional<Steps> steps = steps_of(relation, parts, order);
    if (!steps && !hints.empty()) {
        std::vector<std::size_t> part_of(relation.size(), parts.size());
        for (std::size_t part = 0; part < parts.size(); ++part) {
            for (const HandId hand : parts[part]) {
                part_of[index(hand)] = part;
            }
        }
        for (auto hint = hints.begin(); !steps && hint != hints.end(); ++hint) {
            order = order_by_hint(*hint, parts, part_of);
            steps = steps_of(relation, parts, order);
        }
    }
    if (!steps) {
        return std::nullopt;
    }
    const auto largest =
        ranges::max_element(parts, [](auto& a, auto& b) { return a.size() < b.size(); });
    const auto start = static_cast<std::size_t>(largest - parts.begin());
    std::rotate(order.begin(), ranges::find(order, start), order.end());
    std::vector<HandList> arranged;
    for (const std::size_t part : order) {
        arranged.push_back(std::move(parts[part]));
    }
    parts = std::move(arranged);
    return steps;
}

/// Gives `tier` its shape and steps, and returns its parts.
std::vector<HandList> split_tier(const Relation& relation, std::span<const CycleHint> hints,
                                 const HandList& hands, Structure& tier) {
    if (auto parts = split_level(relation, hands); parts.size() > 1) {
        tier.shape = Shape::level;
        return parts;
    }
    if (auto parts = split_ladder(relation, hands); parts.size() > 1) {
        tier.shape = Shape::ladder;
        return parts;
    }
    auto parts = split_prime(relation, hands);
    const std::optional<Steps> steps = arrange_cycle(relation, hints, parts);
    tier.shape = steps ? Shape::cycle : Shape::irregular;
    tier.steps = steps.value_or(Steps{});
    return parts;
}

Structure structure_of(const Relation& relation, std::span<const CycleHint> hints,
                       const HandList& hands, std::size_t depth) {
    if (hands.size() <= 1) {
        return {.hands = hands};
    }
    Structure tier{.shape = Shape::irregular};
    std::vector<HandList> parts;
    if (depth < limits::depth) {
        parts = split_tier(relation, hints, hands, tier);
    } else {
        for (const HandId hand : hands) {
            parts.push_back({hand});
        }
    }
    for (const HandList& part : parts) {
        const Structure& inner =
            tier.parts.emplace_back(structure_of(relation, hints, part, depth + 1));
        tier.hands.insert(tier.hands.end(), inner.hands.begin(), inner.hands.end());
    }
    return tier;
}

}  // namespace

Structure find_structure(const Relation& relation, std::span<const CycleHint> hints) {
    return structure_of(relation, hints, relation.hands().list(), 0);
}

std::size_t depth_of(const Structure& structure) {
    std::size_t depth = 0;
    for (const Structure& part : structure.parts) {
        depth = std::max(depth, depth_of(part) + 1);
    }
    return depth;
}

const Structure* find_irregular(const Structure& structure) {
    if (structure.shape == Shape::irregular) {
        return &structure;
    }
    for (const Structure& part : structure.parts) {
        if (const Structure* const found = find_irregular(part)) {
            return found;
        }
    }
    return nullptr;
}

}  // namespace janken
