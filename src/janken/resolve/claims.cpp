#include "janken/resolve/claims.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include <fmt/format.h>

#include "janken/format/mistyped.hpp"
#include "janken/model/limits.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"

namespace janken {
namespace {

std::string_view noun_of(const Rule& rule) {
    return rule.kind == RuleKind::cycle ? "cycle" : "ladder";
}

bool same_hands(const Group& a, const Group& b) {
    return !a.hands.empty() &&
           std::equal(a.hands.begin(), a.hands.end(), b.hands.begin(), b.hands.end());
}

bool has_enough_entries(const Rule& rule, const std::vector<Group>& entries,
                        const Reporter& reporter) {
    if (entries.size() == 1) {
        const Group& only = entries.front();
        const bool is_bracketed_tier = only.tier && !rule.names_a_tier;
        if (!only.is_tainted) {
            const bool is_wide = rule.entries.front().text.find("　") != std::string::npos;
            const std::string list_them =
                fmt::format("list them in square brackets, with commas{} between them",
                            is_wide ? ", not ideographic spaces (U+3000)," : "");
            Diagnostic& bad = reporter.add(
                Code::bad_value, only.span,
                {fmt::format("a {} needs two or more entries, and this has one", noun_of(rule)), "",
                 is_bracketed_tier ? "for the tier's own hands, drop the brackets" : list_them});
            if (!only.tier) {
                advise_on_chain(bad, rule.entries.front(), !rule.names_a_tier);
            }
        }
        return false;
    }
    if (rule.upset && entries.size() < 3) {
        reporter.add(Code::bad_value, *rule.upset,
                     {"an upset needs a ladder of three or more", "",
                      "with two, just list the winner first"});
        return false;
    }
    return true;
}

bool has_each_hand_once(const Rule& rule, const std::vector<Group>& entries, const Hands& hands,
                        const Reporter& reporter) {
    std::unordered_map<HandId, Span> seen;
    bool once = true;
    for (const Group& entry : entries) {
        for (const HandId hand : entry.is_tainted ? std::span<const HandId>{} : entry.hands) {
            const auto [first, is_new] = seen.emplace(hand, entry.span);
            if (is_new) {
                continue;
            }
            Diagnostic& repeated = reporter.add(
                Code::repeated_hand, entry.span,
                {fmt::format("{} stands twice in one {}", backquoted(hands[hand].name),
                             noun_of(rule)),
                 entry.tier || rule.names_a_tier ? "again, in this tier" : "again here",
                 "list it once; a second rule can give it other wins"});
            if (first->second != entry.span) {
                repeated.notes = {{"first here", reporter.at(first->second)}};
            }
            once = false;
            break;
        }
    }
    return once;
}

std::optional<std::vector<std::size_t>> steps_of(const Rule& rule, std::size_t size,
                                                 const Reporter& reporter) {
    const auto signed_size = static_cast<std::int64_t>(size);
    std::vector<std::size_t> steps;
    for (const Number& step : rule.steps) {
        if (step.value >= signed_size || step.value <= -signed_size) {
            reporter.add(
                Code::bad_value, step.span,
                {fmt::format("a step of {} is too long for a cycle of {}", step.value, size), "",
                 fmt::format("steps go from 1 to {0}, or back from -1 to -{0}", size - 1)});
            return std::nullopt;
        }
        steps.push_back(static_cast<std::size_t>((step.value + signed_size) % signed_size));
    }
    if (steps.empty()) {
        const std::int64_t reach =
            rule.reach ? rule.reach->count.value_or((signed_size - 1) / 2) : 1;
        if (reach >= signed_size) {
            reporter
                .add(
                    Code::beats_itself, rule.reach->span,
                    {fmt::format("a reach of {} in a cycle of {} makes each hand beat itself",
                                 reach, size),
                     "it goes all the way round", "the longest reach that is consistent is `half`"})
                .fix = {{rule.reach->span, "half"}};
            return std::nullopt;
        }
        steps.resize(static_cast<std::size_t>(reach));
        std::iota(steps.begin(), steps.end(), 1);
    }
    ranges::sort(steps);
    steps.erase(std::unique(steps.begin(), steps.end()), steps.end());
    return steps;
}

void report_beats_itself(const Claim& claim, const Hands& hands, const Seats& seats,
                         const Reporter& reporter) {
    const auto first = claim.first.hands;
    const auto second = claim.second.hands;
    const auto both = std::find_first_of(first.begin(), first.end(), second.begin(), second.end());
    if (both == first.end()) {
        return;
    }
    const bool through_tier = claim.first.tier || claim.second.tier;
    const char* const advice = seats.has_sides()
                                   ? "say with `as` on which side it wins"
                                   : "a hand always draws with itself; name the hand that it beats";
    reporter
        .add(Code::beats_itself, claim.second.span,
             {backquoted(hands[*both].name) + " is set to beat itself", "on the losing side here",
              through_tier ? "name a tier without that hand; a `cycle` or a `ladder` decides a "
                             "tier within itself"
                           : advice})
        .notes = {{"on the winning side here", reporter.at(claim.first.span)}};
}

}  // namespace

void Binder::spend(std::size_t pairs, Span span) {
    claimed_ += pairs;
    if (claimed_ > limits::claims) {
        reporter_.stop(
            Code::limit, span,
            {fmt::format("the rules claim more than the limit of {} pairs, repeats included",
                         with_commas(limits::claims)),
             "passed here", "take out rules that say the same again"});
    }
}

/// Expectations see the game after `without`.
Group Binder::look_up(const Name& name, bool wants_tier) {
    Group group = scope_.look_up(name, wants_tier);
    if (section_ != Section::expect || group.is_tainted) {
        return group;
    }
    group = scope_.in_play(group);
    if (group.hands.empty()) {
        reporter_.add(Code::unknown_hand, name.span,
                      {backquoted(name.text) + " is not in the game", "`without` takes it out",
                       "delete it here; `expect` sees only the hands that remain"});
        group.is_tainted = true;
    }
    return group;
}

/// The entries of a cycle or a ladder: its own list, or the list of the tier that it names.
std::vector<Group> Binder::entries_of(const Rule& rule) {
    std::vector<Group> entries;
    entries.reserve(rule.entries.size());
    for (const Name& name : rule.entries) {
        entries.push_back(look_up(name, rule.names_a_tier));
    }
    if (const Group tier = entries.front(); rule.names_a_tier && tier.tier && !tier.is_tainted) {
        entries.clear();
        for (const std::vector<HandId>& hands : scope_.names().tiers[*tier.tier].entries) {
            const Group entry{hands, tier.span};
            entries.push_back(section_ == Section::expect ? scope_.in_play(entry) : entry);
        }
        std::erase_if(entries, [](const Group& entry) { return entry.hands.empty(); });
    }
    if (rule.kind == RuleKind::cycle && entries.size() > 2 &&
        same_hands(entries.front(), entries.back())) {
        entries.pop_back();
    }
    return entries;
}

Group Binder::union_of(const std::vector<Group>& groups) {
    std::vector<HandId> hands;
    std::vector<bool> has(scope_.names().hands.size());
    for (const Group& group : groups) {
        spend(group.hands.size(), group.span);
        for (const HandId hand : group.hands) {
            if (!has[index(hand)]) {
                has[index(hand)] = true;
                hands.push_back(hand);
            }
        }
    }
    const bool is_tainted =
        ranges::any_of(groups, [](const Group& group) { return group.is_tainted; });
    return {scope_.keep(std::move(hands)), {}, is_tainted};
}

Claim Binder::taint_among(const std::vector<Group>& groups) {
    const Group among{union_of(groups).hands, {}, true};
    spend(among.hands.size() * among.hands.size(), groups.empty() ? Span{} : groups.front().span);
    return {among, among.hands.size() < 2 ? Group{.is_tainted = true} : among};
}

BoundRule Binder::bind_sequence(const Rule& rule) {
    BoundRule bound{&rule, entries_of(rule)};
    const bool once = has_each_hand_once(rule, bound.entries, scope_.names().hands, reporter_);
    bool sound = once && has_enough_entries(rule, bound.entries, reporter_);
    if (sound && rule.kind == RuleKind::cycle) {
        const auto steps = steps_of(rule, bound.entries.size(), reporter_);
        sound = steps.has_value();
        bound.steps = steps.value_or(std::vector<std::size_t>{});
    }
    if (!sound) {
        Claim tainted = taint_among(bound.entries);
        // A repeated hand may be a typo for any other, and a lone entry for a whole list.
        tainted.second = once ? tainted.second : Group{.is_tainted = true};
        tainted.first = tainted.first.hands.size() == 1 ? tainted.second : tainted.first;
        return {.rule = &rule, .named_pairs = {tainted}};
    }
    for_each_claim(bound, [&](const Claim& claim) {
        spend(std::max<std::size_t>(claim.first.hands.size() * claim.second.hands.size(), 1),
              rule.keyword);
    });
    return bound;
}

BoundRule Binder::bind_drawn_list(const Rule& rule) {
    std::vector<Group> groups;
    groups.reserve(rule.entries.size());
    for (const Name& name : rule.entries) {
        groups.push_back(look_up(name, rule.names_a_tier));
    }
    Group all = union_of(groups);
    all.span = rule.keyword;
    if (!all.is_tainted && all.hands.size() == 1 && !groups.front().tier) {
        reporter_.add(Code::bad_value, groups.front().span,
                      {"a draw needs two or more hands, and this has one", "",
                       "list them in square brackets, with commas between them"});
        return {.rule = &rule,
                .named_pairs = {{{all.hands, all.span, true}, {.is_tainted = true}}}};
    }
    const bool is_lost =
        ranges::any_of(groups, [](const Group& group) { return group.hands.empty(); });
    spend(pair_count(all.hands.size()), rule.keyword);
    return {.rule = &rule,
            .named_pairs = {{all, is_lost ? Group{.is_tainted = true} : all, Outcome::draw}}};
}

Group Binder::others_than(const std::vector<Group>& opposite, Span span) {
    const Group named = union_of(opposite);
    if (named.is_tainted) {
        return {{}, span, true};
    }
    std::vector<bool> is_named(scope_.names().hands.size());
    for (const HandId hand : named.hands) {
        is_named[index(hand)] = true;
    }
    std::vector<HandId> hands = HandRange{is_named.size()}.list();
    std::erase_if(hands, [&](HandId hand) { return is_named[index(hand)]; });
    spend(hands.size(), span);
    return {.hands = scope_.keep(std::move(hands)), .span = span, .is_others = true};
}

void Binder::bind_pairing(const Pairing& pairing, BoundRule& bound) {
    const auto is_others = [&](const Name& name) {
        return section_ == Section::rules && scope_.is_others(name);
    };
    const bool starts_with_others = is_others(pairing.first);
    Group first = starts_with_others ? Group{} : look_up(pairing.first);
    std::vector<Group> seconds;
    seconds.reserve(pairing.opponents.size());
    for (const Opponent& opponent : pairing.opponents) {
        seconds.push_back(!starts_with_others && is_others(opponent.name)
                              ? others_than({first}, opponent.name.span)
                              : look_up(opponent.name));
    }
    if (starts_with_others) {
        first = others_than(seconds, pairing.first.span);
    }
    const Outcome outcome = bound.rule->kind == RuleKind::beats ? Outcome::win : Outcome::draw;
    for (std::size_t i = 0; i < seconds.size(); ++i) {
        Claim claim{first, seconds[i], outcome, pairing.opponents[i].verb};
        spend(std::max<std::size_t>(first.hands.size(), 1) *
                  std::max<std::size_t>(claim.second.hands.size(), 1),
              claim.second.span);
        if (first.is_others || claim.second.is_others) {
            bound.with_others.push_back(claim);
            continue;
        }
        const std::size_t faults_before = reporter_.found.size();
        if (outcome == Outcome::win && !claim.is_tainted() && !bound.rule->as) {
            report_beats_itself(claim, scope_.names().hands, seats_, reporter_);
        }
        if (reporter_.found.size() > faults_before) {
            claim.second = {.is_tainted = true};
        }
        bound.named_pairs.push_back(claim);
    }
}

BoundRule Binder::bind_pairings(const Rule& rule) {
    BoundRule bound{&rule};
    bound.named_pairs.reserve(std::accumulate(
        rule.pairings.begin(), rule.pairings.end(), std::size_t{0},
        [](std::size_t sum, const Pairing& pairing) { return sum + pairing.opponents.size(); }));
    for (const Pairing& pairing : rule.pairings) {
        bind_pairing(pairing, bound);
    }
    return bound;
}

void Binder::bind_side(BoundRule& bound) {
    bound.as = look_up_side(seats_, bound.rule->as.value(), reporter_);
    for (Group& entry : bound.entries) {
        entry.is_tainted = entry.is_tainted || !bound.as;
    }
    for (auto* claims : {&bound.named_pairs, &bound.with_others}) {
        for (Claim& claim : *claims) {
            claim.first.is_tainted = claim.first.is_tainted || !bound.as;
        }
    }
}

std::vector<BoundRule> Binder::bind(const std::vector<Rule>& rules, Section section) {
    section_ = section;
    std::vector<BoundRule> bound;
    bound.reserve(rules.size());
    for (const Rule& rule : rules) {
        if (rule.entries.empty()) {
            bound.push_back(bind_pairings(rule));
        } else {
            bound.push_back(rule.kind == RuleKind::draws ? bind_drawn_list(rule)
                                                         : bind_sequence(rule));
        }
        if (rule.as) {
            bind_side(bound.back());
        }
        bound.back().names_mirrors = rule.as || section == Section::expect;
    }
    return bound;
}

BoundRule Binder::bind_tainted(const std::vector<Name>& names) {
    std::vector<Group> groups;
    for (const Name& name : names) {
        if (const auto group = scope_.find(name)) {
            groups.push_back(*group);
        } else if (scope_.is_others(name)) {
            return {.named_pairs = {taint_among({})}};
        }
    }
    return {.named_pairs = {taint_among(groups)}};
}

Span span_of_claim(const BoundRule& bound, const Claim& claim) {
    return bound.entries.empty() ? claim.second.span : bound.rule->keyword;
}

}  // namespace janken
