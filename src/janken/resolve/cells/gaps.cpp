#include "janken/resolve/cells/gaps.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "janken/format/statements.hpp"
#include "janken/resolve/cells/contradictions.hpp"
#include "janken/resolve/combine.hpp"
#include "janken/resolve/typos.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

/// The undecided pairs of different hands. A pair counts even if only one of its two cells is open.
struct Gaps {
    const Ledger& ledger;
    const Seats& seats;
    std::vector<bool> is_needed;  ///< By hand, as `needed_hands` gives it.
    std::size_t count = 0;
    std::vector<std::size_t> by_hand;
    HandPair first;  ///< The first open cell.

    bool is_open(HandId a, HandId b) const {
        return !ledger.decided.decides(a, b) && seats.can_meet(a, b) &&
               !ledger.taint.covers(a, b) && is_needed[index(a)] && is_needed[index(b)];
    }

    bool has(HandId a, HandId b) const {
        return is_open(a, b) || (ledger.decided.slots.by_cell && is_open(b, a));
    }

    /// Whether these hands, each listed once, include both hands of every gap.
    bool all_among(std::span<const HandId> hands) const {
        std::size_t ends = 0;
        for (const HandId hand : hands) {
            ends += by_hand[index(hand)];
        }
        return ends == 2 * count;
    }
};

/// Names that differ only in a number, such as card1 and card2, are no typos for each other.
std::string without_digits(std::string name) {
    std::erase_if(name, [](char c) { return c >= '0' && c <= '9'; });
    return name;
}

/// Whether `suspect` is a misspelt hand or tier, or two hands with no comma between them.
bool advise_on_suspect(Diagnostic& gap, const Document& document, const Names& names,
                       const Gaps& gaps, HandId suspect) {
    const Hands& hands = names.hands;
    const std::string& typed = hands[suspect].name;
    std::vector<std::string> others;
    std::vector<Place> places;
    for (const HandId other : HandRange{hands.size()}) {
        // Between them, two spellings of one hand meet each other hand once.
        if (other != suspect && gaps.has(suspect, other) &&
            gaps.by_hand[index(suspect)] + gaps.by_hand[index(other)] + 1 >= hands.size()) {
            others.push_back(hands[other].name);
            places.push_back(hands[other].place);
        }
    }
    for (const Tier& tier : names.tiers) {
        if (!ranges::contains(tier.hands, suspect)) {
            others.push_back(tier.name);
            places.push_back(tier.place);
        }
    }
    const std::vector<std::string> words = words_in(typed);
    const auto meant = near_miss(typed, others);
    if (!words.empty() && ranges::all_of(words, [&](const std::string& word) {
            return find_hand(hands, word).has_value();
        })) {
        gap.help = ask_for_comma(words);
        gap.fix = list_words(*gap.place.source, hands[suspect].place.span, words);
    } else if (const std::string verb = advise_on_verb(document, hands, hands[suspect].place.span);
               !verb.empty()) {
        gap.help = verb;
    } else if (meant && without_digits(others[*meant]) != without_digits(typed)) {
        gap.notes = {{"another name is spelt like this", places[*meant]}};
        gap.help = fmt::format("did you mean {}? With a `hands` list, janken checks every name",
                               backquoted(others[*meant]));
        gap.fix = respell(document, hands, suspect, others[*meant]);
    } else if (means_every_hand(typed)) {
        gap.help = advise_on_every_hand(typed, false);
    } else {
        return false;
    }
    gap.place = hands[suspect].place;
    gap.label = "this spelling makes a hand of its own";
    return true;
}

