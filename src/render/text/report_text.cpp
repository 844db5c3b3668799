#include "render/text/report_text.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "io/options.hpp"
#include "io/percentage.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "render/text/report_page.hpp"

namespace janken {
namespace {

constexpr std::size_t report_bar_cells = 24;
constexpr std::size_t longest_shown_fraction = 21;

/// One seat's hands, and its part of the report. A game without sides has only the first seat.
struct SeatView {
    const Ruleset& ruleset;
    Seat seat;
    const SeatReport& report;
    const Solution* solution;

    bool has_sides() const { return ruleset.seats().has_sides(); }
    const Matchups& cells() const { return ruleset.matchups; }
    const std::vector<HandId>& hands() const { return cells().hands_of(seat); }
    const std::vector<HandId>& opposed() const { return cells().hands_of(other(seat)); }
    Points lead(HandId own, HandId against) const {
        return advantage(cells().cell_for(seat, own, against));
    }

    std::string name(HandId hand) const { return printable(ruleset.hands[hand].name); }
    std::string side(Seat of) const { return printable(ruleset.seats().name(of)); }

    /// "Dominance", or with sides "Dominance: attacker".
    std::string heading(const std::string& title) const {
        return has_sides() ? fmt::format("{}: {}", title, side(seat)) : title;
    }
};

/// "1/7", or if that is long, "about 0.143".
std::string amount_of(const Fraction& amount) {
    constexpr std::size_t longest_amount = 9;
    return amount.exact.size() <= longest_amount ? amount.exact
                                                 : fmt::format("about {:.3g}", amount.value);
}

/// An amount without its sign: "1/3 of a point", "a whole point" or "5/2 points".
std::string size_in_points(const Fraction& amount) {
    const Fraction size{amount.exact.substr(amount.exact.starts_with('-') ? 1 : 0),
                        std::abs(amount.value)};
    if (size.exact == "1") {
        return "a whole point";
    }
    if (size.value < 1) {
        return size.exact.size() < 8 ? size.exact + " of a point"
                                     : fmt::format("about {:.2g} of a point", size.value);
    }
    return amount_of(size) + " points";
}

std::string describe_draws(const SeatView& first, const GameReport& report) {
    if (report.decisive) {
        return "Decisive: different hands never draw.";
    }
    std::size_t draws = 0;
    for (const HandRecord& record : first.report.records) {
        draws += record.draws;
    }
    const Seats& seats = first.ruleset.seats();
    draws /= seats.has_sides() ? 1U : 2U;  // Without sides, both hands record a pair's draw.
    return fmt::format("Not decisive: {} of {} {}.", with_commas(draws),
                       count_of(seats.contest_count(), seats.meeting_noun()),
                       draws == 1 ? "draws" : "draw");
}

std::string describe_value(const SeatView& first, const Solution& solution) {
    if (solution.value.exact == "0") {
        return "Even: with best play, neither side gains on the other.";
    }
    const Seat ahead = solution.value.exact.starts_with('-') ? Seat::second : Seat::first;
    return fmt::format("Not even: with best play, {} gains {} a round on {}.", first.side(ahead),
                       size_in_points(solution.value), first.side(other(ahead)));
}

void write_overview(ReportPage& page, const SeatView& first, const GameReport& report) {
    const Matchups& cells = first.cells();
    page.heading(
        fmt::format("{}: {}", printable(title_of(first.ruleset)), count_of(cells.size(), "hand")));
    if (first.has_sides()) {
        page.paragraph(fmt::format("Sides: {}, with {}, against {}, with {}.",
                                   first.side(Seat::first), count_of(first.hands().size(), "hand"),
                                   first.side(Seat::second), with_commas(first.opposed().size())));
    }
    if (cells.has_numbers()) {
        page.paragraph(
            "Each player is taken to play for the difference in points, so that what "
            "one gains the other loses.");
    }
    if (first.has_sides()) {
        if (report.solution) {
            page.paragraph(describe_value(first, *report.solution));
        }
    } else if (cells.has_numbers()) {
        page.paragraph(report.balanced == true
                           ? "Balanced: every hand gains as many points as it gives away."
                           : "Not balanced: some hands gain more points than they give away.");
    } else {
        page.paragraph(report.balanced == true
                           ? "Balanced: every hand wins as often as it loses."
                           : "Not balanced: some hands win more often than they lose.");
    }
    page.paragraph(describe_draws(first, report));
}

void write_records(ReportPage& page, const SeatView& view) {
    const bool has_sides = view.has_sides();
    const std::size_t others = view.opposed().size() - (has_sides ? 0 : 1);
    // In a small game every opponent gets the same whole number of cells.
    const std::size_t length =
        others > report_bar_cells ? report_bar_cells : report_bar_cells / others * others;
    const auto cells = [&](std::size_t count) {
        return (2 * count * length + others - 1) / (2 * others);
    };
    const std::vector<PointTotal> gains =
        view.cells().has_numbers() ? net_gains(view.cells(), view.seat) : std::vector<PointTotal>{};
    std::vector<ChartRow> rows;
    for (const HandId hand : view.hands()) {
        const HandRecord& record = view.report.records[index(hand)];
        const std::size_t won = cells(record.wins);
        const std::size_t lost = record.draws == 0 ? length - won : cells(record.losses);
        rows.push_back(
            {.hand = hand,
             .rank = static_cast<double>(record.wins) - static_cast<double>(record.losses),
             .figures = {with_commas(record.wins), with_commas(record.draws),
                         with_commas(record.losses)},
             .bar = page.bar(Ink::green, "█", won) + page.bar(Ink::dim, "·", length - won - lost) +
                    page.bar(Ink::red, "░", lost)});
        if (!gains.empty()) {
            rows.back().rank = static_cast<double>(gains[index(hand)].millionths);
            rows.back().figures.push_back(to_string(gains[index(hand)]));
        }
    }
    std::vector<std::string> titles{"wins", "draws", "losses"};
    if (!gains.empty()) {
        titles.emplace_back("net points");
    }
    page.heading(has_sides ? view.heading("Against the other side") : "Against the other hands");
    page.chart(titles, "█ wins  · draws  ░ losses", rows);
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

void write_cycles(ReportPage& page, const Ruleset& ruleset, const Cycles& report, bool whole) {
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
    for (const HandId hand : ruleset.matchups.hands()) {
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

std::string describe_dominance(const ReportPage& page, const SeatView& view, Dominance found) {
    const std::string start =
        fmt::format("{} is dominated by {}", view.name(found.hand), view.name(found.by));
    const Matchups& cells = view.cells();
    if (cells.is_plain() && cells.result(found.by, found.hand) == Outcome::win) {
        return start + ", which beats it, and does at least as well against all the rest.";
    }
    std::vector<HandId> better = view.opposed();
    std::erase_if(better, [&](HandId against) {
        return view.lead(found.by, against) == view.lead(found.hand, against);
    });
    if (better.size() == view.opposed().size()) {
        return start + ", which does better against every hand.";
    }
    return fmt::format("{}, which does better against {}, and as well against all the rest.", start,
                       page.names(better));
}

void write_dominance(ReportPage& page, const SeatView& view) {
    const SeatReport& report = view.report;
    page.heading(view.heading("Dominance"));
    if (report.dominated.empty()) {
        page.paragraph("None: no hand is simply a worse version of another.");
    }
    page.items(report.dominated.size(),
               [&](std::size_t i) { return describe_dominance(page, view, report.dominated[i]); });
    page.items(report.twins.size(), [&](std::size_t i) {
        return fmt::format("{} are twins: they fare alike against every hand.",
                           page.names(report.twins[i]));
    });
}

void write_shares(ReportPage& page, const SeatView& view, const Equilibrium& equilibrium) {
    double largest = 0;
    bool exact = true;
    for (const Fraction& share : equilibrium.shares) {
        largest = std::max(largest, share.value);
        exact = exact && share.exact.size() <= longest_shown_fraction;
    }
    std::vector<ChartRow> rows;
    for (const HandId hand : view.hands()) {
        const Fraction& share = equilibrium.shares[index(hand)];
        if (share.exact == "0") {
            continue;
        }
        const auto cells = std::lround(share.value / largest * double{report_bar_cells});
        rows.push_back({.hand = hand,
                        .rank = share.value,
                        .figures = {percentage(share.value)},
                        .bar = page.bar(Ink::cyan, "█", static_cast<std::size_t>(cells))});
        if (exact) {
            rows.back().figures.push_back(share.exact);
        }
    }
    if (exact) {
        page.chart({"share", "exactly"}, "", rows);
    } else {
        page.chart({"share"}, "", rows);
        page.paragraph(
            fmt::format("The exact fractions are long; {} has them.", as_flag({"format", "json"})));
    }
}

std::string why_not_solved(const Matchups& cells) {
    if (cells.is_plain()) {
        return fmt::format(
            "a game that is not balanced is solved up to {} hands, and this one has {}. The exact "
            "fractions take too long to find beyond that.",
            most_solved_hands, with_commas(cells.size()));
    }
    std::size_t size = 0;
    for (const Seat seat : cells.seats().distinct()) {
        size += cells.hands_of(seat).size();
    }
    const bool is_past_all = size > most_guessed_hands;
    return fmt::format("a game {} is solved up to {} hands, and this one has {}{}.",
                       is_past_all ? "with sides or numbers" : "whose shares are this delicate",
                       with_commas(is_past_all ? most_guessed_hands : most_unguessed_hands),
                       with_commas(size),
                       cells.seats().has_sides() ? ", counting each side's" : "");
}

void write_uniqueness(ReportPage& page, std::optional<bool> unique, bool has_sides) {
    if (!unique.has_value()) {
        page.paragraph("The game is too large to tell whether this equilibrium is unique.");
    } else if (*unique) {
        page.paragraph("This equilibrium is unique: any other mix can be exploited.");
    } else {
        page.paragraph(fmt::format(
            "This equilibrium is not unique: other mixes{} are as safe. It uses every hand that "
            "any of them uses.",
            has_sides ? ", for one side or both," : ""));
    }
}

void write_best_play(ReportPage& page, const SeatView& view, const Solution& solution) {
    const Equilibrium& equilibrium = solution.seats.at(index(view.seat));
    page.heading(view.heading("Best play"));
    page.paragraph(fmt::format("Throw the hands at random in these shares, and {}.",
                               solution.points ? "the other side cannot exploit you"
                                               : "nobody can beat you in the long run"));
    write_shares(page, view, equilibrium);
    if (solution.points) {
        const Fraction& earned = solution.points->at(index(view.seat));
        page.paragraph(
            fmt::format("Against the other side's best play, that earns {} a round{}.",
                        view.ruleset.is_percent ? percentage(earned.value) : amount_of(earned),
                        view.cells().has_numbers() ? "" : ", where a win is 1"));
    }
    write_uniqueness(page, equilibrium.unique, view.has_sides());
    if (equilibrium.never_played.empty()) {
        page.paragraph("Every hand is played.");
    }
}

std::string why_never_played(const ReportPage& page, const SeatView& view, HandId hand) {
    const Equilibrium& theirs = view.solution->seats.at(index(other(view.seat)));
    const std::string loss =
        size_in_points(view.solution->seats.at(index(view.seat)).returns[index(hand)]);
    const std::string cost =
        view.has_sides()
            ? fmt::format("Against best play it does worse than those shown by {} a round.", loss)
            : fmt::format("Against best play it is down {} a round.", loss);
    for (const Dominance found : view.report.dominated) {
        if (found.hand == hand) {
            return fmt::format("{}: it is dominated by {}. {}", view.name(hand),
                               view.name(found.by), cost);
        }
    }
    std::vector<HandId> beaten;
    std::vector<HandId> beating;
    for (const HandId against : view.opposed()) {
        const Points lead = view.lead(hand, against);
        if (theirs.shares[index(against)].exact != "0" && lead != Points{}) {
            (lead > Points{} ? beaten : beating).push_back(against);
        }
    }
    // More than four hands are given as their total share, since a count of them could mislead.
    const auto some = [&](const std::vector<HandId>& hands) -> std::string {
        if (hands.empty()) {
            return "none";
        }
        if (std::max(beaten.size(), beating.size()) <= 4) {
            return page.names(hands);
        }
        double share = 0;
        for (const HandId against : hands) {
            share += theirs.shares[index(against)].value;
        }
        return percentage(share);
    };
    const bool by_points = view.ruleset.scoring == Scoring::points;
    return fmt::format("{}: of the hands that are played, it {} {}, and {} {}. {}", view.name(hand),
                       by_points ? "gives points away to" : "loses to", some(beating),
                       by_points ? "gains on" : "beats", some(beaten), cost);
}

void write_never_played(ReportPage& page, const SeatView& view) {
    const std::vector<HandId>& unplayed = view.solution->seats.at(index(view.seat)).never_played;
    if (!unplayed.empty()) {
        page.heading(fmt::format("Never played{}: {}",
                                 view.has_sides() ? " by " + view.side(view.seat) : "",
                                 count_of(unplayed.size(), "hand")));
        page.items(unplayed.size(),
                   [&](std::size_t i) { return why_never_played(page, view, unplayed[i]); });
    }
}

void write_draw_chance(ReportPage& page, const DrawChance& found) {
    page.heading(fmt::format("With {} players", with_commas(found.players)));
    // A chance of 1 may be rounded or estimated, so the report never says 100%.
    const std::string share = found.chance > 0.9995 ? "over 99.9%" : percentage(found.chance);
    page.paragraph(
        fmt::format("If each throws every hand equally often, {} of the throws are draws.{}", share,
                    found.samples == 0 ? ""
                                       : fmt::format(" That is an estimate, from {} random throws.",
                                                     with_commas(found.samples))));
}

}  // namespace

std::string render_report(const Ruleset& ruleset, const GameReport& report,
                          const ReportStyle& style) {
    ReportPage page(ruleset.hands, style);
    for (const Seat seat : ruleset.seats().distinct()) {
        const SeatView view{ruleset, seat, report.seats.at(index(seat)),
                            report.solution ? &*report.solution : nullptr};
        if (seat == Seat::first) {
            write_overview(page, view, report);
        }
        write_records(page, view);
        if (report.cycles) {
            write_cycles(page, ruleset, *report.cycles, style.every_hand);
        }
        write_dominance(page, view);
        if (report.solution) {
            write_best_play(page, view, *report.solution);
            write_never_played(page, view);
        }
    }
    if (!report.solution) {
        page.heading("Best play");
        page.paragraph("Not worked out: " + why_not_solved(ruleset.matchups));
    }
    if (report.draw_chance) {
        write_draw_chance(page, *report.draw_chance);
    }
    return page.text();
}

}  // namespace janken
