#include "render/json/report_json.hpp"

namespace janken {
namespace {

/// What is said of one list of hands: the game's, or with sides each side's.
void add_seat(const Ruleset& ruleset, const GameReport& report, Seat seat, Json& json) {
    const Hands& hands = ruleset.hands;
    const SeatReport& own = report.seats.at(index(seat));
    json["equilibrium"] = nullptr;
    json["never_played"] = nullptr;
    json["records"] = Json::object();
    json["dominated"] = Json::array();
    json["twins"] = Json::array();
    for (const HandId hand : ruleset.matchups.hands_of(seat)) {
        const HandRecord& record = own.records[index(hand)];
        json["records"][hands[hand].name] = {
            {"wins", record.wins}, {"losses", record.losses}, {"draws", record.draws}};
    }
    if (report.solution) {
        const Equilibrium& equilibrium = report.solution->seats.at(index(seat));
        for (const HandId hand : ruleset.matchups.hands_of(seat)) {
            json["equilibrium"][hands[hand].name] = equilibrium.shares[index(hand)].exact;
        }
        json["never_played"] = names_of(hands, equilibrium.never_played);
    }
    for (const Dominance& found : own.dominated) {
        json["dominated"].push_back(
            {{"hand", hands[found.hand].name}, {"by", hands[found.by].name}});
    }
    for (const std::vector<HandId>& twins : own.twins) {
        json["twins"].push_back(names_of(hands, twins));
    }
}

void add_cycles(const Hands& hands, const Cycles& cycles, Json& json) {
    json["cyclic"] = cycles.cyclic;
    json["acyclic"] = cycles.groups.empty();
    json["three_cycles"] = cycles.three_cycles;
    json["cycles"] = Json::array();
    for (const CycleGroup& group : cycles.groups) {
        json["cycles"].push_back(
            {{"hands", names_of(hands, group.hands)}, {"example", names_of(hands, group.example)}});
    }
}

void add_sides(const Ruleset& ruleset, const GameReport& report, Json& json) {
    const std::optional<Solution>& solution = report.solution;
    json["value"] = solution ? Json(solution->value.exact) : Json();
    for (const Seat seat : both_seats) {
        Json side{{"name", ruleset.sides[index(seat)].name}};
        add_seat(ruleset, report, seat, side);
        side["points"] =
            solution && solution->points ? Json(solution->points->at(index(seat)).exact) : Json();
        json["sides"].push_back(std::move(side));
    }
}

}  // namespace

Json report_json(const Ruleset& ruleset, const GameReport& report) {
    Json json;
    for (const char* key :
         {"balanced", "decisive", "cyclic", "acyclic", "three_cycles", "equilibrium", "unique",
          "never_played", "records", "cycles", "dominated", "twins"}) {
        json[key] = nullptr;
    }
    json["decisive"] = report.decisive;
    if (report.balanced.has_value()) {
        json["balanced"] = *report.balanced;
    }
    if (report.cycles) {
        add_cycles(ruleset.hands, *report.cycles, json);
    }
    if (const auto unique = report.solution ? report.solution->seats[0].unique : std::nullopt) {
        json["unique"] = *unique;
    }
    if (ruleset.sides.empty()) {
        add_seat(ruleset, report, Seat::first, json);
    } else {
        add_sides(ruleset, report, json);
    }
    if (ruleset.matchups.has_numbers()) {
        json["payoff"] = "difference in points";
    }
    if (report.draw_chance) {
        json["players"] = report.draw_chance->players;
        json["draw_chance"] = report.draw_chance->chance;
        json["draw_chance_exact"] = report.draw_chance->samples == 0;
    }
    return json;
}

}  // namespace janken
