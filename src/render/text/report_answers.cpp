#include "render/text/report_answers.hpp"

#include <fmt/format.h>

#include "io/percentage.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "render/text/report_numbers.hpp"

namespace janken {
namespace {

/// "rock beats scissors (line 3)", or with the file's name if the win is inherited.
std::string describe_win_at_line(const Ruleset& ruleset, HandId winner, HandId loser) {
    const Place place = place_of_cell(ruleset, winner, loser);
    return fmt::format(
        "{} ({}{})", describe_pair(ruleset, winner, loser),
        place.source == ruleset.source ? "line " : printable(place.source->name) + ':',
        line_of(*place.source, place.span.begin));
}

void write_cycle_list(ReportPage& page, const Ruleset& ruleset, const CycleList& list) {
    constexpr std::size_t most_shown = 24;
    const std::size_t count = list.cycles.size();
    page.heading(fmt::format("Cycles of up to {} hands: {}{}", with_commas(list.longest),
                             list.is_complete ? "" : "at least ", with_commas(count)));
    const auto describe_listed = [&](std::size_t i) {
        const std::vector<HandId>& cycle = list.cycles[i];
        std::vector<std::string> wins;
        wins.reserve(cycle.size());
        for (std::size_t step = 0; step < cycle.size(); ++step) {
            wins.push_back(
                describe_win_at_line(ruleset, cycle[step], cycle[(step + 1) % cycle.size()]));
        }
        return join(wins, ", ");
    };
    page.items(count, describe_listed, most_shown);
    if (!list.is_complete) {
        page.paragraph(count == CycleBounds{}.cycles
                           ? "There are more, but a list stops at this many."
                           : "The search stopped at its limit of work, so there may be more.");
    }
}

void write_cover(ReportPage& page, const Ruleset& ruleset, const Cover& cover) {
    const std::size_t count = cover.hands.size();
    page.heading("Best cover with " + count_of(count, "hand"));
    page.paragraph(fmt::format(
        "{} {} {} of the {}.", list_hands(ruleset.hands, cover.hands, count),
        count == 1 ? "beats" : "beat", with_commas(cover.covered),
        count_of(cover.covered + cover.missed.size(), "hand") +
            (ruleset.seats().has_sides() ? " of " + printable(ruleset.seats().name(Seat::second))
                                         : "")));
    if (!cover.missed.empty()) {
        constexpr std::size_t most_shown = 24;
        page.paragraph(fmt::format("Missed: {}.", page.names(cover.missed, most_shown)));
    }
    page.paragraph(
        cover.proved ? "No other choice beats more."
                     : "The search stopped at its limit of work, so another choice may beat more.");
}

void write_against(ReportPage& page, const Ruleset& ruleset, const std::vector<HandValue>& values) {
    std::vector<ChartRow> rows;
    rows.reserve(values.size());
    for (const auto& [hand, value] : values) {
        rows.push_back(
            {.hand = hand, .rank = value.value, .figures = {average_text(ruleset, value.value)}});
    }
    page.heading("Against the field");
    page.chart({ruleset.scoring == Scoring::chart ? "mean entry" : "net points a round"}, "", rows);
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

void write_answers(ReportPage& page, const Ruleset& ruleset, const GameReport& report) {
    if (report.cycle_list) {
        write_cycle_list(page, ruleset, *report.cycle_list);
    }
    if (report.cover) {
        write_cover(page, ruleset, *report.cover);
    }
    if (report.against) {
        write_against(page, ruleset, *report.against);
    }
    if (report.draw_chance) {
        write_draw_chance(page, *report.draw_chance);
    }
}

}  // namespace janken
