#include "tools/render/text/report_text.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "tools/render/text/report_page.hpp"

namespace janken {
namespace {

constexpr std::size_t report_bar_cells = 24;
constexpr std::size_t longest_shown_fraction = 21;

std::string reported_name(const Ruleset& ruleset, HandId hand) {
    return printable(ruleset.hands[hand].name);
}

void write_overview(ReportPage& page, const Ruleset& ruleset, const GameReport& report) {
    const std::size_t size = ruleset.hands.size();
    page.heading(fmt::format("{}: {}", printable(title_of(ruleset)), count_of(size, "hand")));
    page.paragraph(report.balanced ? "Balanced: every hand wins as often as it loses."
                                   : "Not balanced: some hands win more often than they lose.");
    std::size_t draws = 0;
    for (const HandRecord& record : report.records) {
        draws += record.draws;
    }
    page.paragraph(report.decisive
                       ? "Decisive: different hands never draw."
                       : fmt::format("Not decisive: {} of {} {}.", with_commas(draws / 2),
                                     count_of(pair_count(size), "pair"),
                                     draws == 2 ? "draws" : "draw"));
}

void write_records(ReportPage& page, const Relation& relation, const GameReport& report) {
    const std::size_t others = relation.size() - 1;
    // In a small game every opponent gets the same whole number of cells.
    const std::size_t length =
        others > report_bar_cells ? report_bar_cells : report_bar_cells / others * others;
    const auto cells = [&](std::size_t count) {
        return (2 * count * length + others - 1) / (2 * others);
    };
    std::vector<ChartRow> rows;
    for (const HandId hand : relation.hands()) {
        const HandRecord& record = report.records[index(hand)];
        const std::size_t won = cells(record.wins);
        const std::size_t lost = record.draws == 0 ? length - won : cells(record.losses);
        rows.push_back(
            {.hand = hand,
             .rank = static_cast<double>(record.wins) - static_cast<double>(record.losses),
             .figures = {with_commas(record.wins), with_commas(record.draws),
                         with_commas(record.losses)},
             .bar = page.bar(Ink::green, "█", won) + page.bar(Ink::dim, "·", length - won - lost) +
                    page.bar(Ink::red, "░", lost)});
    }
    page.heading("Against the other hands");
    page.chart({"wins", "draws", "losses"}, "█ wins  · draws  ░ losses", rows);
}

/// "a beats b, b beats c and c beats a", with the middle of a long one left out.
std::string describe_cycle(const Ruleset& ruleset, std::span<const HandId> cycle, bool whole) {
    constexpr std::size_t most_steps = 7;
    std::vector<std::string> steps;
    for (std::size_t i = 0; i < cycle.size(); ++i) {
        steps.push_back(describe_pair(ruleset, cycle[i], cycle[(i + 1) % cycle.size()]));
    }
    if (whole || steps.size() <= most_steps) {
        return list_of(steps, "and", steps.size());
    }
    return fmt::format("{}, {}, and so on through {} until {}", steps[0], steps[1],
                       count_of(cycle.size(), "hand"), steps.back());
}

void write_cycles(ReportPage& page, const Ruleset& ruleset, const GameReport& report, bool whole) {
    page.heading("Cycles");
    if (report.groups.empty()) {
        page.paragraph("None: no chain of wins returns to its start.");
        return;
    }
    page.items(report.groups.size(), [&](std::size_t i) {
        const CycleGroup& group = report.groups[i];
        return fmt::format(
            "{} For example, {}.",
            report.cyclic ? "A chain of wins leads from every hand to every other."
                          : fmt::format("Chains of wins run round {}.", page.names(group.hands)),
            describe_cycle(ruleset, group.example, whole));
    });
    const std::uint64_t size = ruleset.hands.size();
    std::vector<bool> cycles(size);
    for (const CycleGroup& group : report.groups) {
        for (const HandId hand : group.hands) {
            cycles[index(hand)] = true;
        }
    }
    std::vector<HandId> outside;
    for (const HandId hand : relation_of(ruleset).hands()) {
        if (!cycles[index(hand)]) {
            outside.push_back(hand);
        }
    }
    if (!outside.empty()) {
        page.paragraph(fmt::format("On no cycle: {}.", page.names(outside)));
    }
    page.paragraph(fmt::format("Three-cycles: {}, out of {} of three hands.",
                               with_commas(report.three_cycles),
                               count_of(size * (size - 1) * (size - 2) / 6, "set")));
}

std::string describe_dominance(const ReportPage& page, const Ruleset& ruleset, Dominance found) {
    const std::string start =
        fmt::format("{} is dominated by {}", reported_name(ruleset, found.hand),
                    reported_name(ruleset, found.by));
    if (relation_of(ruleset).beats(found.by, found.hand)) {
        return start + ", which beats it, and does at least as well against all the rest.";
    }
    std::vector<HandId> better;
    for (const HandId other : relation_of(ruleset).hands()) {
        if (relation_of(ruleset)(found.by, other) != relation_of(ruleset)(found.hand, other)) {
            better.push_back(other);
        }
    }
    return fmt::format("{}, which does better against {}, and as well against all the rest.", start,
                       page.names(better));
}

void write_dominance(ReportPage& page, const Ruleset& ruleset, const GameReport& report) {
    page.heading("Dominance");
    if (report.dominated.empty()) {
        page.paragraph("None: no hand is simply a worse version of another.");
    }
    page.items(report.dominated.size(), [&](std::size_t i) {
        return describe_dominance(page, ruleset, report.dominated[i]);
    });
    page.items(report.twins.size(), [&](std::size_t i) {
        return fmt::format("{} are twins: they fare alike against every hand.",
                           page.names(report.twins[i]));
    });
}

/// With three figures where it is small, so that a rare hand does not look like an unplayed one.
std::string percentage_of(double share) {
    return share >= 0.001 ? fmt::format("{:.1f}%", share * 100)
                          : fmt::format("{:.3g}%", share * 100);
}

void write_shares(ReportPage& page, const Relation& relation, const Equilibrium& equilibrium) {
    double largest = 0;
    bool exact = true;
    for (const Fraction& share : equilibrium.shares) {
        largest = std::max(largest, share.value);
        exact = exact && share.exact.size() <= longest_shown_fraction;
    }
    std::vector<ChartRow> rows;
    for (const HandId hand : relation.hands()) {
        const Fraction& share = equilibrium.shares[index(hand)];
        if (share.exact == "0") {
            continue;
        }
        const auto cells = std::lround(share.value / largest * double{report_bar_cells});
        rows.push_back({.hand = hand,
                        .rank = share.value,
                        .figures = {percentage_of(share.value)},
                        .bar = page.bar(Ink::cyan, "█", static_cast<std::size_t>(cells))});
        if (exact) {
            rows.back().figures.push_back(share.exact);
        }
    }
    if (exact) {
        page.chart({"share", "exactly"}, "", rows);
    } else {
        page.chart({"share"}, "", rows);
        page.paragraph("The exact fractions are long; --format json has them.");
    }
}

void write_best_play(ReportPage& page, const Relation& relation, const GameReport& report) {
    page.heading("Best play");
    if (!report.equilibrium) {
        page.paragraph(fmt::format(
            "Not worked out: a game that is not balanced is solved up to {} hands, and this one "
            "has {}. The exact fractions take too long to find beyond that.",
            most_solved_hands, with_commas(relation.size())));
        return;
    }
    const Equilibrium& equilibrium = *report.equilibrium;
    page.paragraph(
        "Throw the hands at random in these shares, and nobody can beat you in the long run.");
    write_shares(page, relation, equilibrium);
    if (!equilibrium.unique.has_value()) {
        page.paragraph("The game is too large to tell whether this equilibrium is unique.");
    } else if (*equilibrium.unique) {
        page.paragraph("This equilibrium is unique: any other mix can be exploited.");
    } else {
        page.paragraph(
            "This equilibrium is not unique: other mixes are as safe. It uses every hand that any "
            "of them uses.");
    }
    if (equilibrium.never_played.empty()) {
        page.paragraph("Every hand is played.");
    }
}

std::string why_never_played(const ReportPage& page, const Ruleset& ruleset,
                             const GameReport& report, HandId hand) {
    const Equilibrium& equilibrium = *report.equilibrium;
    const std::string name = reported_name(ruleset, hand);
    const auto dominance = std::find_if(report.dominated.begin(), report.dominated.end(),
                                        [&](Dominance found) { return found.hand == hand; });
    const Fraction& gain = equilibrium.returns[index(hand)];
    const std::string cost =
        fmt::format("Against best play it is down {} a round.",
                    gain.exact == "-1"       ? "a whole point"
                    : gain.exact.size() <= 8 ? gain.exact.substr(1) + " of a point"
                                             : fmt::format("about {:.2g} of a point", -gain.value));
    if (dominance != report.dominated.end()) {
        return fmt::format("{}: it is dominated by {}. {}", name,
                           reported_name(ruleset, dominance->by), cost);
    }
    std::vector<HandId> beaten;
    std::vector<HandId> beating;
    for (const HandId other : relation_of(ruleset).hands()) {
        if (equilibrium.shares[index(other)].exact != "0" &&
            relation_of(ruleset)(hand, other) != Outcome::draw) {
            (relation_of(ruleset).beats(hand, other) ? beaten : beating).push_back(other);
        }
    }
    // Many hands are told by their weight, since a count could seem to say the opposite.
    const auto some = [&](const std::vector<HandId>& hands) {
        if (std::max(beaten.size(), beating.size()) <= 4) {
            return page.names(hands);
        }
        double share = 0;
        for (const HandId other : hands) {
            share += equilibrium.shares[index(other)].value;
        }
        return percentage_of(share);
    };
    return fmt::format("{}: of the hands that are played, it loses to {}, and beats {}. {}", name,
                       some(beating), beaten.empty() ? "none" : some(beaten), cost);
}

}  // namespace

std::string render_report(const Ruleset& ruleset, const GameReport& report,
                          const ReportStyle& style) {
    ReportPage page(ruleset.hands, style);
    write_overview(page, ruleset, report);
    write_records(page, relation_of(ruleset), report);
    write_cycles(page, ruleset, report, style.every_hand);
    write_dominance(page, ruleset, report);
    write_best_play(page, relation_of(ruleset), report);
    if (report.equilibrium && !report.equilibrium->never_played.empty()) {
        const std::vector<HandId>& unplayed = report.equilibrium->never_played;
        page.heading(fmt::format("Never played: {}", count_of(unplayed.size(), "hand")));
        page.items(unplayed.size(), [&](std::size_t i) {
            return why_never_played(page, ruleset, report, unplayed[i]);
        });
    }
    return page.text();
}

}  // namespace janken
