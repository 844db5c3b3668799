#include "render/json/json.hpp"
#include "tools/phrases/sentences.hpp"

namespace janken {
namespace {

JsonValue side_changes_json(const Comparison& compared) {
    return json_array(compared.difference.sides, [&](const SideChange& change) {
        const auto name_in = [&](const Ruleset& game) {
            return game.seats().has_sides() ? game.seats().side_name(change.seat) : JsonValue();
        };
        return JsonObject{{"player", index(change.seat) + 1},
                          {"old", name_in(compared.old_game)},
                          {"new", name_in(compared.new_game)},
                          {"added", names_of(compared.new_game.hands, change.joined)},
                          {"removed", names_of(compared.new_game.hands, change.left)}};
    });
}

void write_spellings(JsonWriter& json, const Comparison& compared) {
    const Difference& found = compared.difference;
    const Hands& old_hands = compared.old_game.hands;
    const Hands& hands = compared.new_game.hands;
    json.key("renamed").array(found.renamed, [&](HandId hand) {
        return JsonObject{{"old", old_hands[found.old(hand)].name}, {"new", hands[hand].name}};
    });
    json.member("moved", names_of(hands, found.moved));
    json.key("codes").array(found.recoded, [&](HandId hand) {
        return JsonObject{{"hand", hands[hand].name},
                          {"old", old_hands[found.old(hand)].code},
                          {"new", hands[hand].code}};
    });
    json.key("spellings").array(found.lost, [&](const LostSpelling& lost) {
        return JsonObject{{"spelling", lost.spelling},
                          {"old", old_hands[lost.old_hand].name},
                          {"new", lost.now ? hands[*lost.now].name : JsonValue()}};
    });
}

void write_changed_cell(JsonWriter& json, const Comparison& compared, HandId first, HandId second) {
    const Difference& found = compared.difference;
    const Hands& hands = compared.new_game.hands;
    const Cell before = compared.old_game.matchups.cell(found.old(first), found.old(second));
    const Cell now = compared.new_game.matchups.cell(first, second);
    json.open_object();
    json.key("hands").open_array().value(hands[first].name).value(hands[second].name).close_array();
    json.member("old", result_word(before.result)).member("new", result_word(now.result));
    if (compared.has_numbers()) {
        json.member("old_points", before.points).member("new_points", now.points);
    }
    json.close_object();
}

}  // namespace

void write_difference_json(const Comparison& compared, const Sink& sink) {
    const Difference& found = compared.difference;
    std::string text;
    JsonWriter json(text);
    json.open_object()
        .member("same", compared.same)
        .member("added", names_of(compared.new_game.hands, found.added))
        .member("removed", names_of(compared.old_game.hands, found.removed));
    if (compared.has_sides()) {
        json.member("sides", side_changes_json(compared));
    }
    if (found.has_other_even) {
        json.member("even",
                    JsonObject{{"old", compared.old_game.even}, {"new", compared.new_game.even}});
    }
    if (compared.strict) {
        write_spellings(json, compared);
    }
    json.key("changed").open_array();
    for (const auto& [first, second] : found.changed) {
        write_changed_cell(json, compared, first, second);
        drain_if_full(text, sink);
    }
    json.close_array().close_object().end_line();
    sink(text);
}

}  // namespace janken
