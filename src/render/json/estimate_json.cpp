#include "render/json/estimate_json.hpp"

#include <cmath>

namespace janken {
namespace {

/// Later digits would be noise.
double six_places(double number) {
    return std::round(number * 1e6) / 1e6;
}

JsonValue games_json(double count) {
    return count == std::floor(count) ? JsonValue(static_cast<std::uint64_t>(count))
                                      : JsonValue(count);
}

JsonValue range_json(const estimate::Ranged& ranged) {
    return JsonArray{six_places(ranged.low), six_places(ranged.high)};
}

JsonObject rated_record_json(const estimate::Record& record, const estimate::Ranged& rate) {
    return {{"wins", games_json(record.wins)},
            {"losses", games_json(record.losses)},
            {"draws", games_json(record.draws)},
            {"rate", six_places(rate.value)},
            {"range", range_json(rate)}};
}

}  // namespace

JsonObject estimate_json(const estimate::Estimate& found) {
    const estimate::Results& results = found.results;
    const auto name_of = [&](std::size_t hand) { return results.name(hand); };
    const auto standing_json = [&](std::size_t hand) {
        const auto& [record, rate, play] = found.standings[hand];
        return JsonObject{{"name", name_of(hand)}}
            .merge(rated_record_json(record, rate))
            .add("share", play ? six_places(play->share.value) : JsonValue())
            .add("share_range", play ? range_json(play->share) : JsonValue())
            .add("played", play ? six_places(play->played) : JsonValue());
    };
    const auto cycle_json = [&](const estimate::Cycle& cycle) {
        return JsonObject{{"hands", json_array(cycle.hands, name_of)}, {"chance", cycle.chance}};
    };
    JsonArray pairs;
    for (std::size_t a = 0; a < results.size(); ++a) {
        for (std::size_t b = a + 1; b < results.size(); ++b) {
            pairs.add(JsonObject{{"hands", JsonArray{name_of(a), name_of(b)}}}.merge(
                rated_record_json(results.records(a, b), found.rates(a, b))));
        }
    }
    constexpr std::array verdicts{"unknown", "slight", "present"};
    const estimate::LeftOut& out = results.left_out;
    return {{"games", games_json(results.games())},
            {"left_out", JsonObject{{"byes", out.byes},
                                    {"same_hand", out.same_hand},
                                    {"filtered", out.filtered},
                                    {"skipped", out.skipped},
                                    {"bad", out.bad}}},
            {"groups", results.groups()},
            {"hands", json_array(found.ranking(), standing_json)},
            {"pairs", pairs},
            {"counters", verdicts.at(static_cast<std::size_t>(found.counters))},
            {"cycle_count", found.cycle_count},
            {"cycles", json_array(found.cycles, cycle_json)},
            {"strength_spread", six_places(found.strength_spread)},
            {"counter_spread", six_places(found.counter_spread.value)}};
}

}  // namespace janken
