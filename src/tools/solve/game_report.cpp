#include "tools/solve/game_report.hpp"

#include "janken/analysis/cycles.hpp"

namespace janken {

Survey survey_of(const Relation& relation, const Progress& progress) {
    Survey survey{.records = hand_records(relation),
                  .balanced = is_balanced(relation),
                  .decisive = is_decisive(relation)};
    progress("finding cycles", 0);
    for (const std::vector<HandId>& hands : cycle_groups(relation)) {
        if (hands.size() > 1) {
            survey.cyclic = hands.size() == relation.size();
            survey.groups.push_back({hands, shortest_cycle(relation, hands)});
        }
    }
    survey.three_cycles = count_three_cycles(relation);
    progress("comparing hands", 0);
    survey.dominated = dominated_hands(relation);
    survey.twins = twin_groups(relation);
    survey.equilibrium = find_equilibrium(relation, progress);
    return survey;
}

}  // namespace janken
