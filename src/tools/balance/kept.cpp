#include "tools/balance/kept.hpp"

#include <fmt/format.h>

#include "janken/resolve/cells/contradictions.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"

namespace janken {
namespace {

/// Keeps the parent's pairs. One that the file overrides stays open, unless `keeps-parent` is
/// expected.
void keep_inherited(const Loaded& file, Kept& kept) {
    const Ruleset& parent = file.parent.value();
    const bool keeps_all = expects(file.document, Property::keeps_parent);
    for (const Reason& reason : parent.reasons) {
        kept.reasons.push_back({.place = reason.place, .is_inherited = true});
    }
    for (const HandId b : parent.matchups.hands()) {
        for (const HandId a : hands_before(b)) {
            const Outcome result = parent.matchups.result(a, b);
            if (keeps_all || file.game()->matchups.result(a, b) == result) {
                kept.pairs.set(a, b, result, parent.reason_by_slot[parent.slots(a, b)]);
            }
        }
    }
}

void keep_expected(const Loaded& file, const ClaimedPair& pair, Kept& kept) {
    const auto& [bound, claim, a, b] = pair;
    const Hands& hands = file.game()->hands;
    const Place place{file.source, span_of_claim(bound, claim)};
    if (kept.pairs.decides(a, b) && kept.pairs(a, b) != claim.outcome) {
        kept.conflict = kept.conflict.value_or(
            Refusal{fmt::format("{} and {} are kept at two different results",
                                backquoted(hands[a].name), backquoted(hands[b].name)),
                    {note_on_kept(hands, kept, a, b),
                     {"expected: " + state_outcome(hands, a, b, claim.outcome), place}},
                    kept.why(a, b).is_inherited
                        ? "change the expectation; or " + how_to_change_inherited(file)
                        : "delete one of the two expectations"});
    } else if (kept.pairs.decides(a, b) && !claim.verb.empty() && !kept.why(a, b).verb.empty() &&
               fold(kept.why(a, b).verb) != fold(claim.verb)) {
        kept.conflict = kept.conflict.value_or(
            Refusal{fmt::format("{} and {} are expected to have two different verbs",
                                backquoted(hands[a].name), backquoted(hands[b].name)),
                    {{"expected: " + backquoted(kept.why(a, b).verb), kept.why(a, b).place},
                     {"expected: " + backquoted(claim.verb), place}},
                    "delete one of the two expectations"});
    } else if (!kept.pairs.decides(a, b) || !claim.verb.empty()) {
        if (kept.reasons.empty() || kept.reasons.back().place != place || !claim.verb.empty()) {
            kept.reasons.push_back({place, std::string(claim.verb), a});
        }
        kept.pairs.set(a, b, claim.outcome, static_cast<std::uint32_t>(kept.reasons.size() - 1));
    }
}

}  // namespace

void for_each_claimed_pair(const std::vector<BoundRule>& rules,
                           const std::function<void(const ClaimedPair&)>& visit) {
    for (const BoundRule& bound : rules) {
        for_each_claim(bound, [&](const Claim& claim) {
            for_each_pair(claim, [&](HandId a, HandId b) { visit({bound, claim, a, b}); });
        });
    }
}

Kept kept_pairs(const Loaded& file) {
    Kept kept{.pairs = Layer({file.game()->hands.size()})};
    if (file.parent) {
        keep_inherited(file, kept);
    }
    for_each_claimed_pair(file.bound->expected,
                          [&](const ClaimedPair& pair) { keep_expected(file, pair, kept); });
    return kept;
}

std::string how_to_change_inherited(const Loaded& file) {
    return expects(file.document, Property::keeps_parent)
               ? "take `keeps-parent` out of `expect`, and change the parent's result under "
                 "`overrides`"
               : "change the parent's result under `overrides`";
}

Note note_on_kept(const Hands& hands, const Kept& kept, HandId a, HandId b) {
    const Kept::Cause& why = kept.why(a, b);
    return {(why.is_inherited ? "inherited: " : "expected: ") +
                state_outcome(hands, a, b, kept.pairs(a, b)),
            why.place};
}

Puzzle puzzle_of(const Loaded& file, const Kept& kept, bool no_draws) {
    const Ruleset& game = *file.game();
    Puzzle puzzle{.start = relation_of(game),
                  .no_draws = no_draws || expects(file.document, Property::decisive),
                  .cyclic = expects(file.document, Property::cyclic)};
    for (const HandId b : game.matchups.hands()) {
        for (const HandId a : hands_before(b)) {
            if (kept.pairs.decides(a, b)) {
                puzzle.start.set(a, b, kept.pairs(a, b));
            } else {
                const bool is_gap = !is_decided(game, a, b);
                puzzle.open.push_back(
                    {a, b, is_gap, !is_gap && !reason_for(game, a, b).verb.empty()});
            }
        }
    }
    return puzzle;
}

}  // namespace janken
