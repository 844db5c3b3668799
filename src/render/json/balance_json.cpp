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

JsonValue entry_changes_json(const ChartAnswer& chart) {
    const std::vector<JsonValue> names(chart.names.begin(), chart.names.end());
    std::string text;
    JsonWriter writer(text);
    writer.open_array();
    for (const auto& [row, column, old, now] : chart.changes) {
        writer.open_object().key("hands").open_array();
        writer.value(names[index(row)]).value(names[index(column)]).close_array();
        writer.member("old", old).member("new", now).close_object();
    }
    writer.close_array();
    return JsonValue::raw(std::move(text));
}

void add_factors(JsonObject& json, const ChartAnswer& chart, Link link) {
    constexpr std::array<std::string_view, 3> methods{"odds", "multiply", "add"};
    const auto factors_json = [&](const SideFactors& side) {
        JsonObject factors;
        for (const auto& [hand, factor] : side.by_hand) {
            factors.add(chart.names[index(hand)], factor);
        }
        return factors;
    };
    json.add("method", methods.at(static_cast<std::size_t>(link)));
    if (chart.factors.size() == 1) {
        json.add("factors", factors_json(chart.factors[0]));
    } else {
        json.add("sides", json_array(chart.factors, [&](const SideFactors& side) {
                     return JsonObject{{"name", side.side}, {"factors", factors_json(side)}};
                 }));
    }
}

}  // namespace

JsonObject balance_json(const Balanced& balanced, bool with_text) {
    if (balanced.refusal) {
        return refusal_json(*balanced.refusal);
    }
    const std::optional<ChartAnswer>& chart = balanced.chart;
    JsonObject json{
        {"changes", chart ? entry_changes_json(*chart) : json_array(balanced.changes, change_json)},
        {"steps", chart && chart->link ? JsonValue() : balanced.steps},
        {"proved", balanced.proved}};
    if (chart && chart->link) {
        add_factors(json, *chart, *chart->link);
    }
    if (chart) {
        json.add("ignored", json_array(chart->compounds,
                                       [&](HandId hand) { return chart->names[index(hand)]; }));
    }
    json.add("ruleset", with_text ? balanced.text : JsonValue());
    return json;
}

}  // namespace janken
