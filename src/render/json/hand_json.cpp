#include "render/json/json.hpp"
#include "render/view/opponents.hpp"

namespace janken {
namespace {

JsonObject opponents_json(const Ruleset& ruleset, Seat seat, HandId hand) {
    JsonObject json;
    JsonObject entries;
    for (const Opponents& group : opponents_of(ruleset, seat, hand)) {
        if (group.is_decided || !group.hands.empty()) {
            json.add(group.key, names_of(ruleset.hands, group.hands));
        }
        for (const HandId opposed : group.hands) {
            if (group.is_decided && ruleset.scoring == Scoring::chart) {
                const PointPair points = ruleset.matchups.cell_for(seat, hand, opposed).points;
                entries.add(ruleset.hands[opposed].name, points.at(index(seat)));
            }
        }
    }
    if (ruleset.scoring == Scoring::chart) {
        json.add("entries", entries);
    }
    return json;
}

}  // namespace

JsonObject hand_results_json(const Ruleset& ruleset, HandId hand) {
    JsonObject json{{"hand", ruleset.hands[hand].name}};
    const Seats& seats = ruleset.seats();
    if (!seats.has_sides()) {
        return json.merge(opponents_json(ruleset, Seat::first, hand));
    }
    JsonArray sides;
    for (const Seat seat : both_seats) {
        if (seats.may_play(seat, hand)) {
            sides.add(JsonObject{{"name", seats.side_name(seat)}}.merge(
                opponents_json(ruleset, seat, hand)));
        }
    }
    return json.add("sides", sides);
}

}  // namespace janken
