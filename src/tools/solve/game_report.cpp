#include "tools/solve/game_report.hpp"

#include "janken/analysis/cycles.hpp"

namespace janken {
namespace {

Cycles cycles_of(const Relation& relation) {
    Cycles cycles{.three_cycles = count_three_cycles(relation)};
    for (const std::vector<HandId>& hands : cycle_groups(relation)) {
        if (hands.size() > 1) {
            cycles.cyclic = hands.size() == relation.size();
            cycles.groups.push_back({hands, shortest_cycle(relation, hands)});
        }
    }
    return cycles;
}

SeatReport seat_report(const Matchups& matchups, Seat seat) {
    return {hand_records(matchups, seat), dominated_hands(matchups, seat),
            twin_groups(matchups, seat)};
}

void add_draft_findings(const Ruleset& ruleset, GameReport& report) {
    if (has_decided_draw(ruleset)) {
        report.decisive = false;
    }
    for (const Seat seat : ruleset.seats().distinct()) {
        std::vector<HandRecord> records = hand_records(ruleset.matchups, seat);
        for (const HandId hand : ruleset.matchups.hands_of(seat)) {
            records[index(hand)].draws -= report.open.by_hand.at(index(seat))[index(hand)];
        }
        report.seats.push_back({.records = std::move(records)});
    }
}

}  // namespace

GameReport game_report(const Ruleset& ruleset, const Progress& progress) {
    const Matchups& matchups = ruleset.matchups;
    const bool has_sides = matchups.seats().has_sides();
    GameReport report{.open = open_meetings(ruleset)};
    if (!has_sides) {
        progress("finding cycles", 0);
        report.cycles = cycles_of(relation_of(ruleset));
    }
    if (report.is_draft()) {
        add_draft_findings(ruleset, report);
        return report;
    }
    report.decisive = is_decisive(matchups);
    if (!has_sides) {
        report.balanced = is_balanced(matchups);
    }
    progress("comparing hands", 0);
    for (const Seat seat : matchups.seats().distinct()) {
        report.seats.push_back(seat_report(matchups, seat));
    }
    report.solution = solve_game(ruleset, progress);
    return report;
}

}  // namespace janken
