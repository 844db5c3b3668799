#include "janken/check/warnings.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "janken/analysis/cycles.hpp"
#include "janken/analysis/strength.hpp"
#include "janken/check/classic.hpp"
#include "janken/resolve/resolve.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"

namespace janken {
namespace {

struct Subject {
    const Document& document;
    const Resolved& resolved;
    const Ruleset& ruleset;
    const Reporter& reporter;
};

/// A warning stands in the file that can allow it, also when its cause is inherited.
Span own_span(const Subject& subject, const Place& place) {
    return place.source == subject.reporter.source ? place.span : subject.document.extends->span;
}

/// One diagnostic at the first of `places`, with notes at the next few.
Diagnostic& warn(const Subject& subject, Code code, const std::vector<Note>& places,
                 std::string message, const std::string& help) {
    Diagnostic& warning = subject.reporter.add(
        code, own_span(subject, places.front().place),
        {std::move(message), places.front().message,
         fmt::format("{}; or, if it is meant, add `{}` to `allow`", help, entry_of(code).name)});
    const auto shown = static_cast<std::ptrdiff_t>(std::min<std::size_t>(places.size(), 4));
    warning.notes.assign(places.begin() + 1, places.begin() + shown);
    return warning;
}

void warn_classic_reversed(const Subject& subject) {
    const Ruleset& ruleset = subject.ruleset;
    const auto hands = reversed_classic(ruleset.hands, relation_of(ruleset));
    if (!hands) {
        return;
    }
    const auto [rock, paper, scissors] = *hands;
    const Reason& reason = reason_for(ruleset, rock, paper);
    if (!subject.resolved.knows(rock, paper) || !subject.resolved.knows(paper, scissors) ||
        !subject.resolved.knows(scissors, rock)) {
        return;
    }
    Diagnostic& warning = warn(
        subject, Code::classic_reversed, {{describe_pair(ruleset, rock, paper), reason.place}},
        fmt::format("the classic game is backwards: {}, {} and {}",
                    describe_pair(ruleset, rock, paper), describe_pair(ruleset, paper, scissors),
                    describe_pair(ruleset, scissors, rock)),
        reason.kind == RuleKind::cycle
            ? "in a cycle each hand beats the next, so turn the list round"
            : "in `beats` the winner comes first");
    for (const Rule& rule : subject.document.rules) {
        const bool is_the_cycle = subject.reporter.at(rule.keyword) == reason.place &&
                                  rule.kind == RuleKind::cycle &&
                                  subject.document.rules.size() == 1;
        std::size_t size = is_the_cycle ? rule.entries.size() : 0;
        if (size > 3 && rule.entries.front().text == rule.entries.back().text) {
            --size;
        }
        for (std::size_t i = 1; i < size; ++i) {
            warning.fix.push_back(
                {rule.entries[i].span,
                 std::string(text_of(*ruleset.source, rule.entries[size - i].span))});
        }
    }
}

void warn_idle_overrides(const Subject& subject) {
    std::vector<Note> places;
    for (const Rule* rule : subject.resolved.idle_overrides) {
        places.push_back({"the rules already say this", subject.reporter.at(rule->keyword)});
    }
    if (!places.empty()) {
        warn(subject, Code::idle_override, places,
             count_of(places.size(), "override changes", "overrides change") + " no pair",
             "delete it, or turn it round: the winner comes first");
    }
}

void warn_unused_tiers(const Subject& subject) {
    std::vector<Note> places;
    std::vector<std::string> names;
    for (const std::size_t unused : subject.resolved.unused_tiers) {
        const Tier& tier = subject.ruleset.tiers[unused];
        places.push_back({"never used", tier.place});
        names.push_back(backquoted(tier.name));
    }
    if (!places.empty()) {
        warn(subject, Code::unused_tier, places,
             fmt::format("no rule uses the {} {}", names.size() == 1 ? "tier" : "tiers",
                         list_of(names)),
             "use it in a rule, or delete it");
    }
}

/// Whether this file's `otherwise` drew every pair of these hands.
bool left_to_otherwise(const Ruleset& ruleset, const std::vector<HandId>& hands) {
    for (std::size_t b = 1; b < hands.size(); ++b) {
        for (std::size_t a = 0; a < b; ++a) {
            if (&reason_for(ruleset, hands[a], hands[b]) != &ruleset.reasons.back()) {
                return false;
            }
        }
    }
    return hands.size() > 1;
}

/// Gives, by hand, whether it is in such a tier.
std::vector<bool> warn_undecided_tiers(const Subject& subject) {
    const Ruleset& ruleset = subject.ruleset;
    std::vector<bool> undecided(ruleset.hands.size());
    std::vector<Note> places;
    std::vector<std::string> names;
    for (const Tier& tier : ruleset.tiers) {
        if (ruleset.otherwise_count > 0 && left_to_otherwise(ruleset, tier.hands)) {
            places.push_back({"no rule decides between its hands", tier.place});
            names.push_back(backquoted(tier.name));
            for (const HandId hand : tier.hands) {
                undecided[index(hand)] = true;
            }
        }
    }
    if (!places.empty()) {
        warn(subject, Code::undecided_tier, places,
             "`otherwise` draws every pair within " + list_of(names),
             "give the tier a `cycle`, a `ladder` or a `draws` of its own")
            .notes.push_back({"drawn here", ruleset.reasons.back().place});
    }
    return undecided;
}

void warn_extreme_hands(const Subject& subject) {
    const Hands& hands = subject.ruleset.hands;
    const std::vector<HandRecord> records = hand_records(relation_of(subject.ruleset));
    const auto warn_if_none = [&](std::size_t HandRecord::*count, Code code, const char* label,
                                  fmt::format_string<std::string> message, const char* help) {
        std::vector<HandId> found;
        std::vector<Note> places;
        for (const HandId hand : relation_of(subject.ruleset).hands()) {
            if (records[index(hand)].*count == 0) {
                found.push_back(hand);
                places.push_back({label, hands[hand].place});
            }
        }
        if (!found.empty()) {
            warn(subject, code, places,
                 fmt::format(message, printable(list_of(names_of(hands, found), "or"))), help);
        }
    };
    const bool is_ranking = cycle_groups(relation_of(subject.ruleset)).size() == hands.size();
    warn_if_none(&HandRecord::losses, Code::unbeatable_hand, "it never loses", "nothing beats {}",
                 is_ranking ? "let some hand beat it, or say with `expect: [acyclic]` that the "
                              "game is a plain ranking"
                            : "let some hand beat it");
    warn_if_none(&HandRecord::wins, Code::useless_hand, "it never wins", "nothing loses to {}",
                 "let it beat some hand");
}

void warn_dominated_hands(const Subject& subject) {
    const Hands& hands = subject.ruleset.hands;
    const std::vector<Dominance> dominated = dominated_hands(relation_of(subject.ruleset));
    std::vector<HandId> found;
    std::vector<Note> places;
    for (const Dominance& dominance : dominated) {
        found.push_back(dominance.hand);
        places.push_back(
            {printable(hands[dominance.by].name) + " is never worse, and sometimes better",
             hands[dominance.hand].place});
    }
    if (found.empty()) {
        return;
    }
    Diagnostic& warning =
        warn(subject, Code::dominated_hand, places,
             list_hands(hands, found) + (found.size() == 1 ? " is dominated" : " are dominated"),
             "give it a win or a draw that the better hand lacks");
    for (const Dominance& dominance : dominated) {
        add_pair(warning, hands[dominance.hand].name, hands[dominance.by].name);
    }
}

/// Twins in an undecided tier have been warned of, with their cause.
void warn_twin_hands(const Subject& subject, const std::vector<bool>& in_undecided_tier) {
    const Hands& hands = subject.ruleset.hands;
    std::vector<std::string> groups;
    std::vector<Note> places;
    for (const std::vector<HandId>& twins : twin_groups(relation_of(subject.ruleset))) {
        if (std::all_of(twins.begin(), twins.end(),
                        [&](HandId twin) { return in_undecided_tier[index(twin)]; })) {
            continue;
        }
        groups.push_back(list_hands(hands, twins, 6));
        places.push_back({"just like " + printable(hands[twins[0]].name), hands[twins[1]].place});
    }
    if (groups.empty()) {
        return;
    }
    Diagnostic& warning =
        warn(subject, Code::twin_hands, places, groups.front() + " fare alike against every hand",
             "make one an alias of the other, or let them differ");
    for (std::size_t i = 1; i < std::min<std::size_t>(groups.size(), 6); ++i) {
        warning.details.push_back("so do: " + groups[i]);
    }
    if (groups.size() > 6) {
        warning.details.push_back("so do: " + count_of(groups.size() - 6, "more group"));
    }
}

bool has_code(const Diagnostics& diagnostics, Code code) {
    return std::any_of(diagnostics.begin(), diagnostics.end(),
                       [&](const Diagnostic& diagnostic) { return diagnostic.code == code; });
}

void warn_unused_allowances(const Subject& subject) {
    for (const Allowance& allowance : subject.document.allowances) {
        if (allowance.code != Code::unused_allow &&
            !has_code(subject.reporter.found, allowance.code)) {
            subject.reporter.add(Code::unused_allow, allowance.span,
                                 {fmt::format("`{}` is allowed, but the file has no such warning",
                                              entry_of(allowance.code).name),
                                  "", "delete it, so that it cannot hide a later mistake"});
        }
    }
}

void drop_silenced(const Document& document, Diagnostics& warnings) {
    const bool is_ranking = expects(document, Property::acyclic);
    std::erase_if(warnings, [&](const Diagnostic& warning) {
        const Code code = warning.code;
        return std::any_of(document.allowances.begin(), document.allowances.end(),
                           [&](const Allowance& allowance) { return allowance.code == code; }) ||
               (is_ranking && (code == Code::unbeatable_hand || code == Code::useless_hand ||
                               code == Code::dominated_hand));
    });
}

}  // namespace

void add_warnings(Warnings which, const Document& document, const Resolved& resolved,
                  const Reporter& reporter) {
    Diagnostics warnings;
    const Reporter warner{reporter.source, warnings};
    const Subject subject{document, resolved, resolved.ruleset, warner};
    if (which != Warnings::none) {
        warn_classic_reversed(subject);
    }
    if (which == Warnings::all) {
        warn_idle_overrides(subject);
        warn_unused_tiers(subject);
    }
    // The rest judge the game as a whole, which a file with errors has yet to settle.
    if (which == Warnings::all && !has_errors(reporter.found)) {
        warn_extreme_hands(subject);
        warn_dominated_hands(subject);
        warn_twin_hands(subject, warn_undecided_tiers(subject));
        warn_unused_allowances(subject);
    }
    drop_silenced(document, warnings);
    std::move(warnings.begin(), warnings.end(), std::back_inserter(reporter.found));
}

}  // namespace janken
