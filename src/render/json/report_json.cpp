#include "render/json/json.hpp"

namespace janken {
namespace {

/// The members that describe one seat's hands. Each is null until it is set.
struct SeatJson {
    JsonValue equilibrium;
    JsonValue never_played;
    JsonValue records;
    JsonValue dominated;
    JsonValue twins;
};

SeatJson seat_json(const Ruleset& ruleset, const GameReport& report, Seat seat) {
    const Hands& hands = ruleset.hands;
    const SeatReport& own = report.seats.at(index(seat));
    const auto by_hand = [&](const auto& convert) {
        JsonObject json;
        for (const HandId hand : ruleset.matchups.hands_of(seat)) {
            json.add(hands[hand].name, convert(index(hand)));
        }
        return json;
    };
    SeatJson json;
    if (report.solution) {
        const Equilibrium& mix = report.solution->seats.at(index(seat));
        json.equilibrium = by_hand([&](std::size_t hand) { return mix.shares[hand].exact; });
        json.never_played = names_of(hands, mix.never_played);
    }
    json.records = by_hand([&](std::size_t hand) {
        const HandRecord& record = own.records[hand];
        JsonObject counts{
            {"wins", record.wins}, {"losses", record.losses}, {"draws", record.draws}};
        if (report.is_draft()) {
            counts.add("open", report.open.by_hand.at(index(seat))[hand]);
        }
        return counts;
    });
    if (report.is_draft()) {
        return json;
    }
    json.dominated = json_array(own.dominated, [&](const Dominance& found) {
        return JsonObject{{"hand", hands[found.hand].name}, {"by", hands[found.by].name}};
    });
    json.twins = json_array(own.twins, [&](const auto& twins) { return names_of(hands, twins); });
    return json;
}

JsonObject side_report_json(const Ruleset& ruleset, const GameReport& report, Seat seat) {
    const SeatJson own = seat_json(ruleset, report, seat);
    const std::optional<Solution>& solution = report.solution;
    return {{"name", ruleset.seats().name(seat)},
            {"equilibrium", own.equilibrium},
            {"never_played", own.never_played},
            {"records", own.records},
            {"dominated", own.dominated},
            {"twins", own.twins},
            {"points",
             solution && solution->points ? solution->points->at(index(seat)).exact : JsonValue()}};
}

JsonValue cycle_groups_json(const Hands& hands, const Cycles& cycles) {
    return json_array(cycles.groups, [&](const CycleGroup& group) {
        return JsonObject{{"hands", names_of(hands, group.hands)},
                          {"example", names_of(hands, group.example)}};
    });
}

/// A finding that more wins could overturn is null in a draft.
JsonValue if_final(const GameReport& report, bool finding, bool could_change) {
    return report.is_draft() && could_change ? JsonValue() : JsonValue(finding);
}

void add_answers(JsonObject& json, const Hands& hands, const GameReport& report) {
    if (const std::optional<CycleList>& list = report.cycle_list) {
        const auto names = [&](const auto& cycle) { return names_of(hands, cycle); };
        json.add("cycle_list", json_array(list->cycles, names))
            .add("cycle_list_complete", list->is_complete);
    }
    if (const std::optional<Cover>& cover = report.cover) {
        json.add("cover", JsonObject{{"hands", names_of(hands, cover->hands)},
                                     {"covered", cover->covered},
                                     {"missed", names_of(hands, cover->missed)},
                                     {"proved", cover->proved}});
    }
    if (report.against) {
        json.add(
            "against", json_array(*report.against, [&](const HandValue& found) {
                return JsonObject{{"hand", hands[found.hand].name}, {"value", found.value.exact}};
            }));
    }
    if (const std::optional<DrawChance>& draws = report.draw_chance) {
        json.add("players", draws->players)
            .add("draw_chance", draws->chance)
            .add("draw_chance_exact", draws->samples == 0);
    }
}

}  // namespace

JsonObject report_json(const Ruleset& ruleset, const GameReport& report) {
    const bool has_sides = ruleset.seats().has_sides();
    const SeatJson shared = has_sides ? SeatJson() : seat_json(ruleset, report, Seat::first);
    const std::optional<Cycles>& cycles = report.cycles;
    const std::optional<Solution>& solution = report.solution;
    JsonObject json{
        {"balanced", report.balanced},
        {"decisive", report.decisive},
        {"cyclic", cycles ? if_final(report, cycles->cyclic, !cycles->cyclic) : JsonValue()},
        {"acyclic",
         cycles ? if_final(report, cycles->groups.empty(), cycles->groups.empty()) : JsonValue()},
        {"three_cycles", cycles ? cycles->three_cycles : JsonValue()},
        {"equilibrium", shared.equilibrium},
        {"unique", solution ? solution->seats[0].unique : JsonValue()},
        {"never_played", shared.never_played},
        {"records", shared.records},
        {"cycles", cycles ? cycle_groups_json(ruleset.hands, *cycles) : JsonValue()},
        {"dominated", shared.dominated},
        {"twins", shared.twins}};
    if (has_sides) {
        json.add("value", solution ? solution->value.exact : JsonValue());
        json.add("sides", json_array(both_seats, [&](Seat seat) {
                     return side_report_json(ruleset, report, seat);
                 }));
    }
    if (ruleset.matchups.has_numbers()) {
        json.add("payoff", "difference in points");
    }
    if (report.is_draft()) {
        const auto pair_json = [&](HandPair pair) {
            return JsonArray{ruleset.hands[pair.first].name, ruleset.hands[pair.second].name};
        };
        json.add("open_pairs", json_array(report.open.listed, pair_json))
            .add("open_count", report.open.count);
    }
    add_answers(json, ruleset.hands, report);
    return json;
}

}  // namespace janken
