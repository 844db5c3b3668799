#include "io/options.hpp"
#include "render/json/json.hpp"
#include "tools/phrases/sentences.hpp"

namespace janken {
namespace {

JsonObject refusal_json(const Refusal& refusal) {
    JsonArray places;
    for (const auto& [message, place] : refusal.notes) {
        if (place.source) {
            const Position position = position_of(*place.source, place.span.begin);
            places.add(JsonObject{{"file", place.source->name},
                                  {"line", position.line},
                                  {"column", position.column},
                                  {"message", message}});
        }
    }
    return {{"changes", nullptr},
            {"steps", nullptr},
            {"proved", refusal.proved},
            {"ruleset", nullptr},
            {"error", with_flags(refusal.cause)},
            {"places", places},
            {"help", with_flags(refusal.advice)}};
}

JsonObject change_json(const Change& change) {
    return {{"hands", JsonArray{change.hands.first, change.hands.second}},
            {"old", change.old ? result_word(*change.old) : JsonValue()},
            {"new", result_word(change.now)}};
}

}  // namespace

JsonObject balance_json(const Balanced& balanced, bool with_text) {
    if (balanced.refusal) {
        return refusal_json(*balanced.refusal);
    }
    return {{"changes", json_array(balanced.changes, change_json)},
            {"steps", balanced.steps},
            {"proved", balanced.proved},
            {"ruleset", with_text ? balanced.text : JsonValue()}};
}

}  // namespace janken
