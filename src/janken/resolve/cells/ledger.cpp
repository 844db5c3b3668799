#include "janken/resolve/cells/ledger.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <set>

#include "janken/resolve/cells/contradictions.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

/// Room for the reasons of the mirror cells and of `otherwise`, and for a parent's few cycles.
constexpr std::size_t spare_reasons = 8;

/// Repeated claims add no reason: a cell takes one for its result, and at most one more for a verb.
std::size_t most_reasons(const std::vector<BoundRule>& rules, Slots slots) {
    std::size_t count = 0;
    for (const BoundRule& bound : rules) {
        count += std::max<std::size_t>(bound.named_pairs.size() + bound.with_others.size(), 1);
    }
    return std::min(count, 2 * slots.count());
}

class Bookkeeper {
public:
    Bookkeeper(const Hands& hands, const Sides& sides, const Reporter& reporter)
        : sides_(sides),
          reporter_(reporter),
          ledger_(empty_ledger({hands.size(), sides.seats.has_sides()})),
          contradictions_(hands, sides.seats, reporter) {}

    Ledger run(const Ruleset* parent, const std::vector<BoundRule>& rules,
               const std::vector<BoundRule>& overrides) {
        const Slots slots = ledger_.decided.slots;
        ledger_.reasons.reserve(most_reasons(rules, slots) + most_reasons(overrides, slots) +
                                spare_reasons);
        authors_.reserve(ledger_.reasons.capacity());
        if (parent != nullptr) {
            inherit(*parent);
        }
        for (const BoundRule& rule : rules) {
            enter(ledger_.decided, rule, false);
        }
        if (sides_.seats.has_sides()) {
            enter_mirrors();
        }
        Layer above(overrides.empty() ? Slots{} : slots);
        for (const BoundRule& rule : overrides) {
            enter(above, rule, true);
            if (is_idle(rule)) {
                ledger_.idle_overrides.push_back(rule.rule);
            }
        }
        lay_over(above);
        enter_others(rules);
        contradictions_.finish();
        prepend_reasons(ledger_, inherited_);
        return std::move(ledger_);
    }

private:
    const Sides& sides_;
    const Reporter& reporter_;
    Ledger ledger_;
    /// The parent's reasons are numbered first, but copied only at the end, if still needed.
    std::span<const Reason> inherited_;
    std::vector<const BoundRule*> authors_;  ///< One for each of the ledger's own reasons.
    Contradictions contradictions_;

    const Reason& reason_at(std::uint32_t why) const {
        return why < inherited_.size() ? inherited_[why] : ledger_.reasons[why - inherited_.size()];
    }

    Party party_of(std::uint32_t why, Outcome outcome) const {
        return {outcome, why, reason_at(why),
                why < inherited_.size() ? nullptr : authors_[why - inherited_.size()]};
    }

    /// A cell that the parent left to `mirror-winner` is open to the child's rules too.
    void inherit(const Ruleset& parent) {
        inherited_ = parent.reasons;
        for (const HandId a : parent.matchups.hands()) {
            for (const HandId b :
                 sides_.seats.has_sides() ? parent.matchups.hands() : hands_before(a)) {
                if (parent.matchups.can_meet(a, b) &&
                    (a != b || reason_for(parent, a, b).kind != RuleKind::mirror)) {
                    ledger_.decided.set(a, b, parent.matchups.result(a, b),
                                        parent.reason_by_slot[parent.slots(a, b)]);
                }
            }
        }
    }

    std::uint32_t add_reason(Reason reason, const BoundRule* author) {
        ledger_.reasons.push_back(std::move(reason));
        authors_.push_back(author);
        return static_cast<std::uint32_t>(inherited_.size() + authors_.size() - 1);
    }

    Reason reason_of(const BoundRule& bound, const Claim& claim, bool is_override) const {
        Reason reason{.kind = bound.rule->kind,
                      .is_override = is_override,
                      .as = bound.as,
                      .place = reporter_.at(span_of_claim(bound, claim)),
                      .verb = std::string(claim.verb)};
        if (claim.outcome == Outcome::draw && !claim.verb.empty()) {
            const Group& named = claim.first.is_others ? claim.second : claim.first;
            reason.subject = named.hands.front();
            reason.subject_tier = named.tier;
            reason.subject_is_others = claim.first.is_others;
        }
        return reason;
    }