/// Without `hands`, a misspelt name becomes a new hand, so the hands with most gaps are suspects.
bool advise_on_typo(Diagnostic& gap, const Document& document, const Names& names,
                    const Gaps& gaps) {
    std::vector<HandId> suspects;
    for (std::size_t hand = names.hands.size(); hand-- > 0;) {
        if (gaps.by_hand[hand] > 0) {
            suspects.push_back(hand_id(hand));
        }
    }
    ranges::stable_sort(suspects, [&](HandId a, HandId b) {
        return gaps.by_hand[index(a)] > gaps.by_hand[index(b)];
    });
    suspects.resize(std::min<std::size_t>(suspects.size(), 8));
    return ranges::any_of(suspects, [&](HandId suspect) {
        return advise_on_suspect(gap, document, names, gaps, suspect);
    });
}

/// The cycle in which all the gaps lie, if there is one.
const BoundRule* cycle_with_gaps(const std::vector<BoundRule>& rules, const Gaps& gaps) {
    for (const BoundRule& bound : rules) {
        std::vector<HandId> hands;
        for (const Group& entry : bound.entries) {
            hands.insert(hands.end(), entry.hands.begin(), entry.hands.end());
        }
        if (bound.entries.size() > 3 && bound.rule->kind == RuleKind::cycle && !bound.as &&
            gaps.all_among(hands)) {
            return &bound;
        }
    }
    return nullptr;
}

/// How many gaps `reach: half` would fill; none if it would contradict another rule.
std::size_t filled_by_half(BoundRule cycle, const Gaps& gaps) {
    if (!cycle.rule->steps.empty()) {
        return 0;
    }
    cycle.steps.clear();
    for (std::size_t step = 1; step <= (cycle.entries.size() - 1) / 2; ++step) {
        cycle.steps.push_back(step);
    }
    std::size_t filled = 0;
    bool agrees = true;
    const Ledger& ledger = gaps.ledger;
    for_each_claim(cycle, [&](const Claim& claim) {
        for_each_pair(claim, [&](HandId a, HandId b) { filled += gaps.has(a, b) ? 1U : 0U; });
        for_each_cell(cycle, claim, gaps.seats, [&](HandId a, HandId b, Outcome outcome) {
            agrees = agrees && (!ledger.decided.decides(a, b) || ledger.decided(a, b) == outcome);
        });
    });
    return agrees ? filled : 0;
}

void offer_otherwise(Diagnostic& gap, const Document& document, const Hands& hands,
                     const Filler& filler) {
    const Source& source = *gap.place.source;
    if (!may_use_otherwise(document)) {
        gap.help += ", with a `hands` list";
        gap.fix.push_back(declare_hands(source, document, hands));
    }
    gap.fix.push_back(add_entry(source, document.site, "otherwise: " + filler.text()));
}

bool advise_on_cycle_gaps(Diagnostic& gap, const Document& document, const Hands& hands,
                          const BoundRule& cycle, const Gaps& gaps) {
    const Rule& rule = *cycle.rule;
    gap.place.span = rule.keyword;
    gap.label = cycle.steps.size() == 1 && cycle.steps[0] == 1
                    ? "each hand meets only its two neighbours"
                    : fmt::format("each hand meets only {} of the other {}", 2 * cycle.steps.size(),
                                  cycle.entries.size() - 1);
    const std::size_t filled = filled_by_half(cycle, gaps);
    if (filled == 0) {
        return false;
    }
    gap.help = fmt::format("with `reach: half`, each hand beats the next {}",
                           (cycle.entries.size() - 1) / 2);
    gap.fix = {rule.reach ? Edit{rule.reach->span, "half"}
                          : add_entry(*gap.place.source, rule.site, "reach: half")};
    if (filled < gaps.count) {
        gap.help += "; for the pairs that are left, add `otherwise: draw`";
        offer_otherwise(gap, document, hands, Filler{});
    } else if (document.expected_properties.empty() && document.expected_rules.empty()) {
        gap.help += "; or, if these pairs draw, add `otherwise: draw`";
        gap.help += may_use_otherwise(document) ? "" : " and a `hands` list";
    }
    return true;
}

