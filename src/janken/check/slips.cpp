// Warnings about what a file says: entries that are turned round, idle or of the wrong kind.
#include <cctype>
#include <map>

#include <fmt/format.h>

#include "janken/check/classic.hpp"
#include "janken/check/subject.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

/// A cell in which `winner` beats `loser`, if it does so wherever they meet.
std::optional<HandPair> winning_cell(const Subject& subject, HandId winner, HandId loser) {
    const Matchups& matchups = subject.ruleset.matchups;
    std::optional<HandPair> found;
    for (const auto& [a, b] : {HandPair(loser, winner), HandPair(winner, loser)}) {
        if (!matchups.can_meet(a, b)) {
            continue;
        }
        if (!subject.resolved.knows(a, b) ||
            matchups.result(a, b) != (a == winner ? Outcome::win : Outcome::loss)) {
            return std::nullopt;
        }
        found = {a, b};
    }
    return found;
}

/// The cells in which the hands of the classic game beat each other the wrong way round.
std::vector<HandPair> backward_cells(const Subject& subject) {
    std::vector<HandPair> cells;
    if (const auto hands = classic_hands(subject.ruleset.hands)) {
        for (std::size_t i = 0; i < 3; ++i) {
            if (const auto cell = winning_cell(subject, hands->at(i), hands->at((i + 1) % 3))) {
                cells.push_back(*cell);
            }
        }
    }
    return cells;
}

/// A named pair is meant as it is written, but a list is easily typed in the order of the name.
void warn_classic_changed(const Subject& subject, const std::vector<HandPair>& cells) {
    const Ruleset& ruleset = subject.ruleset;
    for (const auto& [a, b] : cells) {
        const Reason& reason = reason_for(ruleset, a, b);
        if (reason.kind == RuleKind::cycle || reason.kind == RuleKind::ladder) {
            warn(subject, Code::classic_changed, {{describe_pair(ruleset, a, b), reason.place}},
                 describe_pair(ruleset, a, b) + " here, unlike in the classic game",
                 "each hand of the list beats those after it, so put them in that order");
            return;
        }
    }
}

bool is_numeric(const std::string& verb) {
    if (verb.empty() || std::isalpha(static_cast<unsigned char>(verb[0])) != 0) {
        return false;
    }
    const auto parsed = parse_points(verb);
    const auto* fault = std::get_if<NumberFault>(&parsed);
    return fault == nullptr || *fault != NumberFault::not_a_number;
}

/// The first few cells whose verb is a number, each with the verb's subject first.
std::map<HandPair, const Reason*> numbered_cells(const Ruleset& ruleset, std::size_t most) {
    std::vector<bool> is_numbered;
    is_numbered.reserve(ruleset.reasons.size());
    for (const Reason& reason : ruleset.reasons) {
        is_numbered.push_back(is_numeric(reason.verb));
    }
    std::map<HandPair, const Reason*> cells;
    if (!ranges::contains(is_numbered, true)) {
        return cells;
    }
    for (const HandId a : ruleset.matchups.hands()) {
        for (const HandId b : ruleset.matchups.hands()) {
            if (cells.size() < most && (a != b || ruleset.slots.by_cell) &&
                is_decided(ruleset, a, b) &&
                is_numbered[ruleset.reason_by_slot[ruleset.slots(a, b)]]) {
                cells.emplace(is_told_backwards(ruleset, a, b) ? HandPair(b, a) : HandPair(a, b),
                              &reason_for(ruleset, a, b));
            }
        }
    }
    return cells;
}

/// "{a: {b: 3, c: 6}, b: {c: 1}}", of the cells that this kind of rule decided.
std::string as_rows(const Hands& hands, const std::map<HandPair, const Reason*>& cells,
                    RuleKind kind) {
    std::map<HandId, std::vector<std::string>> entries;
    for (const auto& [pair, reason] : cells) {
        if (reason->kind == kind) {
            entries[pair.first].push_back(yaml_scalar(hands[pair.second].name) + ": " +
                                          reason->verb);
        }
    }
    std::vector<std::string> rows;
    rows.reserve(entries.size());
    for (const auto& [hand, row] : entries) {
        rows.push_back(fmt::format("{}: {{{}}}", yaml_scalar(hands[hand].name), join(row, ", ")));
    }
    return printable('{' + join(rows, ", ") + '}');
}

}  // namespace

