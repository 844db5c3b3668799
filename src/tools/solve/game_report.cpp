#include "tools/solve/game_report.hpp"

#include "janken/analysis/cycles.hpp"

namespace janken {

GameReport game_report(const Relation& relation, const Progress& progress) {
    GameReport report{.records = hand_records(relation),
                      .balanced = is_balanced(relation),
                      .decisive = is_decisive(relation)};
    progress("finding cycles", 0);
    for (const std::vector<HandId>& hands : cycle_groups(relation)) {
        if (hands.size() > 1) {
            report.cyclic = hands.size() == relation.size();
            report.groups.push_back({hands, shortest_cycle(relation, hands)});
        }
    }
    report.three_cycles = count_three_cycles(relation);
    progress("comparing hands", 0);
    report.dominated = dominated_hands(relation);
    report.twins = twin_groups(relation);
    report.equilibrium = find_equilibrium(relation, progress);
    return report;
}

}  // namespace janken
