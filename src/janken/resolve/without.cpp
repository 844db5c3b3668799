#include "janken/resolve/without.hpp"

#include <utility>

#include "janken/resolve/cells/layer.hpp"
#include "janken/resolve/scoring.hpp"

namespace janken {
namespace {

template <typename HandsByKey>
HandsByKey renumbered_index(const HandsByKey& old, const Renumbering& numbers) {
    HandsByKey kept;
    for (const auto& [key, hand] : old) {
        if (const auto number = numbers(hand)) {
            kept.emplace(key, *number);
        }
    }
    return kept;
}

Hands renumbered_hands(const Hands& old, const Renumbering& numbers) {
    Hands hands{.by_spelling = renumbered_index(old.by_spelling, numbers),
                .by_code = renumbered_index(old.by_code, numbers)};
    for (const HandId hand : numbers.kept()) {
        hands.list.push_back(old[hand]);
    }
    return hands;
}

/// The entries of a tier or a cycle, but for those that lose all their hands.
std::vector<std::vector<HandId>> renumbered_entries(const std::vector<std::vector<HandId>>& old,
                                                    const Renumbering& numbers) {
    std::vector<std::vector<HandId>> entries;
    for (const std::vector<HandId>& entry : old) {
        if (std::vector<HandId> hands = numbers(entry); !hands.empty()) {
            entries.push_back(std::move(hands));
        }
    }
    return entries;
}

/// A tier that loses all its hands is dropped, and reasons refer to tiers by position.
void keep_tiers_and_reasons(const Ruleset& old, const Renumbering& numbers, Ruleset& game) {
    std::vector<std::optional<std::uint32_t>> positions;
    for (const Tier& tier : old.tiers) {
        positions.emplace_back();
        if (std::vector<HandId> hands = numbers(tier.hands); !hands.empty()) {
            positions.back() = static_cast<std::uint32_t>(game.tiers.size());
            game.tiers.push_back({tier.name, renumbered_entries(tier.entries, numbers),
                                  std::move(hands), tier.place, tier.depth});
        }
    }
    game.reasons = old.reasons;
    for (Reason& reason : game.reasons) {
        reason.subject = reason.subject ? numbers(*reason.subject) : std::nullopt;
        reason.subject_tier = reason.subject_tier ? positions[*reason.subject_tier] : std::nullopt;
    }
}

Seats renumbered_seats(const Seats& old, const Renumbering& numbers) {
    const std::size_t size = numbers.kept().size();
    if (!old.has_sides()) {
        return Seats(size);
    }
    return {size,
            {numbers(old.hands_of(Seat::first)), numbers(old.hands_of(Seat::second))},
            {old.sides()[0], old.sides()[1]}};
}

void keep_results(const Ruleset& old, const Renumbering& numbers, Ruleset& game) {
    const std::vector<HandId>& kept = numbers.kept();
    Layer layer({kept.size(), old.slots.by_cell});
    for (const HandId a : HandRange{kept.size()}) {
        for (const HandId b : layer.slots.by_cell ? HandRange{kept.size()} : hands_before(a)) {
            const auto [first, second] = HandPair(kept[index(a)], kept[index(b)]);
            const std::size_t slot = old.slots(first, second);
            layer.set(a, b, old.matchups.result(first, second), old.reason_by_slot[slot]);
            if (old.scoring == Scoring::chart) {
                game.entry_spans.push_back(old.entry_spans[slot]);
                game.percent_entries.push_back(old.percent_entries[slot]);
            }
        }
    }
    Seats seats = renumbered_seats(old.seats(), numbers);
    game.matchups = seats.has_sides() ? Matchups(std::move(seats), std::move(layer.outcome))
                                      : Matchups(relation_of(layer));
    game.slots = layer.slots;
    game.reason_by_slot = std::move(layer.reason);
}

void keep_numbers(const Ruleset& old, const Renumbering& numbers, Ruleset& game) {
    const Matchups& before = old.matchups;
    if (old.scoring == Scoring::points) {
        std::vector<Earnings> earnings;
        for (const HandId hand : numbers.kept()) {
            earnings.push_back({before.earned(hand, Outcome::loss),
                                before.earned(hand, Outcome::draw),
                                before.earned(hand, Outcome::win)});
        }
        game.matchups.set_earnings(std::move(earnings));
        keep_point_entries(old, numbers, game);
    }
    if (old.scoring == Scoring::chart || game.names_opponent) {
        std::vector<PointPair> points;
        points.reserve(game.hands.size() * game.hands.size());
        for (const HandId a : numbers.kept()) {
            for (const HandId b : numbers.kept()) {
                points.push_back(before.cell(a, b).points);
            }
        }
        game.matchups.set_points(std::move(points));
    }
}

/// The meetings that the last reason decides, which is `otherwise` if that drew any.
std::size_t count_last_reason(const Ruleset& game) {
    std::size_t count = 0;
    for (const auto [a, b] : game.meetings()) {
        count += &reason_for(game, a, b) == &game.reasons.back() ? 1U : 0U;
    }
    return count;
}

}  // namespace

std::vector<HandId> Renumbering::operator()(std::span<const HandId> hands) const {
    std::vector<HandId> kept;
    for (const HandId hand : hands) {
        if (const auto number = numbers_[index(hand)]) {
            kept.push_back(*number);
        }
    }
    return kept;
}

Renumbering hands_in_play(const Hands& hands) {
    return {hands.size(), [&](HandId hand) { return !hands[hand].is_taken_out; }};
}

Ruleset renumbered(const Ruleset& game, const Renumbering& numbers) {
    Ruleset rest{.source = game.source,
                 .name = game.name,
                 .description = game.description,
                 .hands = renumbered_hands(game.hands, numbers),
                 .translations = game.translations,
                 .scoring = game.scoring,
                 .even = game.even,
                 .combine = game.combine,
                 .is_percent = game.is_percent,
                 .has_column_order = game.has_column_order,
                 .mirror = game.mirror};
    keep_tiers_and_reasons(game, numbers, rest);
    keep_results(game, numbers, rest);
    keep_numbers(game, numbers, rest);
    for (const CycleHint& hint : game.cycle_hints) {
        if (CycleHint kept = renumbered_entries(hint, numbers); kept.size() == hint.size()) {
            rest.cycle_hints.push_back(std::move(kept));
        }
    }
    rest.otherwise_count = game.otherwise_count > 0 ? count_last_reason(rest) : 0;
    return rest;
}

Ruleset take_out_marked(Ruleset game) {
    const Renumbering numbers = hands_in_play(game.hands);
    if (numbers.keeps_all()) {
        return game;
    }
    Ruleset rest = renumbered(game, numbers);
    rest.whole = std::make_shared<const Ruleset>(std::move(game));
    return rest;
}

}  // namespace janken
