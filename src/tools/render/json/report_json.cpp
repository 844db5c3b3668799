#include "tools/render/json/report_json.hpp"

namespace janken {

Json report_json(const Ruleset& ruleset, const GameReport& report) {
    const Hands& hands = ruleset.hands;
    Json json{{"balanced", report.balanced},
              {"decisive", report.decisive},
              {"cyclic", report.cyclic},
              {"acyclic", report.groups.empty()},
              {"three_cycles", report.three_cycles},
              {"equilibrium", nullptr},
              {"unique", nullptr},
              {"never_played", nullptr},
              {"records", Json::object()},
              {"cycles", Json::array()},
              {"dominated", Json::array()},
              {"twins", Json::array()}};
    for (const HandId hand : relation_of(ruleset).hands()) {
        const HandRecord& record = report.records[index(hand)];
        json["records"][hands[hand].name] = {
            {"wins", record.wins}, {"losses", record.losses}, {"draws", record.draws}};
        if (report.equilibrium) {
            json["equilibrium"][hands[hand].name] = report.equilibrium->shares[index(hand)].exact;
        }
    }
    if (report.equilibrium) {
        json["never_played"] = names_of(hands, report.equilibrium->never_played);
        if (report.equilibrium->unique.has_value()) {
            json["unique"] = *report.equilibrium->unique;
        }
    }
    for (const CycleGroup& group : report.groups) {
        json["cycles"].push_back(
            {{"hands", names_of(hands, group.hands)}, {"example", names_of(hands, group.example)}});
    }
    for (const Dominance& found : report.dominated) {
        json["dominated"].push_back(
            {{"hand", hands[found.hand].name}, {"by", hands[found.by].name}});
    }
    for (const std::vector<HandId>& twins : report.twins) {
        json["twins"].push_back(names_of(hands, twins));
    }
    return json;
}

}  // namespace janken