bool advise_on_tier(Diagnostic& gap, const Names& names, const Gaps& gaps) {
    for (const Tier& tier : names.tiers) {
        if (tier.place.source == gap.place.source && tier.entries.size() == tier.hands.size() &&
            pair_count(tier.hands.size()) == gaps.count && gaps.all_among(tier.hands)) {
            const std::string name = printable(yaml_scalar(tier.name));
            gap.place = tier.place;
            gap.label = "naming a tier decides nothing between its own hands";
            gap.help = fmt::format(
                "add a rule for it: {1}`- ladder: {0}` or `- draws: {{{0}: {0}}}`", name,
                tier.hands.size() == 3 ? fmt::format("`- cycle: {}`, ", name) : "");
            return true;
        }
    }
    return false;
}

void point_at_a_hand(Diagnostic& gap, const Document& document, const Hands& hands,
                     const Gaps& gaps) {
    const auto most = std::max_element(gaps.by_hand.rbegin(), gaps.by_hand.rend());
    const HandId hand = hand_id(static_cast<std::size_t>(gaps.by_hand.rend() - most - 1));
    std::vector<HandId> unmet;
    for (const HandId other : HandRange{hands.size()}) {
        if (other != hand && gaps.has(hand, other)) {
            unmet.push_back(other);
        }
    }
    const bool is_own = hands[hand].place.source == gap.place.source;
    gap.place.span = is_own ? hands[hand].place.span : document.extends->span;
    gap.label = unmet.size() + 1 == hands.size() && !gaps.seats.has_sides()
                    ? "no rule decides a pair with " + printable(hands[hand].name)
                    : fmt::format("no rule sets {} against {}", printable(hands[hand].name),
                                  printable(list_of(names_of(hands, unmet), "or", 3)));
}

void advise_on_rules(Diagnostic& gap, const Document& document, const Names& names,
                     const BoundRule* cycle, const Gaps& gaps) {
    const Hands& hands = names.hands;
    point_at_a_hand(gap, document, hands, gaps);
    const auto [a, b] = gaps.first;
    const bool is_one_sided = gaps.seats.can_meet(b, a) && !gaps.is_open(b, a);
    gap.help_without_fix = printable(fmt::format(
        "name the winner in a rule such as `- beats: {{{}: {}}}`{}", yaml_scalar(hands[a].name),
        yaml_scalar(hands[b].name),
        is_one_sided ? fmt::format(" with `as: {}`", yaml_scalar(gaps.seats.name(Seat::first)))
                     : ""));
    if (!document.expected_rules.empty()) {
        gap.details.emplace_back(
            "note: a rule under `expect` is only checked, and decides no pair");
    }
    if (advise_on_tier(gap, names, gaps) ||
        (cycle != nullptr && advise_on_cycle_gaps(gap, document, hands, *cycle, gaps))) {
        return;
    }
    gap.help = fmt::format("{}; or, if {}, add `otherwise: draw`", gap.help_without_fix,
                           gaps.count == 1 ? "they draw" : "these pairs draw");
    offer_otherwise(gap, document, hands, Filler{});
}

void advise_on_chart(Diagnostic& gap, const Document& document, const Hands& hands,
                     const Filler& filler, const Gaps& gaps) {
    const auto [a, b] = gaps.first;
    gap.place.span = document.chart_key ? *document.chart_key : document.extends.value().span;
    for (const NumberRow& row : document.chart) {
        if (find_hand(hands, row.hand.value().text) == a) {
            gap.place.span = row.hand.value().span;
        }
    }
    gap.label = printable(fmt::format("no number for {} against {}", hands[a].name,
                                      a == b ? "itself" : hands[b].name));
    // Half of a table of win rates implies the other half, and that is not an even one.
    const bool is_half = ranges::any_of(gap.pairs, [&](const NamePair& pair) {
        return gaps.ledger.decided.decides(find_hand(hands, pair.second).value(),
                                           find_hand(hands, pair.first).value());
    });
    if (is_half && !gaps.seats.has_sides() && !filler.is_unit()) {
        gap.help = "give each its number: an entry is only what its own row's hand gets";
        return;
    }
    gap.help_without_fix = "give each a number";
    gap.help = fmt::format("give each a number; or, if they are all {0}, add `otherwise: {0}`",
                           filler.text());
    offer_otherwise(gap, document, hands, filler);
}

