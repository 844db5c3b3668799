#include "render/json/json.hpp"
#include "render/view/table.hpp"

namespace janken {
namespace {

JsonValue data_json(const Data& data) {
    if (data.kind == Data::Kind::empty) {
        return nullptr;
    }
    if (data.kind == Data::Kind::text) {
        return data.text;
    }
    if (data.kind == Data::Kind::list) {
        return json_array(data.items, data_json);
    }
    JsonObject json;
    for (std::size_t i = 0; i < data.items.size(); ++i) {
        json.add(data.keys[i], data_json(data.items[i]));
    }
    return json;
}

JsonObject hand_json(const Hand& hand) {
    JsonObject json{{"name", hand.name},
                    {"code", hand.code},
                    {"aliases", hand.aliases},
                    {"labels", hand.labels},
                    {"data", data_json(hand.data)}};
    if (is_compound(hand)) {
        json.add("parts", hand.parts);
    }
    return json;
}

/// Each language has only the keys that the file gives it.
JsonObject translations_json(const Ruleset& ruleset) {
    JsonObject json;
    for (const auto& [language, translation] : ruleset.translations) {
        JsonObject texts;
        const auto add = [&](std::string_view key, const auto& value) {
            if (!value.empty()) {
                texts.add(key, value);
            }
        };
        add("name", translation.name);
        add("description", translation.description);
        add("verbs", translation.verbs);
        add("sides", translation.sides);
        json.add(language, texts);
    }
    return json;
}

JsonValue sides_json(const Ruleset& ruleset) {
    if (!ruleset.seats().has_sides()) {
        return nullptr;
    }
    return json_array(both_seats, [&](Seat seat) {
        return JsonObject{{"name", ruleset.seats().name(seat)},
                          {"hands", names_of(ruleset.hands, ruleset.matchups.hands_of(seat))}};
    });
}

JsonObject verb_json(const Ruleset& ruleset, const emit::Saying& saying) {
    const auto& [hands, cell, as] = saying;
    JsonObject json{{"hands", names_of(ruleset.hands, std::array{hands.first, hands.second})},
                    {"verb", reason_for(ruleset, cell.first, cell.second).verb}};
    if (as) {
        json.add("as", ruleset.seats().name(*as));
    }
    return json;
}

/// A row and a column for every hand. A cell that does not exist, or is undecided, is null.
template <class Convert>
void write_square(JsonWriter& json, const emit::Table& table, const Convert& convert) {
    const Matchups& matchups = table.ruleset.matchups;
    json.open_array();
    for (const HandId first : matchups.hands()) {
        json.array(matchups.hands(), [&](HandId second) {
            const bool is_known = matchups.can_meet(first, second) &&
                                  table.mark(first, second) != emit::Mark::undecided;
            return is_known ? std::optional(convert(matchups.cell(first, second))) : std::nullopt;
        });
    }
    json.close_array();
}

void write_undecided(JsonWriter& json, const emit::Table& table) {
    const Hands& hands = table.ruleset.hands;
    json.open_array();
    for (const auto [first, second] : table.ruleset.meetings()) {
        if (table.mark(first, second) == emit::Mark::undecided) {
            json.open_array().value(hands[first].name).value(hands[second].name).close_array();
        }
    }
    json.close_array();
}

}  // namespace

std::string write_game_json(const View& view) {
    const Ruleset& ruleset = view.ruleset;
    const emit::Table table = emit::table_as_filed(ruleset, Language::english);
    std::string text;
    JsonWriter json(text);
    json.open_object()
        .member("name", title_of(ruleset))
        .member("description", ruleset.description)
        .member("translations", translations_json(ruleset));
    json.key("hands").array(ruleset.hands.list, hand_json);
    json.member("sides", sides_json(ruleset));
    json.key("verbs").array(emit::sayings_of(table),
                            [&](const emit::Saying& saying) { return verb_json(ruleset, saying); });
    write_square(json.key("results"), table,
                 [](const Cell& cell) { return static_cast<int>(cell.result); });
    if (table.has_numbers()) {
        write_square(json.key("points"), table, [](const Cell& cell) { return cell.points; });
    } else {
        json.member("points", nullptr);
    }
    write_undecided(json.key("undecided"), table);
    json.close_object().end_line();
    return text;
}

JsonObject builtin_json(const std::string& name, const Ruleset& ruleset) {
    constexpr std::array scorings{"plain", "points", "chart"};
    return {{"name", name},
            {"title", ruleset.name},
            {"description", ruleset.description},
            {"hands", names_of(ruleset.hands)},
            {"sides", sides_json(ruleset)},
            {"scoring", scorings.at(static_cast<std::size_t>(ruleset.scoring))}};
}

}  // namespace janken
