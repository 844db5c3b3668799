// A rule with its names looked up, and the claims that it makes about groups of hands.
#pragma once

#include <string_view>
#include <vector>

#include "janken/resolve/sides.hpp"

namespace janken {

/// A rule's statement of one outcome for every hand of `first` against every other hand of
/// `second`.
struct Claim {
    Group first;
    Group second;
    Outcome outcome = Outcome::win;
    std::string_view verb;

    bool is_tainted() const { return first.is_tainted || second.is_tainted; }
};

struct BoundRule {
    const Rule* rule = nullptr;      ///< Null for a part of the file that could not be read.
    std::vector<Group> entries;      ///< The list of a cycle or a ladder.
    std::vector<std::size_t> steps;  ///< A cycle's steps, each from 1 to below its size.
    std::vector<Claim> named_pairs;  ///< The claims of any other rule, or a tainted one.
    std::optional<Seat> as;
    bool names_mirrors = false;      ///< A hand that it names against itself is a cell.
    std::vector<Claim> with_others;  ///< These claims take only the cells that are left open.
};

/// A place where a rule says `others`, and the hands that it came to stand for there.
struct OthersUse {
    Span span;
    std::vector<HandId> hands;
};

/// The key that a list of rules stands under.
enum class Section : std::uint8_t { rules, overrides, expect };

/// A document's rules with their names looked up. They point into the document.
struct BoundRules {
    std::vector<BoundRule> overrides;
    std::vector<BoundRule> expected;  ///< The rules under `expect`.
    GroupStorage storage;
    std::vector<OthersUse> others;
};

/// Binds rules, and counts the pairs that they claim against the limit.
class Binder {
public:
    Binder(Scope& scope, const Seats& seats, const Reporter& reporter)
        : scope_(scope), seats_(seats), reporter_(reporter) {}

    std::vector<BoundRule> bind(const std::vector<Rule>& rules, Section section);

    /// A rule that taints the pairs which these names might have decided.
    BoundRule bind_tainted(const std::vector<Name>& names);

    /// Counts pairs against `limits::claims`, and stops at `span` when they pass it.
    void spend(std::size_t pairs, Span span);

private:
    Scope& scope_;
    const Seats& seats_;
    const Reporter& reporter_;
    std::size_t claimed_ = 0;
    Section section_ = Section::rules;

    Group look_up(const Name& name, bool wants_tier = false);
    Group others_than(const std::vector<Group>& opposite, Span span);
    std::vector<Group> entries_of(const Rule& rule);
    void bind_pairing(const Pairing& pairing, BoundRule& bound);
    Group union_of(const std::vector<Group>& groups);
    Claim taint_among(const std::vector<Group>& groups);
    BoundRule bind_sequence(const Rule& rule);
    BoundRule bind_drawn_list(const Rule& rule);
    BoundRule bind_pairings(const Rule& rule);
    void bind_side(BoundRule& bound);
};

/// Visits each claim of a rule; those of a cycle or a ladder are made on the way.
template <typename Visit>
void for_each_claim(const BoundRule& bound, Visit visit) {
    for (const Claim& claim : bound.named_pairs) {
        visit(claim);
    }
    const std::vector<Group>& entries = bound.entries;
    const std::size_t size = entries.size();
    for (std::size_t i = 0; i < size; ++i) {
        for (const std::size_t step : bound.steps) {
            visit(Claim{entries[i], entries[i + step - (i + step < size ? 0 : size)]});
        }
        for (std::size_t j = i + 1; j < size && bound.rule->kind == RuleKind::ladder; ++j) {
            const bool upset = bound.rule->upset && i == 0 && j == size - 1;
            visit(upset ? Claim{entries[j], entries[i]} : Claim{entries[i], entries[j]});
        }
    }
}

/// Visits each two different hands that a claim sets against each other, whatever their sides.
template <typename Visit>
void for_each_pair(const Claim& claim, Visit visit) {
    for (const HandId a : claim.first.hands) {
        for (const HandId b : claim.second.hands) {
            if (a != b) {
                visit(a, b);
            }
        }
    }
}

/// Visits the first hand, the second and the result of each cell that a claim covers. Without
/// sides a pair's two cells are one, and a hand against itself is none.
template <typename Visit>
void for_each_cell(const BoundRule& bound, const Claim& claim, const Seats& seats, Visit visit) {
    if (!seats.has_sides()) {
        for_each_pair(claim, [&](HandId a, HandId b) { visit(a, b, claim.outcome); });
        return;
    }
    const bool takes_mirror = bound.names_mirrors && !claim.first.tier && !claim.second.tier &&
                              bound.rule->entries.empty();
    for (const HandId a : claim.first.hands) {
        for (const HandId b : claim.second.hands) {
            if (a == b && !takes_mirror) {
                continue;
            }
            if (bound.as != Seat::second && seats.can_meet(a, b)) {
                visit(a, b, claim.outcome);
            }
            if ((a == b ? bound.as == Seat::second : bound.as != Seat::first) &&
                seats.can_meet(b, a)) {
                visit(b, a, reversed(claim.outcome));
            }
        }
    }
}

/// Where a claim is written: at the second name of a named pair, or else at the rule's keyword.
Span span_of_claim(const BoundRule& bound, const Claim& claim);

}  // namespace janken
