#include <algorithm>

#include "janken/text/ranges.hpp"
#include "render/svg/diagram_parts.hpp"

namespace janken::emit {
namespace {

using Rungs = std::vector<std::vector<HandId>>;

/// Groups hands that draw into rungs. Empty if two of a rung differ against some other hand.
std::optional<Rungs> rungs_of(const Relation& relation) {
    Rungs rungs;
    for (const HandId hand : relation.hands()) {
        const auto rung = ranges::find_if(rungs, [&](const auto& hands) {
            return relation(hand, hands.front()) == Outcome::draw;
        });
        const std::span<const Outcome> row = relation.row(hand);
        if (rung == rungs.end()) {
            rungs.push_back({hand});
        } else if (std::equal(row.begin(), row.end(), relation.row(rung->front()).begin())) {
            rung->push_back(hand);
        } else {
            return std::nullopt;
        }
    }
    return rungs;
}

std::vector<Upset> upsets_of(const Relation& relation, const Rungs& rungs) {
    std::vector<Upset> upsets;
    for (std::size_t apart = 1; apart < rungs.size(); ++apart) {
        for (std::size_t high = 0; high + apart < rungs.size(); ++high) {
            if (relation.beats(rungs[high + apart].front(), rungs[high].front())) {
                upsets.push_back({high + apart, high});
            }
        }
    }
    return upsets;
}

/// Moves one rung up past a run of rungs that it mostly beats, or down past a run that mostly beats
/// it. Returns false if there is no such move.
bool improve_order(const Relation& relation, Rungs& rungs) {
    for (auto high = rungs.begin(); high != rungs.end(); ++high) {
        int wins = 0;
        for (auto low = high + 1; low != rungs.end(); ++low) {
            wins += static_cast<int>(relation(high->front(), low->front()));
            if (wins < 0) {
                std::rotate(high, high + 1, low + 1);
                return true;
            }
        }
        wins = 0;
        for (auto above = high; above != rungs.begin();) {
            wins += static_cast<int>(relation(high->front(), (--above)->front()));
            if (wins > 0) {
                std::rotate(above, high, high + 1);
                return true;
            }
        }
    }
    return false;
}

}  // namespace

std::optional<Ranking> find_ranking(const Ruleset& ruleset) {
    const auto has_rule = [&](RuleKind kind) {
        return ranges::any_of(ruleset.reasons,
                              [&](const Reason& reason) { return reason.kind == kind; });
    };
    const Relation& relation = relation_of(ruleset);
    std::optional<Rungs> rungs = rungs_of(relation);
    // Almost any game of a few hands is near some ladder, so a small game needs a `ladder` rule.
    if (!rungs || has_rule(RuleKind::cycle) ||
        rungs->size() < (has_rule(RuleKind::ladder) ? 4U : 7U)) {
        return std::nullopt;
    }
    while (improve_order(relation, *rungs)) {
    }
    Ranking ranking{{.shape = Shape::ladder}, upsets_of(relation, *rungs)};
    if (ranking.upsets.empty() ||
        ranking.upsets.size() > std::clamp<std::size_t>(rungs->size() / 3, 2, 4)) {
        return std::nullopt;
    }
    for (const std::vector<HandId>& rung : *rungs) {
        Structure level{.shape = Shape::level, .hands = rung};
        for (const HandId hand : rung) {
            level.parts.push_back({.hands = {hand}});
            ranking.tier.hands.push_back(hand);
        }
        ranking.tier.parts.push_back(rung.size() == 1 ? level.parts.front() : level);
    }
    return ranking;
}

}  // namespace janken::emit
