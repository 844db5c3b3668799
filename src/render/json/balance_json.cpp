#include "render/json/balance_json.hpp"

#include "io/json.hpp"
#include "tools/phrases/sentences.hpp"

namespace janken {
namespace {

Json refusal_json(const Refusal& refusal) {
    Json places = Json::array();
    for (const auto& [message, place] : refusal.notes) {
        if (place.source) {
            const Position position = position_of(*place.source, place.span.begin);
            places.push_back({{"file", place.source->name},
                              {"line", position.line},
                              {"column", position.column},
                              {"message", message}});
        }
    }
    return {{"changes", nullptr},  {"steps", nullptr},         {"proved", refusal.proved},
            {"ruleset", nullptr},  {"error", refusal.message}, {"places", std::move(places)},
            {"help", refusal.help}};
}

}  // namespace

std::string balance_json(const Balanced& balanced, bool with_text) {
    if (balanced.refusal) {
        return json_line(refusal_json(*balanced.refusal));
    }
    Json changes = Json::array();
    for (const Change& change : balanced.changes) {
        Json& entry = changes.emplace_back();
        entry["hands"] = Json::array({change.hands.first, change.hands.second});
        entry["old"] = change.old ? Json(result_word(*change.old)) : Json();
        entry["new"] = result_word(change.now);
    }
    Json json;
    json["changes"] = std::move(changes);
    json["steps"] = balanced.steps;
    json["proved"] = balanced.proved;
    json["ruleset"] = with_text ? Json(balanced.text) : Json();
    return json_line(json);
}

}  // namespace janken
