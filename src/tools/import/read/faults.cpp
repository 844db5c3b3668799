// What is wrong with the rules that a source states, at the source's own lines.

#include <fmt/format.h>

#include "janken/resolve/cells/contradictions.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "tools/import/read/claims.hpp"

namespace janken::importer {
namespace {

std::string describe_statement(const Claims& claims, const Dispute& statement) {
    return fmt::format("here {} {} {}", printable(claims.name(statement.first)),
                       statement.draw ? "draws with" : "beats",
                       printable(claims.name(statement.second)));
}

void add_contradictions(const Claims& claims, Diagnostics& faults) {
    constexpr std::size_t most_shown = 20;
    std::size_t count = 0;
    for (const auto& conflict : claims.conflicts()) {
        const std::vector<Dispute>& statements = conflict.second;
        const std::string& first = claims.name(statements[0].first);
        const std::string& second = claims.name(statements[0].second);
        // The last diagnostic stands for all the rest.
        if (++count <= most_shown) {
            faults.push_back({.code = Code::contradiction,
                              .message = fmt::format("the results for {} and {} disagree",
                                                     backquoted(first), backquoted(second)),
                              .place = {claims.source, statements.back().span},
                              .label = describe_statement(claims, statements.back())});
            for (const Dispute& earlier : std::span(statements).first(statements.size() - 1)) {
                faults.back().notes.push_back(
                    {describe_statement(claims, earlier), {claims.source, earlier.span}});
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

Diagnostic self_win_fault(const Claims& claims) {
    std::vector<std::string> names;
    for (const auto& self_win : claims.self_wins()) {
        names.push_back(backquoted(claims.name(self_win.first)));
    }
    return {.code = Code::beats_itself,
            .message = names.size() == 1
                           ? names[0] + " does not draw with itself"
                           : list_of(names, "and", 6) + " do not draw with themselves",
            .place = {claims.source, claims.self_wins().begin()->second},
            .label = "a hand against itself is always a draw"};
}

std::optional<Diagnostic> gap_fault(const Claims& claims) {
    Diagnostic gap{.code = Code::gap};
    std::vector<std::size_t> gaps_of(claims.names().size());
    const bool has_sides = claims.options.has_sides();
    const std::vector<HandId> rows = claims.hands_of(Seat::first);
    for (const HandId b : claims.hands_of(Seat::second)) {
        for (const HandId a : std::span(rows).first(has_sides ? rows.size() : index(b))) {
            if (a != b && !claims.results().decides(a, b)) {
                add_pair(gap, claims.name(a), claims.name(b));
                ++gaps_of[index(a)];
                ++gaps_of[index(b)];
            }
        }
    }
    if (gap.pair_count == 0) {
        return std::nullopt;
    }
    const auto blank = ranges::find_if(claims.blanks, [&](const auto& cell) {
        const auto [a, b] = cell.first;
        return a != b && !claims.results().decides(a, b);
    });
    const bool has_blank = blank != claims.blanks.end();
    const auto most = ranges::max_element(gaps_of);
    const HandId loneliest = hand_id(static_cast<std::size_t>(most - gaps_of.begin()));
    gap.message = count_of(gap.pair_count, "pair is", "pairs are") + " undecided";
    gap.place = {claims.source, has_blank ? blank->second : claims.names()[index(loneliest)].span};
    gap.label = has_blank ? "no result can be read from this"
                          : fmt::format("it has no result against {}", count_of(*most, "hand"));
    gap.details.push_back("undecided: " + list_pairs(gap));
    gap.help = "decide them in the source";
    if (!has_sides && !claims.options.makes_chart()) {
        gap.help += "; if they draw, add `otherwise: draw` to the ruleset";
    }
    if (const auto meant = has_sides ? std::nullopt : claims.misspelling_of(loneliest)) {
        gap.notes.push_back(
            {fmt::format("{} and {} were read as two hands; are they one?",
                         backquoted(claims.name(loneliest)), backquoted(claims.name(*meant))),
             {claims.source, claims.names()[index(loneliest)].span}});
    }
    return gap;
}

}  // namespace

Diagnostics find_faults(const Claims& claims) {
    Diagnostics faults;
    add_contradictions(claims, faults);
    if (!claims.self_wins().empty()) {
        faults.push_back(self_win_fault(claims));
    }
    if (const auto gap = gap_fault(claims)) {
        faults.push_back(*gap);
    }
    return faults;
}

}  // namespace janken::importer
