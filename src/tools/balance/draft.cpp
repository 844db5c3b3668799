#include "tools/balance/draft.hpp"

#include <fmt/format.h>

#include "janken/resolve/contradictions.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"

namespace janken {
namespace {

/// A pair that the file gives another result is its own, unless it expects to keep its parent.
void keep_inherited(const Draft& draft, Kept& kept) {
    const Ruleset& parent = draft.parent.value();
    const bool keeps_all = expects(draft.loaded.document, Property::keeps_parent);
    for (const Reason& reason : parent.reasons) {
        kept.reasons.push_back({.place = reason.place, .is_inherited = true});
    }
    for (const HandId b : parent.matchups.hands()) {
        for (const HandId a : hands_before(b)) {
            const Outcome result = parent.matchups.result(a, b);
            if (keeps_all || draft.game().matchups.result(a, b) == result) {
                kept.pairs.set(a, b, result, parent.reason_by_slot[parent.slots(a, b)]);
            }
        }
    }
}

void keep_expected(const Draft& draft, const Claimed& claim, Kept& kept) {
    const auto& [bound, meeting, a, b] = claim;
    const Hands& hands = draft.game().hands;
    const Place place{draft.loaded.source, span_of_claim(bound, meeting)};
    if (kept.pairs.decides(a, b) && kept.pairs(a, b) != meeting.outcome) {
        kept.conflict = kept.conflict.value_or(
            Refusal{fmt::format("{} and {} are kept at two different results",
                                backquoted(hands[a].name), backquoted(hands[b].name)),
                    {note_on_kept(hands, kept, a, b),
                     {"expected: " + state_outcome(hands, a, b, meeting.outcome), place}},
                    kept.why(a, b).is_inherited
                        ? "change the expectation; or " + how_to_change_inherited(draft)
                        : "delete one of the two expectations"});
    } else if (kept.pairs.decides(a, b) && !meeting.verb.empty() && !kept.why(a, b).verb.empty() &&
               fold(kept.why(a, b).verb) != fold(meeting.verb)) {
        kept.conflict = kept.conflict.value_or(
            Refusal{fmt::format("{} and {} are expected to have two different verbs",
                                backquoted(hands[a].name), backquoted(hands[b].name)),
                    {{"expected: " + backquoted(kept.why(a, b).verb), kept.why(a, b).place},
                     {"expected: " + backquoted(meeting.verb), place}},
                    "delete one of the two expectations"});
    } else if (!kept.pairs.decides(a, b) || !meeting.verb.empty()) {
        if (kept.reasons.empty() || kept.reasons.back().place != place || !meeting.verb.empty()) {
            kept.reasons.push_back({place, std::string(meeting.verb), a});
        }
        kept.pairs.set(a, b, meeting.outcome, static_cast<std::uint32_t>(kept.reasons.size() - 1));
    }
}

}  // namespace

void for_each_claim(const Draft& draft, const std::vector<Rule>& rules,
                    const std::function<void(const Claimed&)>& visit) {
    if (rules.empty()) {
        return;
    }
    Diagnostics told_before;
    const Reporter reporter{draft.loaded.source, told_before};
    const Ruleset* const parent = draft.parent ? &*draft.parent : nullptr;
    Scope scope(draft.loaded.document, parent, reporter);
    const Sides none = bind_sides(draft.loaded.document, parent, scope, reporter);
    for (const BoundRule& bound : Binder(scope, none, reporter).bind(rules)) {
        for_each_meeting(bound, [&](const Meeting& meeting) {
            for_each_pair(meeting, [&](HandId a, HandId b) { visit({bound, meeting, a, b}); });
        });
    }
}

Kept kept_pairs(const Draft& draft) {
    Kept kept{.pairs = Layer({draft.game().hands.size()})};
    if (draft.parent) {
        keep_inherited(draft, kept);
    }
    for_each_claim(draft, draft.loaded.document.expected_rules,
                   [&](const Claimed& claim) { keep_expected(draft, claim, kept); });
    return kept;
}

std::string how_to_change_inherited(const Draft& draft) {
    return expects(draft.loaded.document, Property::keeps_parent)
               ? "take `keeps-parent` out of `expect`, and change the parent's result under "
                 "`overrides`"
               : "change the parent's result under `overrides`";
}

Note note_on_kept(const Hands& hands, const Kept& kept, HandId a, HandId b) {
    const Kept::Why& why = kept.why(a, b);
    return {(why.is_inherited ? "inherited: " : "expected: ") +
                state_outcome(hands, a, b, kept.pairs(a, b)),
            why.place};
}

Puzzle puzzle_of(const Draft& draft, const Kept& kept, bool no_draws) {
    const Ruleset& game = draft.game();
    Puzzle puzzle{.start = relation_of(game),
                  .no_draws = no_draws || expects(draft.loaded.document, Property::decisive),
                  .cyclic = expects(draft.loaded.document, Property::cyclic)};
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
