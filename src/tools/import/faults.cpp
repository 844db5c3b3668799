// What is wrong with the rules that a source states, at the source's own lines.

#include <fmt/format.h>

#include "janken/resolve/contradictions.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "tools/import/reading.hpp"

namespace janken::importer {
namespace {

std::string describe_statement(const Reading& reading, const Dispute& statement) {
    return fmt::format("here {} {} {}", printable(reading.name(statement.first)),
                       statement.draw ? "draws with" : "beats",
                       printable(reading.name(statement.second)));
}

void add_contradictions(const Reading& reading, Diagnostics& faults) {
    constexpr std::size_t most_shown = 20;
    std::size_t count = 0;
    for (const auto& conflict : reading.conflicts()) {
        const std::vector<Dispute>& statements = conflict.second;
        const std::string& first = reading.name(statements[0].first);
        const std::string& second = reading.name(statements[0].second);
        // The last diagnostic stands for all the rest.
        if (++count <= most_shown) {
            faults.push_back({.code = Code::contradiction,
                              .message = fmt::format("the results for {} and {} disagree",
                                                     backquoted(first), backquoted(second)),
                              .place = {reading.source, statements.back().span},
                              .label = describe_statement(reading, statements.back())});
            faults.back().help = count == 1 ? reading.sides_advice : "";
            for (const Dispute& earlier : std::span(statements).first(statements.size() - 1)) {
                faults.back().notes.push_back(
                    {describe_statement(reading, earlier), {reading.source, earlier.span}});
            }
        }
        add_pair(faults.back(), first, second);
    }
    if (count > most_shown) {
        faults.back().message +=
            fmt::format(", as do those for {}", count_of(count - most_shown, "more pair"));
        faults.back().details.push_back("in dispute: " + list_pairs(faults.back()));
    }
}

Diagnostic self_win_fault(const Reading& reading) {
    std::vector<std::string> names;
    for (const auto& self_win : reading.self_wins()) {
        names.push_back(backquoted(reading.name(self_win.first)));
    }
    return {.code = Code::beats_itself,
            .message = names.size() == 1
                           ? names[0] + " does not draw with itself"
                           : list_of(names, "and", 6) + " do not draw with themselves",
            .place = {reading.source, reading.self_wins().begin()->second},
            .label = "a hand against itself is always a draw",
            .help = reading.options.words.empty()
                        ? reading.sides_advice
                        : "if one number stands for both a loss and a draw, use --larger-wins"};
}

/// A misspelt name is a hand of its own, which meets few others, and never the one that was meant.
void suggest_misspelling(const Reading& reading, HandId loneliest, Diagnostic& gap) {
    std::vector<std::string> strangers;
    for (const HandId other : reading.hands()) {
        if (other != loneliest && !reading.claims().decides(loneliest, other)) {
            strangers.push_back(reading.name(other));
        }
    }
    const Snippet& name = reading.names()[index(loneliest)];
    if (const auto meant = near_miss(name.text, strangers)) {
        gap.notes.push_back({fmt::format("{} and {} were read as two hands; are they one?",
                                         backquoted(name.text), backquoted(strangers[*meant])),
                             {reading.source, name.span}});
    }
}

std::optional<Diagnostic> gap_fault(const Reading& reading) {
    Diagnostic gap{.code = Code::gap};
    std::vector<std::size_t> gaps_of(reading.names().size());
    const bool has_sides = reading.options.has_sides();
    const std::vector<HandId> rows = reading.hands_of(Seat::first);
    for (const HandId b : reading.hands_of(Seat::second)) {
        for (const HandId a : std::span(rows).first(has_sides ? rows.size() : index(b))) {
            if (a != b && !reading.claims().decides(a, b)) {
                add_pair(gap, reading.name(a), reading.name(b));
                ++gaps_of[index(a)];
                ++gaps_of[index(b)];
            }
        }
    }
    if (gap.pair_count == 0) {
        return std::nullopt;
    }
    const auto blank = ranges::find_if(reading.blanks, [&](const auto& cell) {
        const auto [a, b] = cell.first;
        return a != b && !reading.claims().decides(a, b);
    });
    const bool has_blank = blank != reading.blanks.end();
    const auto most = ranges::max_element(gaps_of);
    const HandId loneliest = hand_id(static_cast<std::size_t>(most - gaps_of.begin()));
    gap.message = count_of(gap.pair_count, "pair is", "pairs are") + " undecided";
    gap.place = {reading.source,
                 has_blank ? blank->second : reading.names()[index(loneliest)].span};
    gap.label = has_blank ? "no result can be read from this"
                          : fmt::format("it has no result against {}", count_of(*most, "hand"));
    gap.details.push_back("undecided: " + list_pairs(gap));
    if (has_sides) {
        gap.help =
            "decide them in the source; if an empty cell is a draw, end --words with a comma";
        return gap;
    }
    gap.help = "decide them in the source; if they draw, add `otherwise: draw` to the ruleset";
    suggest_misspelling(reading, loneliest, gap);
    return gap;
}

}  // namespace

Diagnostics find_faults(const Reading& reading) {
    Diagnostics faults;
    add_contradictions(reading, faults);
    if (!reading.self_wins().empty()) {
        faults.push_back(self_win_fault(reading));
    }
    if (const auto gap = gap_fault(reading)) {
        faults.push_back(*gap);
    }
    return faults;
}

}  // namespace janken::importer
