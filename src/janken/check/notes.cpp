#include "janken/check/notes.hpp"

#include <cctype>
#include <map>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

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

void note_numbers_as_verbs(const Subject& subject) {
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

void note_uneven_rates(const Subject& subject) {
    constexpr Points half{Points::scale / 2};
    const Ruleset& ruleset = subject.ruleset;
    const auto& filler = subject.document.otherwise_number;
    if (ruleset.scoring != Scoring::chart || !ruleset.sides.empty() || !ruleset.is_percent ||
        !filler || filler->value != half || subject.resolved.doubts.any) {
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
                       reason_for(ruleset, a, b).place}},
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
