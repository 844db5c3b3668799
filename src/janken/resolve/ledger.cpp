#include "janken/resolve/ledger.hpp"

#include <algorithm>

#include "janken/resolve/contradictions.hpp"

namespace janken {
namespace {

void cast_doubt(Doubts& doubts, const Meeting& meeting) {
    doubts.any = true;
    if (!meeting.first.hands.empty() && !meeting.second.hands.empty()) {
        for_each_pair(meeting, [&](HandId a, HandId b) { doubts.pairs[pair_index(a, b)] = true; });
        return;
    }
    const auto known = meeting.first.hands.empty() ? meeting.second.hands : meeting.first.hands;
    doubts.everything = doubts.everything || known.empty();
    for (const HandId hand : known) {
        doubts.hands[index(hand)] = true;
    }
}

class Bookkeeper {
public:
    Bookkeeper(const Hands& hands, const Ruleset* parent, const Reporter& reporter)
        : reporter_(reporter),
          ledger_{.decided = Layer({hands.size()}),
                  .doubts = {std::vector<bool>(pair_count(hands.size())),
                             std::vector<bool>(hands.size())}},
          contradictions_(hands, reporter) {
        if (parent == nullptr) {
            return;
        }
        ledger_.reasons = parent->reasons;
        authors_.resize(parent->reasons.size(), nullptr);
        for (const HandId b : parent->matchups.hands()) {
            for (const HandId a : hands_before(b)) {
                ledger_.decided.set(b, a, parent->matchups.result(b, a),
                                    parent->reason_by_slot[pair_index(a, b)]);
            }
        }
    }

    Ledger run(const std::vector<BoundRule>& rules, const std::vector<BoundRule>& overrides) {
        for (const BoundRule& rule : rules) {
            enter(ledger_.decided, rule, false);
        }
        Layer above(overrides.empty() ? Slots{} : ledger_.decided.slots);
        for (const BoundRule& rule : overrides) {
            enter(above, rule, true);
            if (!changes_a_pair(rule)) {
                ledger_.idle_overrides.push_back(rule.rule);
            }
        }
        lay_over(above);
        contradictions_.finish();
        return std::move(ledger_);
    }

private:
    const Reporter& reporter_;
    Ledger ledger_;
    std::vector<const BoundRule*> authors_;  ///< By reason; none for an inherited one.
    Contradictions contradictions_;

    void enter(Layer& layer, const BoundRule& bound, bool is_override) {
        std::uint32_t why = no_reason;
        for_each_meeting(bound, [&](const Meeting& meeting) {
            if (!meeting.sure()) {
                cast_doubt(ledger_.doubts, meeting);
                return;
            }
            // A cycle or a ladder is one reason, and each named pair is one.
            if (why == no_reason || bound.entries.empty()) {
                why = static_cast<std::uint32_t>(ledger_.reasons.size());
                ledger_.reasons.push_back({bound.rule->kind, is_override,
                                           reporter_.at(span_of_claim(bound, meeting)),
                                           std::string(meeting.verb)});
                authors_.push_back(&bound);
            }
            for_each_pair(meeting,
                          [&](HandId a, HandId b) { claim(layer, a, b, meeting.outcome, why); });
        });
    }

    void claim(Layer& layer, HandId a, HandId b, Outcome outcome, std::uint32_t why) {
        const std::uint32_t earlier = layer.reason[pair_index(a, b)];
        const std::vector<Reason>& reasons = ledger_.reasons;
        const Standing standing = layer.claim(a, b, outcome, why);
        if (standing == Standing::disagrees) {
            ledger_.doubts.any = true;
            ledger_.doubts.pairs[pair_index(a, b)] = true;
            contradictions_.add(a, b, {layer(a, b), earlier, reasons[earlier], authors_[earlier]},
                                {outcome, why, reasons[why], authors_[why]});
        } else if (standing == Standing::agrees && reasons[earlier].verb.empty() &&
                   !reasons[why].verb.empty()) {
            layer.set(a, b, outcome, why);
        }
    }

    bool would_change(std::size_t pair, Outcome outcome, std::string_view verb) const {
        const Layer& below = ledger_.decided;
        return below.reason[pair] == no_reason || below.outcome[pair] != outcome ||
               (!verb.empty() && verb != ledger_.reasons[below.reason[pair]].verb);
    }

    bool changes_a_pair(const BoundRule& bound) const {
        bool changes = false;
        for_each_meeting(bound, [&](const Meeting& meeting) {
            changes = changes || !meeting.sure();
            for_each_pair(meeting, [&](HandId a, HandId b) {
                const Outcome outcome = a < b ? meeting.outcome : reversed(meeting.outcome);
                changes = changes || ledger_.doubts.has(a, b) ||
                          would_change(pair_index(a, b), outcome, meeting.verb);
            });
        });
        return changes;
    }

    void lay_over(const Layer& above) {
        for (std::size_t pair = 0; pair < above.reason.size(); ++pair) {
            const std::uint32_t why = above.reason[pair];
            if (why != no_reason &&
                would_change(pair, above.outcome[pair], ledger_.reasons[why].verb)) {
                ledger_.decided.reason[pair] = why;
                ledger_.decided.outcome[pair] = above.outcome[pair];
            }
        }
    }
};

}  // namespace

Ledger enter_claims(const Hands& hands, const Ruleset* parent, const std::vector<BoundRule>& rules,
                    const std::vector<BoundRule>& overrides, const Reporter& reporter) {
    return Bookkeeper(hands, parent, reporter).run(rules, overrides);
}

}  // namespace janken