    void enter(Layer& layer, const BoundRule& bound, bool is_override) {
        std::uint32_t why = no_reason;
        for_each_claim(bound, [&](const Claim& claim) {
            if (claim.is_tainted()) {
                ledger_.taint.add(claim.first.hands, claim.second.hands);
                return;
            }
            // A cycle or a ladder is one reason, and each named pair that adds anything is one.
            if (why == no_reason || bound.entries.empty()) {
                why = add_reason(reason_of(bound, claim, is_override), &bound);
            }
            bool is_needed = !bound.entries.empty();
            for_each_cell(bound, claim, sides_.seats, [&](HandId a, HandId b, Outcome outcome) {
                is_needed = enter_cell(layer, a, b, outcome, why) || is_needed;
            });
            if (!is_needed) {
                ledger_.reasons.pop_back();
                authors_.pop_back();
            }
        });
    }

    /// Every use of `others` sees the same open cells, so their order does not matter.
    void enter_others(const std::vector<BoundRule>& rules) {
        if (ranges::all_of(rules, [](const BoundRule& rule) { return rule.with_others.empty(); })) {
            return;
        }
        const Taint before = ledger_.taint;
        Layer rest(ledger_.decided.slots);
        for (const BoundRule& bound : rules) {
            for (const Claim& claim : bound.with_others) {
                if (claim.is_tainted()) {
                    ledger_.taint.add(claim.first.hands, claim.second.hands);
                } else {
                    claim_open_cells(rest, before, bound, claim);
                }
            }
        }
        lay_over(rest);
    }

    void claim_open_cells(Layer& rest, const Taint& taint, const BoundRule& bound,
                          const Claim& claim) {
        const Group& others = claim.first.is_others ? claim.first : claim.second;
        if (ledger_.others.empty() || ledger_.others.back().span != others.span) {
            ledger_.others.push_back({others.span});
        }
        std::vector<HandId>& meant = ledger_.others.back().hands;
        std::vector<bool> is_meant(rest.slots.hands);
        for (const HandId hand : meant) {
            is_meant[index(hand)] = true;
        }
        const std::uint32_t why = add_reason(reason_of(bound, claim, false), &bound);
        for_each_cell(bound, claim, sides_.seats, [&](HandId a, HandId b, Outcome outcome) {
            if (!ledger_.decided.decides(a, b) && !taint.covers(a, b)) {
                enter_cell(rest, a, b, outcome, why);
                is_meant[index(a)] = true;
                is_meant[index(b)] = true;
            }
        });
        meant.assign(others.hands.begin(), others.hands.end());
        std::erase_if(meant, [&](HandId hand) { return !is_meant[index(hand)]; });
    }

    /// Returns whether anything now refers to the reason `why`.
    bool enter_cell(Layer& layer, HandId a, HandId b, Outcome outcome, std::uint32_t why) {
        const std::uint32_t earlier = layer.reason_of(a, b);
        const Standing standing = layer.claim(a, b, outcome, why);
        if (standing == Standing::disagrees) {
            ledger_.taint.add(std::array{a}, std::array{b});
            return contradictions_.add(a, b, party_of(earlier, layer(a, b)),
                                       party_of(why, outcome));
        }
        if (standing == Standing::agrees && reason_at(earlier).verb.empty() &&
            !reason_at(why).verb.empty()) {
            layer.set(a, b, outcome, why);
            return true;
        }
        return standing == Standing::first;
    }

    void enter_mirrors() {
        const std::uint32_t why = add_reason(sides_.mirror, nullptr);
        Outcome outcome = Outcome::draw;
        if (sides_.mirror.as) {
            outcome = sides_.mirror.as == Seat::first ? Outcome::win : Outcome::loss;
        }
        for (const HandId hand : sides_.seats.hands_of(Seat::first)) {
            ledger_.decided.claim(hand, hand, outcome, why);
        }
    }

    bool would_change(std::size_t slot, Outcome outcome, std::string_view verb) const {
        const Layer& below = ledger_.decided;
        return below.reason[slot] == no_reason || below.outcome[slot] != outcome ||
               (!verb.empty() && verb != reason_at(below.reason[slot]).verb);
    }

