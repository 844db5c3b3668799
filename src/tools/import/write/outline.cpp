#include "tools/import/write/outline.hpp"

#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "janken/analysis/structure.hpp"
#include "janken/text/ranges.hpp"

namespace janken::importer {
namespace {

bool is_ladder(const Structure& tier) {
    return tier.shape == Shape::ladder;
}

std::string cycle_option(const Structure& cycle) {
    if (!is_reach(cycle.steps)) {
        return fmt::format("steps: [{}]", fmt::join(cycle.steps, ", "));
    }
    if (cycle.steps.size() == 1) {
        return "";
    }
    return 2 * cycle.steps.size() + 1 == cycle.parts.size()
               ? "reach: half"
               : fmt::format("reach: {}", cycle.steps.size());
}

/// A cycle of three with a ladder for one part is a longer ladder whose last beats its first.
bool is_upset(const Structure& tier) {
    return tier.shape == Shape::cycle && tier.parts.size() == 3 &&
           ranges::any_of(tier.parts, is_ladder);
}

std::vector<const Structure*> parts_to_list(const Structure& tier) {
    std::vector<const Structure*> parts;
    const auto add_all = [&](const Structure& whole) {
        for (const Structure& part : whole.parts) {
            parts.push_back(&part);
        }
    };
    if (!is_upset(tier)) {
        add_all(tier);
        return parts;
    }
    const auto middle =
        static_cast<std::size_t>(ranges::find_if(tier.parts, is_ladder) - tier.parts.begin());
    parts.push_back(&tier.parts[(middle + 2) % 3]);
    add_all(tier.parts[middle]);
    parts.push_back(&tier.parts[(middle + 1) % 3]);
    return parts;
}

struct Outliner {
    const Relation& relation;
    bool may_override;
    Outline outline;

    /// Adds the rules within `tier`. If it is `named`, gives the entry by which others refer to it.
    std::optional<Entry> add(const Structure& tier, bool named) {
        if (tier.shape == Shape::hand) {
            return index(tier.hands.front());
        }
        std::vector<Entry> entries;
        std::vector<HandId> leaders;
        for (const Structure* const part : parts_to_list(tier)) {
            // Nothing refers to the parts of a level, unless the level is itself a tier.
            entries.push_back(add(*part, named || tier.shape != Shape::level).value_or(0));
            leaders.push_back(part->hands.front());
        }
        std::optional<Entry> self;
        if (named) {
            self = relation.size() + outline.tiers.size();
            outline.tiers.push_back(entries);
        }
        if (is_upset(tier)) {
            outline.sequences.push_back({"ladder", entries, "upset: true", self});
        } else if (tier.shape == Shape::ladder) {
            outline.sequences.push_back({"ladder", entries, "", self});
        } else if (tier.shape == Shape::cycle) {
            outline.sequences.push_back({"cycle", entries, cycle_option(tier), self});
            outline.leaves_draws =
                outline.leaves_draws || 2 * tier.steps.size() + 1 < entries.size();
        } else if (tier.shape == Shape::irregular) {
            add_irregular(entries, leaders);
        } else if (self && may_override && entries.size() == tier.hands.size()) {
            outline.level_tiers.push_back(*self);
        } else {
            outline.leaves_draws = true;
        }
        return self;
    }

    /// A ladder from the strongest down with its few exceptions, or else every win by name.
    void add_irregular(const std::vector<Entry>& entries, const std::vector<HandId>& leaders) {
        const std::size_t size = entries.size();
        std::vector<int> strength(size);
        EntryPairs wins;
        for (std::size_t a = 0; a < size; ++a) {
            for (std::size_t b = 0; b < size; ++b) {
                strength[a] += static_cast<int>(relation(leaders[a], leaders[b]));
                if (relation.beats(leaders[a], leaders[b])) {
                    wins.emplace_back(entries[a], entries[b]);
                }
            }
        }
        std::vector<std::size_t> order(size);
        std::iota(order.begin(), order.end(), 0);
        ranges::stable_sort(
            order, [&](std::size_t a, std::size_t b) { return strength[a] > strength[b]; });
        Sequence ladder{"ladder"};
        EntryPairs upsets;
        EntryPairs draws;
        for (auto low = order.begin(); low != order.end(); ++low) {
            ladder.entries.push_back(entries[*low]);
            for (auto high = order.begin(); high != low; ++high) {
                const Outcome outcome = relation(leaders[*low], leaders[*high]);
                if (outcome != Outcome::loss) {
                    (outcome == Outcome::win ? upsets : draws)
                        .emplace_back(entries[*low], entries[*high]);
                }
            }
        }
        const auto append = [](EntryPairs& to, const EntryPairs& more) {
            to.insert(to.end(), more.begin(), more.end());
        };
        if (may_override && size + 3 * (upsets.size() + draws.size()) < wins.size()) {
            outline.sequences.push_back(ladder);
            append(outline.override_beats, upsets);
            append(outline.override_draws, draws);
        } else {
            append(outline.beats, wins);
            outline.leaves_draws = outline.leaves_draws || !draws.empty();
        }
    }
};

}  // namespace

Outline outline_rules(const Relation& relation, bool may_override) {
    // A cycle with `steps` is found only in an order that someone gives: here, the source's.
    CycleHint as_listed;
    for (const HandId hand : relation.hands()) {
        as_listed.push_back({hand});
    }
    Outliner outliner{relation, may_override};
    outliner.add(find_structure(relation, {&as_listed, 1}), false);
    return outliner.outline;
}

}  // namespace janken::importer