/// Counts the open cells, and lists the first of them.
Diagnostic list_gaps(const Hands& hands, Gaps& gaps) {
    const bool by_cell = gaps.ledger.decided.slots.by_cell;
    Diagnostic listed{};
    for (const HandId b : HandRange{hands.size()}) {
        for (const HandId a : hands_before(b)) {
            if (gaps.has(a, b)) {
                ++gaps.count;
                ++gaps.by_hand[index(a)];
                ++gaps.by_hand[index(b)];
            }
        }
    }
    for (const HandId a : HandRange{hands.size()}) {
        if (!by_cell && listed.pair_count >= std::min(gaps.count, most_listed_pairs)) {
            listed.pair_count = gaps.count;
            break;
        }
        for (std::size_t b = by_cell ? 0 : index(a) + 1; b < hands.size(); ++b) {
            if (gaps.is_open(a, hand_id(b))) {
                gaps.first = listed.pair_count == 0 ? HandPair(a, hand_id(b)) : gaps.first;
                add_pair(listed, hands[a].name, hands.list[b].name);
            }
        }
    }
    return listed;
}

}  // namespace

std::string Filler::text() const {
    if (!number) {
        return "draw";
    }
    return is_percent ? to_string(Points{number->millionths * 100}) + '%' : to_string(*number);
}

void report_gaps(const Document& document, const Names& names, const Seats& seats,
                 const std::vector<BoundRule>& rules, const Filler& filler, Ledger& ledger,
                 const Reporter& reporter) {
    Gaps gaps{ledger, seats, needed_hands(names.hands), 0,
              std::vector<std::size_t>(names.hands.size())};
    Diagnostic listed = list_gaps(names.hands, gaps);
    if (listed.pair_count == 0) {
        return;
    }
    const bool by_cell = ledger.decided.slots.by_cell;
    const bool is_chart = filler.number.has_value();
    const std::string noun = by_cell ? "cell" : "pair";
    Diagnostic& gap = reporter.add(
        Code::gap, {},
        {is_chart ? "the chart lacks " + count_of(listed.pair_count, "entry", "entries")
                  : count_of(listed.pair_count, noun + " is", noun + "s are") + " undecided"});
    gap.pairs = std::move(listed.pairs);
    gap.pair_count = listed.pair_count;
    gap.details = {(is_chart ? "missing: " : "undecided: ") + list_pairs(gap, by_cell)};
    ledger.taint.add_game();
    // Where one cycle holds all the gaps, they are its own, and `cat` beside `rat` is no typo.
    const BoundRule* cycle = cycle_with_gaps(rules, gaps);
    if (cycle == nullptr && !declares_hands(document) &&
        advise_on_typo(gap, document, names, gaps)) {
        return;
    }
    if (is_chart) {
        advise_on_chart(gap, document, names.hands, filler, gaps);
        return;
    }
    advise_on_rules(gap, document, names, cycle, gaps);
    if (!by_cell && !document.points_key) {
        gap.details.emplace_back("note: `janken balance` settles them so that the game is fair");
    }
}

bool may_use_otherwise(const Document& document) {
    return declares_hands(document) || (document.overrides.empty() && document.rules.size() == 1 &&
                                        document.rules[0].kind == RuleKind::cycle);
}

Edit declare_hands(const Source& source, const Document& document, const Hands& hands) {
    return add_entry(source, document.site, "hands: " + yaml_list(names_of(hands)));
}

}  // namespace janken
