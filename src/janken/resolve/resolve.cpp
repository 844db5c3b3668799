#include "janken/resolve/resolve.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "janken/model/limits.hpp"
#include "janken/resolve/gaps.hpp"
#include "janken/text/prose.hpp"

namespace janken {
namespace {

void refuse_too_few_hands(const Document& document, const Hands& hands, const Reporter& reporter) {
    if (hands.size() >= limits::fewest_hands) {
        return;
    }
    if (has_errors(reporter.found)) {
        throw Stopped();  // That error is the likelier cause.
    }
    reporter.stop(
        Code::limit, document.hands_key.value_or(document.site.span),
        {fmt::format("the game has {}, and the limit is {} to {}", count_of(hands.size(), "hand"),
                     limits::fewest_hands, with_commas(limits::hands)),
         "", "name them in a rule under `rules`, such as `- cycle: [rock, scissors, paper]`"});
}

/// Gives the number of pairs drawn.
std::size_t draw_the_rest(const Document& document, const Hands& hands, Ledger& ledger,
                          const Reporter& reporter) {
    if (!may_use_otherwise(document) && document.unread.empty()) {
        reporter
            .add(Code::bad_value, *document.otherwise,
                 {"`otherwise` needs a `hands` list",
                  "a misspelt name would become a new hand that draws with all",
                  "list the hands, and see that each is meant"})
            .fix = {declare_hands(*reporter.source, document, hands)};
    }
    std::vector<std::uint32_t>& reasons = ledger.decided.reason;
    const auto drawn = std::count(reasons.begin(), reasons.end(), no_reason);
    std::replace(reasons.begin(), reasons.end(), no_reason,
                 static_cast<std::uint32_t>(ledger.reasons.size()));
    ledger.reasons.push_back(
        {.kind = RuleKind::otherwise, .place = reporter.at(*document.otherwise)});
    return static_cast<std::size_t>(drawn);
}

void add_cycle_hints(const std::vector<BoundRule>& rules, std::vector<CycleHint>& hints) {
    for (const BoundRule& bound : rules) {
        if (!bound.entries.empty() && !bound.rule->steps.empty()) {
            CycleHint& hint = hints.emplace_back();
            for (const Group& entry : bound.entries) {
                hint.emplace_back(entry.hands.begin(), entry.hands.end());
            }
        }
    }
}

}  // namespace

Resolved resolve(const Document& document, const Ruleset* parent, const Reporter& reporter) {
    auto scope = std::make_unique<Scope>(document, parent, reporter);
    const Names& names = scope->names();
    Binder binder(*scope, reporter);
    std::vector<BoundRule> rules = binder.bind(document.rules);
    const std::vector<BoundRule> overrides = binder.bind(document.overrides);
    Resolved resolved{.expected_rules = binder.bind(document.expected_rules)};
    for (const std::vector<Name>& unread : document.unread) {
        rules.push_back(binder.bind_unread(unread));
    }
    refuse_too_few_hands(document, names.hands, reporter);

    Ledger ledger = enter_claims(names.hands, parent, rules, overrides, reporter);
    if (scope->has_misread_list()) {
        ledger.doubts.any = ledger.doubts.everything = true;
    }
    Ruleset& ruleset = resolved.ruleset;
    if (document.otherwise) {
        ruleset.otherwise_count = draw_the_rest(document, names.hands, ledger, reporter);
    } else {
        report_gaps(document, names, rules, ledger, reporter);
    }

    ruleset.source = reporter.source;
    ruleset.name = document.name;
    ruleset.description = document.description;
    ruleset.hands = names.hands;
    ruleset.tiers = names.tiers;
    ruleset.matchups = Matchups(relation_of(ledger.decided));
    ruleset.slots = {names.hands.size()};
    ruleset.reasons = std::move(ledger.reasons);
    ruleset.reason_by_slot = std::move(ledger.decided.reason);
    if (parent != nullptr) {
        ruleset.cycle_hints = parent->cycle_hints;
    }
    add_cycle_hints(rules, ruleset.cycle_hints);
    add_cycle_hints(overrides, ruleset.cycle_hints);
    resolved.doubts = std::move(ledger.doubts);
    resolved.idle_overrides = std::move(ledger.idle_overrides);
    resolved.unused_tiers = scope->unused_tiers();
    resolved.scope = std::move(scope);
    return resolved;
}

}  // namespace janken