    /// Whether an override changes nothing. One that covers no cell gets `no-such-cell` instead.
    bool is_idle(const BoundRule& bound) const {
        const Layer& below = ledger_.decided;
        bool changes = false;
        bool has_cells = !sides_.seats.has_sides();
        for_each_claim(bound, [&](const Claim& claim) {
            changes = changes || claim.is_tainted();
            for_each_cell(bound, claim, sides_.seats, [&](HandId a, HandId b, Outcome outcome) {
                has_cells = true;
                changes = changes || ledger_.taint.covers(a, b) ||
                          would_change(below.slots(a, b), below.turned(a, b, outcome), claim.verb);
            });
        });
        return has_cells && !changes && !sides_.is_tainted;
    }

    void lay_over(const Layer& above) {
        for (std::size_t pair = 0; pair < above.reason.size(); ++pair) {
            const std::uint32_t why = above.reason[pair];
            if (why != no_reason && would_change(pair, above.outcome[pair], reason_at(why).verb)) {
                ledger_.decided.reason[pair] = why;
                ledger_.decided.outcome[pair] = above.outcome[pair];
            }
        }
    }
};

}  // namespace

void Taint::add(std::span<const HandId> some, std::span<const HandId> others) {
    covers_game_ = true;
    covers_everything_ = covers_everything_ || (some.empty() && others.empty());
    if (some.empty()) {
        std::swap(some, others);
    }
    for (const HandId hand : some) {
        hands_[index(hand)] = hands_[index(hand)] || others.empty();
        for (const HandId other : others) {
            pairs_[slot(hand, other)] = true;
        }
    }
}

Taint Taint::among(std::span<const HandId> kept) const {
    Taint rest(kept.size());
    rest.covers_game_ = covers_game_;
    for (std::size_t a = 0; covers_game_ && a < kept.size(); ++a) {
        for (std::size_t b = 0; b <= a; ++b) {
            rest.pairs_[slot(hand_id(a), hand_id(b))] = covers(kept[a], kept[b]);
        }
    }
    return rest;
}

Ledger empty_ledger(Slots slots) {
    return {.decided = Layer(slots), .taint = Taint(slots.hands)};
}

void prepend_reasons(Ledger& ledger, std::span<const Reason> earlier) {
    if (earlier.empty()) {
        return;
    }
    std::vector<bool> decides(earlier.size());
    for (const std::uint32_t why : ledger.decided.reason) {
        if (why < earlier.size()) {
            decides[why] = true;
        }
    }
    std::set<std::string_view> verbs{""};
    std::vector<std::uint32_t> positions(earlier.size());
    std::vector<std::reference_wrapper<const Reason>> kept;
    for (std::size_t i = 0; i < earlier.size(); ++i) {
        const RuleKind kind = earlier[i].kind;
        const bool has_new_verb = verbs.insert(earlier[i].verb).second;
        if (decides[i] || has_new_verb || kind == RuleKind::cycle || kind == RuleKind::ladder) {
            positions[i] = static_cast<std::uint32_t>(kept.size());
            kept.emplace_back(earlier[i]);
        }
    }
    const auto dropped = static_cast<std::uint32_t>(earlier.size() - kept.size());
    for (std::uint32_t& why : ledger.decided.reason) {
        if (why != no_reason) {
            why = why < earlier.size() ? positions[why] : why - dropped;
        }
    }
    // There is room for `otherwise` too, since growing would double a list that may be very long.
    ledger.reasons.reserve(kept.size() + ledger.reasons.size() + 1);
    ledger.reasons.insert(ledger.reasons.begin(), kept.begin(), kept.end());
}

void close_ledger(Ledger& ledger, const Seats& seats, Ruleset& ruleset) {
    Layer& layer = ledger.decided;
    ruleset.matchups = seats.has_sides() ? Matchups(seats, std::move(layer.outcome))
                                         : Matchups(relation_of(layer));
    ruleset.slots = layer.slots;
    ruleset.reasons = std::move(ledger.reasons);
    ruleset.reason_by_slot = std::move(layer.reason);
}

Ledger enter_claims(const Hands& hands, const Sides& sides, const Ruleset* parent,
                    const std::vector<BoundRule>& rules, const std::vector<BoundRule>& overrides,
                    const Reporter& reporter) {
    return Bookkeeper(hands, sides, reporter).run(parent, rules, overrides);
}

}  // namespace janken