void warn_classic_reversed(const Subject& subject) {
    const Ruleset& ruleset = subject.ruleset;
    const std::vector<HandPair> cells = backward_cells(subject);
    if (cells.size() < 3) {
        warn_classic_changed(subject, cells);
        return;
    }
    const auto told = [&](std::size_t i) {
        return describe_pair(ruleset, cells[i].first, cells[i].second);
    };
    const Reason& reason = reason_for(ruleset, cells[0].first, cells[0].second);
    std::string help = reason.kind == RuleKind::cycle
                           ? "in a cycle each hand beats the next, so turn the list round"
                           : "in `beats` the winner comes first";
    if (ruleset.scoring == Scoring::chart) {
        help = "in a chart each number is what the row's hand gets";
    }
    Diagnostic& warning =
        warn(subject, Code::classic_reversed,
             {{told(0), place_of_cell(ruleset, cells[0].first, cells[0].second)}},
             fmt::format("the classic game is backwards: {}, {} and {}", told(0), told(1), told(2)),
             help);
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
    places.reserve(subject.resolved.idle_overrides.size());
    for (const Rule* rule : subject.resolved.idle_overrides) {
        places.push_back({"the rules already say this", subject.reporter.at(rule->keyword)});
    }
    if (!places.empty()) {
        warn(subject, Code::idle_override, places,
             count_of(places.size(), "override changes", "overrides change") + " no pair",
             "delete it, or turn it round: the winner comes first");
    }
}

void warn_idle_others(const Subject& subject) {
    std::vector<Note> places;
    for (const OthersUse& use : subject.resolved.others) {
        if (use.hands.empty()) {
            places.push_back({"no pair is left open for it", subject.reporter.at(use.span)});
        }
    }
    if (!places.empty()) {
        warn(subject, Code::idle_others, places, "`others` stands for no hand here",
             "delete it; a pair that is decided changes only under `overrides`");
    }
}

void warn_unused_tiers(const Subject& subject) {
    std::vector<Note> places;
    std::vector<std::string> names;
    for (const std::size_t unused : subject.resolved.unused_tiers) {
        const Tier& tier = whole_of(subject.ruleset).tiers[unused];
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

void warn_numbers_as_verbs(const Subject& subject) {
    constexpr std::size_t most = 7;
    auto cells = numbered_cells(subject.ruleset, most);
    if (cells.empty()) {
        return;
    }
    const bool has_more = cells.size() == most;
    const Reason& first = *cells.begin()->second;
    const std::string rows = as_rows(subject.ruleset.hands, cells, first.kind);
    warn(subject, Code::number_as_verb,
         {{"this pair has the verb " + backquoted(first.verb), first.place}},
         backquoted(first.verb) + " is read as a verb, and changes no points",
         "give what a win is worth under `points`, or a table of numbers as a `chart`")
        .details = {fmt::format("as points: points: {{{}: {}}}{}",
                                first.kind == RuleKind::draws ? "draw" : "win", rows,
                                has_more ? ", and so on" : ""),
                    fmt::format("as a chart, in place of the rules: chart: {}, with both hands' "
                                "numbers for every pair",
                                rows)};
}

void warn_uneven_rates(const Subject& subject) {
    constexpr Points half{Points::scale / 2};
    const Ruleset& ruleset = subject.ruleset;
    const auto& filler = subject.document.otherwise_number;
    if (ruleset.scoring != Scoring::chart || ruleset.seats().has_sides() || !ruleset.is_percent ||
        !filler || points_of(*filler) != half || subject.resolved.taint.covers_game()) {
        return;
    }
    for (const HandId a : ruleset.matchups.hands()) {
        for (const HandId b : ruleset.matchups.hands()) {
            const Points rate = ruleset.matchups.cell(a, b).points[0];
            if (rate != half && reason_for(ruleset, b, a).kind == RuleKind::otherwise &&
                ruleset.matchups.cell(b, a).points[0] == half) {
                const std::string first = printable(ruleset.hands[a].name);
                const std::string second = printable(ruleset.hands[b].name);
                warn(subject, Code::uneven_rates,
                     {{"this says nothing of " + second + "'s own rate",
                       place_of_cell(ruleset, a, b)}},
                     fmt::format("{0} has {2}% against {1}, but {1} gets 50% against {0}", first,
                                 second, to_string(Points{rate.millionths * 100})),
                     "give both hands' rates for each pair; `expect: [constant-sum]` lists those "
                     "that do not add up");
                return;
            }
        }
    }
}

void note_missing_labels(const Subject& subject) {
    const Hands& hands = subject.ruleset.hands;
    std::map<std::string, std::size_t> counts;
    for (const Hand& hand : hands.list) {
        for (const auto& [language, label] : hand.labels) {
            ++counts[language];
        }
    }
    std::erase_if(counts, [&](const auto& count) { return 2 * count.second <= hands.size(); });
    std::vector<HandId> unlabelled;
    std::vector<Note> places;
    for (const HandId hand : HandRange{hands.size()}) {
        std::vector<std::string> languages;
        for (const auto& [language, count] : counts) {
            if (!hands[hand].labels.contains(language)) {
                languages.push_back(backquoted(language));
            }
        }
        if (!languages.empty() && !is_allowed(subject, Code::missing_label, hand)) {
            unlabelled.push_back(hand);
            places.push_back({"no label in " + list_of(languages, "or"), hands[hand].place});
        }
    }
    if (!unlabelled.empty()) {
        warn(subject, Code::missing_label, places,
             fmt::format("{} {} a label that most hands have", list_hands(hands, unlabelled),
                         unlabelled.size() == 1 ? "lacks" : "lack"),
             "add it under the hand's `labels`, or players of that language see its name");
    }
}

}  // namespace janken
