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

}  // namespace

GameReport game_report(const Ruleset& ruleset, const Progress& progress) {
    const Matchups& matchups = ruleset.matchups;
    GameReport report{.decisive = is_decisive(matchups)};
    if (!matchups.seats().has_sides()) {
        progress("finding cycles", 0);
        report.balanced = is_balanced(matchups);
        report.cycles = cycles_of(relation_of(ruleset));
    }
    progress("comparing hands", 0);
    for (const Seat seat : matchups.seats().distinct()) {
        report.seats.push_back(seat_report(matchups, seat));
    }
    report.solution = solve_game(ruleset, progress);
    return report;
}

}  // namespace janken
