#include "render/text/report_text.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "io/options.hpp"
#include "io/percentage.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "render/text/report_answers.hpp"
#include "render/text/report_numbers.hpp"
#include "render/text/report_page.hpp"
#include "render/view/table.hpp"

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
    const OpenMeetings& open;

    bool has_sides() const { return ruleset.seats().has_sides(); }
    bool is_chart() const { return ruleset.scoring == Scoring::chart; }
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

/// The mean of the points of `whose` seat, when a hand meets opponents in these shares. In a chart,
/// the first seat's points are the entries.
template <typename ShareOf>
double mean_points(const SeatView& view, HandId hand, Seat whose, ShareOf share_of) {
    double mean = 0;
    for (const HandId against : view.opposed()) {
        const PointPair points = view.cells().cell_for(view.seat, hand, against).points;
        mean += share_of(against) * to_double(points.at(whose == view.seat ? 0 : 1));
    }
    return mean;
}

std::string describe_draws(const SeatView& first, const GameReport& report) {
    if (report.decisive == true) {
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
    const bool is_even = solution.value.exact == "0";
    const Seat ahead = solution.value.exact.starts_with('-') ? Seat::second : Seat::first;
    if (const std::optional<Points> even = first.ruleset.even; even && first.is_chart()) {
        const std::string mark = emit::number_text(first.ruleset, *even);
        if (is_even) {
            return fmt::format("Even: best play averages {}.", mark);
        }
        return fmt::format(
            "Not even: best play averages {}, where {} is even, so {} is ahead.",
            average_text(first.ruleset, solution.points.value()[0].value, to_double(*even)), mark,
            first.side(ahead));
    }
    if (is_even) {
        return "Even: with best play, neither side gains on the other.";
    }
    return fmt::format("Not even: with best play, {} gains {} a round on {}.", first.side(ahead),
                       size_in_points(solution.value), first.side(other(ahead)));
}

/// The title, and which question the report answers.
void write_question(ReportPage& page, const SeatView& first) {
    const Ruleset& ruleset = first.ruleset;
    page.heading(fmt::format("{}: {}", printable(title_of(ruleset)),
                             count_of(ruleset.hands.size(), "hand")));
    if (const std::string_view description = trim(ruleset.description); !description.empty()) {
        page.paragraph(printable(replace_each(description, "\n", " ")));
    }
    if (first.has_sides()) {
        const bool has_multipliers = ruleset.even == whole_points(1) && !ruleset.is_percent;
        page.paragraph(
            fmt::format("This is about one {}, with the sides as given: {} ({}) against {} ({}).",
                        has_multipliers ? "hit" : "round", first.side(Seat::first),
                        count_of(first.hands().size(), "hand"), first.side(Seat::second),
                        count_of(first.opposed().size(), "hand")));
    }
    if (first.has_sides() && first.is_chart()) {
        page.paragraph(fmt::format("Both choose at once: {} wants a high entry, and {} a low one.",
                                   first.side(Seat::first), first.side(Seat::second)));
    } else if (first.cells().has_numbers()) {
        page.paragraph(
            "Each player is taken to play for the difference in points, so that what "
            "one gains the other loses.");
    }
}

void write_overview(ReportPage& page, const SeatView& first, const GameReport& report) {
    if (report.is_draft()) {
        page.paragraph(fmt::format(
            "This is a draft, with {} open. Dominance and best play need a finished game.",
            count_of(report.open.count, first.ruleset.seats().meeting_noun())));
        return;
    }
    if (first.has_sides()) {
        if (report.solution) {
            page.paragraph(describe_value(first, *report.solution));
        }
    } else if (first.cells().has_numbers()) {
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

/// Adds a column to the records, and returns its title: what is open, or else the hands' numbers.
std::optional<std::string> add_last_column(const SeatView& view, std::vector<ChartRow>& rows) {
    if (view.open.count > 0) {
        for (ChartRow& row : rows) {
            row.figures.push_back(
                with_commas(view.open.by_hand.at(index(view.seat))[index(row.hand)]));
        }
        return "open";
    }
    if (!view.cells().has_numbers()) {
        return std::nullopt;
    }
    const bool has_entries = view.has_sides() && view.is_chart();
    const auto equally = [&](HandId) { return 1 / static_cast<double>(view.opposed().size()); };
    const std::vector<PointTotal> gains = net_gains(view.cells(), view.seat);
    for (ChartRow& row : rows) {
        row.rank = static_cast<double>(gains[index(row.hand)].millionths);
        row.figures.push_back(
            has_entries
                ? average_text(view.ruleset, mean_points(view, row.hand, Seat::first, equally))
                : to_string(gains[index(row.hand)]));
    }
    return has_entries ? "mean entry" : "net points";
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
    std::vector<ChartRow> rows;
    for (const HandId hand : view.hands()) {
        const HandRecord& record = view.report.records[index(hand)];
        const std::size_t won = cells(record.wins);
        const std::size_t open = view.open.by_hand.at(index(view.seat))[index(hand)];
        const std::size_t lost = record.draws + open == 0 ? length - won : cells(record.losses);
        const std::size_t drawn =
            open == 0 ? length - won - lost : std::min(cells(record.draws), length - won - lost);
        rows.push_back(
            {.hand = hand,
             .rank = static_cast<double>(record.wins) - static_cast<double>(record.losses),
             .figures = {with_commas(record.wins), with_commas(record.draws),
                         with_commas(record.losses)},
             .bar = page.bar(Ink::green, "█", won) + page.bar(Ink::dim, "·", drawn) +
                    page.bar(Ink::red, "░", lost)});
    }
    std::vector<std::string> titles{"wins", "draws", "losses"};
    if (const auto title = add_last_column(view, rows)) {
        titles.push_back(*title);
    }
    page.heading(has_sides ? view.heading("Against the other side") : "Against the other hands");
    page.chart(titles, "█ wins  · draws  ░ losses", rows);
}

/// "a beats b, b beats c and c beats a", with the middle of a long one left out.
std::string describe_cycle(const Ruleset& ruleset, std::span<const HandId> cycle, bool whole) {
    constexpr std::size_t most_steps = 7;
    std::vector<std::string> steps;
    steps.reserve(cycle.size());
    for (std::size_t i = 0; i < cycle.size(); ++i) {
        steps.push_back(describe_pair(ruleset, cycle[i], cycle[(i + 1) % cycle.size()]));
    }
    if (whole || steps.size() <= most_steps) {
        return list_of(steps, "and", steps.size());
    }
    return fmt::format("{}, {}, and so on through {} until {}", steps[0], steps[1],
                       count_of(cycle.size(), "hand"), steps.back());
}

void write_cycles(ReportPage& page, const Ruleset& ruleset, const Cycles& report, bool is_draft) {
    page.heading(is_draft ? "Cycles so far" : "Cycles");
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
            describe_cycle(ruleset, group.example, page.shows_all()));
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
        exact = exact &&
                (page.shows_all() ? share.exact.size() <= longest_shown_fraction : is_short(share));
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
    if (solution.points && !view.is_chart()) {
        const Fraction& earned = solution.points->at(index(view.seat));
        page.paragraph(fmt::format("Against the other side's best play, that earns {} a round{}.",
                                   amount_of(earned),
                                   view.cells().has_numbers() ? "" : ", where a win is 1"));
    }
    write_uniqueness(page, equilibrium.unique, view.has_sides());
    if (equilibrium.never_played.empty()) {
        page.paragraph("Every hand is played.");
    }
}

/// What throwing a hand that is never played costs, in the game's own units.
std::string cost_of_playing(const SeatView& view, HandId hand) {
    const Solution& solution = *view.solution;
    if (!view.is_chart()) {
        const std::string loss =
            size_in_points(solution.seats.at(index(view.seat)).returns[index(hand)]);
        return view.has_sides()
                   ? fmt::format("Against best play it does worse than those shown by {} a round.",
                                 loss)
                   : fmt::format("Against best play it is down {} a round.", loss);
    }
    const Equilibrium& theirs = solution.seats.at(index(other(view.seat)));
    const auto share_of = [&](HandId against) { return theirs.shares[index(against)].value; };
    const double own = mean_points(view, hand, Seat::first, share_of);
    const double rival = solution.points ? (*solution.points)[0].value
                                         : mean_points(view, hand, Seat::second, share_of);
    return fmt::format("Against best play it averages {}, and {} {}.",
                       average_text(view.ruleset, own, rival),
                       view.has_sides() ? "a played hand" : "its opponent",
                       average_text(view.ruleset, rival, own));
}

std::string why_never_played(const ReportPage& page, const SeatView& view, HandId hand) {
    const Equilibrium& theirs = view.solution->seats.at(index(other(view.seat)));
    const std::string cost = cost_of_playing(view, hand);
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
    const auto some = [&](const std::vector<HandId>& hands) {
        return hands.empty() ? "none of them" : page.names(hands);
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

void write_open_meetings(ReportPage& page, const Ruleset& ruleset, const OpenMeetings& open) {
    constexpr std::size_t most_shown = 24;
    std::vector<std::string> pairs;
    for (const auto& [first, second] : open.listed) {
        if (page.shows_all() || pairs.size() < most_shown) {
            pairs.push_back(printable(fmt::format("{} against {}", ruleset.hands[first].name,
                                                  ruleset.hands[second].name)));
        }
    }
    if (pairs.size() < open.count) {
        pairs.push_back(fmt::format("and {} more", with_commas(open.count - pairs.size())));
    }
    page.heading("Open: " + count_of(open.count, ruleset.seats().meeting_noun()));
    page.paragraph(join(pairs, ", ") + '.');
}

}  // namespace

std::string render_report(const Ruleset& ruleset, const GameReport& report,
                          const ReportStyle& style) {
    ReportPage page(ruleset.hands, style);
    for (const Seat seat : ruleset.seats().distinct()) {
        const SeatView view{ruleset, seat, report.seats.at(index(seat)),
                            report.solution ? &*report.solution : nullptr, report.open};
        if (seat == Seat::first) {
            write_question(page, view);
            write_overview(page, view, report);
        }
        write_records(page, view);
        if (report.cycles) {
            write_cycles(page, ruleset, *report.cycles, report.is_draft());
        }
        if (!report.is_draft()) {
            write_dominance(page, view);
        }
        if (report.solution) {
            write_best_play(page, view, *report.solution);
            write_never_played(page, view);
        }
    }
    if (report.is_draft()) {
        write_open_meetings(page, ruleset, report.open);
    } else if (!report.solution) {
        page.heading("Best play");
        page.paragraph("Not worked out: " + why_not_solved(ruleset.matchups));
    }
    write_answers(page, ruleset, report);
    return page.text();
}

}  // namespace janken
