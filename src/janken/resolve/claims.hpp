// A rule with its names looked up, and the meetings of groups that it claims.
#pragma once

#include <string_view>
#include <vector>

#include "janken/resolve/sides.hpp"

namespace janken {

/// Every hand of `first` against every other hand of `second`.
struct Meeting {
    Group first;
    Group second;
    Outcome outcome = Outcome::win;
    std::string_view verb;

    bool sure() const { return first.sure && second.sure; }
};

struct BoundRule {
    const Rule* rule = nullptr;        ///< None for a part of the file that could not be read.
    std::vector<Group> entries;        ///< Of a cycle or a ladder.
    std::vector<std::size_t> steps;    ///< Of a cycle, each from 1 to below its size.
    std::vector<Meeting> named_pairs;  ///< Of any other rule, and of one that is at fault.
    std::optional<Seat> as;
    bool names_mirrors = false;  ///< A hand that it names against itself is a cell.
};

/// A document's rules with their names looked up. They point into the document.
struct BoundRules {
    std::vector<BoundRule> overrides;
    std::vector<BoundRule> expected;  ///< The rules under `expect`.
    GroupStorage storage;
};

/// Binds rules, and counts the pairs that they claim against the limit.
class Binder {
public:
    Binder(Scope& scope, const Sides& sides, const Reporter& reporter)
        : scope_(scope), sides_(sides), reporter_(reporter) {}

    std::vector<BoundRule> bind(const std::vector<Rule>& rules);

    /// Casts doubt on the pairs that these names might have decided.
    BoundRule bind_unread(const std::vector<Name>& names);

    void spend(std::size_t pairs, Span span);

private:
    Scope& scope_;
    const Sides& sides_;
    const Reporter& reporter_;
    std::size_t claimed_ = 0;

    Group union_of(const std::vector<Group>& groups);
    Meeting doubt_among(const std::vector<Group>& groups);
    BoundRule bind_sequence(const Rule& rule);
    BoundRule bind_drawn_list(const Rule& rule);
    BoundRule bind_pairings(const Rule& rule);
    void bind_side(BoundRule& bound);
};

template <typename Visit>
void for_each_meeting(const BoundRule& bound, Visit visit) {
    for (const Meeting& meeting : bound.named_pairs) {
        visit(meeting);
    }
    const std::vector<Group>& entries = bound.entries;
    const std::size_t size = entries.size();
    for (std::size_t i = 0; i < size; ++i) {
        for (const std::size_t step : bound.steps) {
            visit(Meeting{entries[i], entries[i + step - (i + step < size ? 0 : size)]});
        }
        for (std::size_t j = i + 1; j < size && bound.rule->kind == RuleKind::ladder; ++j) {
            const bool upset = bound.rule->upset && i == 0 && j == size - 1;
            visit(upset ? Meeting{entries[j], entries[i]} : Meeting{entries[i], entries[j]});
        }
    }
}

template <typename Visit>
void for_each_pair(const Meeting& meeting, Visit visit) {
    for (const HandId a : meeting.first.hands) {
        for (const HandId b : meeting.second.hands) {
            if (a != b) {
                visit(a, b);
            }
        }
    }
}

/// Visits the first hand, the second and the result of each cell that a meeting claims. Without
/// sides a pair's two cells are one, and a hand against itself is none.
template <typename Visit>
void for_each_cell(const BoundRule& bound, const Meeting& meeting, const Sides& sides,
                   Visit visit) {
    if (!sides.exist()) {
        for_each_pair(meeting, [&](HandId a, HandId b) { visit(a, b, meeting.outcome); });
        return;
    }
    const bool takes_mirror = bound.names_mirrors && !meeting.first.tier && !meeting.second.tier &&
                              bound.rule->entries.empty();
    for (const HandId a : meeting.first.hands) {
        for (const HandId b : meeting.second.hands) {
            if (a == b && !takes_mirror) {
                continue;
            }
            if (bound.as != Seat::second && sides.can_meet(a, b)) {
                visit(a, b, meeting.outcome);
            }
            if ((a == b ? bound.as == Seat::second : bound.as != Seat::first) &&
                sides.can_meet(b, a)) {
                visit(b, a, reversed(meeting.outcome));
            }
        }
    }
}

/// Where a claim is written: at the second name of a named pair, or else at the rule's keyword.
Span span_of_claim(const BoundRule& bound, const Meeting& meeting);

}  // namespace janken
