#include "janken/resolve/cells/contradictions.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "janken/resolve/typos.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

bool is_sequence(const Party& party) {
    return party.author != nullptr && !party.author->entries.empty();
}

/// Advice for a cycle that reaches so far round that it contradicts itself.
void advise_on_cycle(Diagnostic& diagnostic, const BoundRule& cycle) {
    const std::size_t size = cycle.entries.size();
    const Rule& rule = *cycle.rule;
    if (size == 2) {
        diagnostic.help =
            "a cycle needs three or more hands; with two, `beats` says which one wins";
        for (const Name& entry : rule.entries) {
            if (const auto words = words_in(entry.text); !words.empty()) {
                diagnostic.help = "a cycle needs three or more hands; " + ask_for_comma(words);
            }
        }
    } else if (!rule.reach) {
        diagnostic.help = fmt::format(
            "in a cycle of {0}, steps that add up to {0} or to 0 are the same pairs, read both "
            "ways; keep one",
            size);
    } else if (size % 2 == 1) {
        diagnostic.help = fmt::format("a cycle of {} has room for a reach of {}, which is `half`",
                                      size, size / 2);
        diagnostic.fix = {{rule.reach->span, "half"}};
    } else {
        diagnostic.help =
            "an even cycle needs draws to be fair: let opposite hands draw, with `reach: half` and "
            "`otherwise: draw`, or add a hand";
    }
}

bool is_list_of_draws(const Party& party) {
    return party.author != nullptr && party.author->rule->kind == RuleKind::draws &&
           party.author->rule->entries.size() > 1;
}

bool has_others_at(const Party& party) {
    return ranges::any_of(party.author->with_others, [&](const Claim& claim) {
        return claim.second.span == party.reason.place.span;
    });
}

void advise(Diagnostic& diagnostic, const Party& earlier, const Party& later) {
    if (earlier.number == later.number && is_sequence(later)) {
        advise_on_cycle(diagnostic, *later.author);
    } else if (earlier.author == nullptr) {
        diagnostic.help = "to change an inherited pair, move this rule under `overrides`";
    } else if (has_others_at(later)) {
        diagnostic.help = "each `others` takes in the other hand; give the pair a rule of its own";
    } else if (later.reason.is_override) {
        diagnostic.help = "overrides must agree with each other; delete one of the two claims";
    } else {
        diagnostic.help =
            "delete one of the two claims; or, if one is meant as an exception, move it under "
            "`overrides`";
    }
    if (is_list_of_draws(earlier) || is_list_of_draws(later)) {
        diagnostic.details.emplace_back(
            "note: all the hands in a list of `draws` draw with each other; for draws within each "
            "tier, write `- draws: TIER` once for each");
    }
}

}  // namespace

bool Contradictions::add(HandId a, HandId b, const Party& earlier, const Party& later) {
    const Slots slots{hands_.size(), seats_.has_sides()};
    if (std::exchange(disputer_, later.author) != later.author) {
        disputed_.assign(slots.count(), false);
    }
    if (disputed_[slots(a, b)]) {
        return false;
    }
    disputed_[slots(a, b)] = true;
    const bool is_in_order = seats_.is_meeting(a, b);
    const std::string& left = hands_[is_in_order ? a : b].name;
    const std::string& right = hands_[is_in_order ? b : a].name;
    // Conflicts with a cycle or a ladder are reported once for the two rules. Conflicts between
    // named pairs are reported one by one.
    const bool by_rule = is_sequence(earlier) || is_sequence(later);
    const ConflictKey key{earlier.author, later.author,
                          by_rule || earlier.author == nullptr ? 0 : earlier.number,
                          by_rule ? 0 : later.number};
    const auto [known, is_new] = diagnostics_.try_emplace(key, reporter_.found.size());
    const auto says = [&](const Party& party) {
        const std::string as =
            party.reason.as ? " as " + printable(seats_.name(*party.reason.as)) : "";
        return "this says that " + state_outcome(hands_, a, b, party.outcome) +
               (party.outcome == Outcome::draw ? "" : as);
    };
    if (is_new) {
        Diagnostic& first =
            reporter_.add(Code::contradiction, later.reason.place.span,
                          {fmt::format("the rules disagree about {} {} {}", backquoted(left),
                                       seats_.has_sides() ? "against" : "and", backquoted(right)),
                           says(later)});
        first.notes = {{says(earlier), earlier.reason.place}};
        advise(first, earlier, later);
    }
    Diagnostic& diagnostic = reporter_.found[known->second];
    const Party& named = is_sequence(later) ? earlier : later;
    if (!is_new && !is_sequence(named) && diagnostic.notes.size() < 4 &&
        named.reason.place != diagnostic.place &&
        named.reason.place != diagnostic.notes.back().place) {
        diagnostic.notes.push_back({says(named), named.reason.place});
    }
    add_pair(diagnostic, left, right);
    return true;
}

void Contradictions::finish() const {
    for (const auto& [key, position] : diagnostics_) {
        Diagnostic& diagnostic = reporter_.found[position];
        if (diagnostic.pair_count > 1) {
            diagnostic.message = "the rules disagree about " +
                                 count_of(diagnostic.pair_count, seats_.meeting_noun());
            diagnostic.details.push_back("in dispute: " +
                                         list_pairs(diagnostic, seats_.has_sides()));
        }
    }
}

std::string state_outcome(const Hands& hands, HandId a, HandId b, Outcome outcome) {
    if (outcome == Outcome::loss) {
        std::swap(a, b);
    }
    return printable(fmt::format("{} {} {}", hands[a].name,
                                 outcome == Outcome::draw ? "draws with" : "beats", hands[b].name));
}

std::string list_pairs(const Diagnostic& diagnostic, bool are_cells) {
    constexpr std::size_t shown = 6;
    std::vector<std::string> pairs;
    for (std::size_t i = 0; i < std::min(shown, diagnostic.pairs.size()); ++i) {
        pairs.push_back(diagnostic.pairs[i].first + (are_cells ? " against " : " and ") +
                        diagnostic.pairs[i].second);
    }
    if (diagnostic.pair_count > shown) {
        pairs.push_back(fmt::format("and {} more", with_commas(diagnostic.pair_count - shown)));
    }
    return printable(join(pairs, ", "));
}

}  // namespace janken
