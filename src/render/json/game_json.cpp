#include "render/json/game_json.hpp"

#include "io/json.hpp"
#include "janken/text/quote.hpp"
#include "render/view/table.hpp"

namespace janken {
namespace {

Json data_json(const Data& data) {
    if (data.kind == Data::Kind::empty || data.kind == Data::Kind::text) {
        return data.kind == Data::Kind::text ? Json(data.text) : Json();
    }
    Json json = data.kind == Data::Kind::map ? Json::object() : Json::array();
    for (std::size_t i = 0; i < data.items.size(); ++i) {
        (json.is_object() ? json[data.keys[i]] : json[i]) = data_json(data.items[i]);
    }
    return json;
}

Json declared_hands_json(const Hands& hands) {
    Json json = Json::array();
    for (const Hand& hand : hands.list) {
        json.push_back({{"name", hand.name},
                        {"code", hand.code ? Json(*hand.code) : Json()},
                        {"aliases", hand.aliases},
                        {"labels", hand.labels},
                        {"data", data_json(hand.data)}});
    }
    return json;
}

/// With the keys that the file gives.
Json translations_json(const Ruleset& ruleset) {
    Json json = Json::object();
    for (const auto& [language, translation] : ruleset.translations) {
        Json& texts = json[language] = Json::object();
        const auto add = [&](const char* key, const auto& value) {
            if (!value.empty()) {
                texts[key] = value;
            }
        };
        add("name", translation.name);
        add("description", translation.description);
        add("verbs", translation.verbs);
        add("sides", translation.sides);
    }
    return json;
}

Json declared_sides_json(const Ruleset& ruleset) {
    Json json;
    for (std::size_t i = 0; i < ruleset.sides.size(); ++i) {
        json.push_back(
            {{"name", ruleset.sides[i].name},
             {"hands", names_of(ruleset.hands, ruleset.matchups.hands_of(both_seats.at(i)))}});
    }
    return json;
}

Json verbs_json(const emit::Table& table) {
    const Ruleset& ruleset = table.ruleset;
    Json json = Json::array();
    for (const auto& [hands, cell, as] : emit::sayings_of(table)) {
        json.push_back({{"hands", names_of(ruleset.hands, std::array{hands.first, hands.second})},
                        {"verb", reason_for(ruleset, cell.first, cell.second).verb}});
        if (as) {
            json.back()["as"] = ruleset.sides[index(*as)].name;
        }
    }
    return json;
}

// The lists of cells are written straight out, since as `Json` they could take gigabytes.

void append_square(std::string& text, const emit::Table& table, std::string (*write)(const Cell&)) {
    const Matchups& matchups = table.ruleset.matchups;
    for (const HandId first : matchups.hands()) {
        text += index(first) == 0 ? "[[" : "], [";
        for (const HandId second : matchups.hands()) {
            const bool is_known = matchups.can_meet(first, second) &&
                                  table.mark(first, second) != emit::Mark::undecided;
            text += index(second) == 0 ? "" : ", ";
            text += is_known ? write(matchups.cell(first, second)) : "null";
        }
    }
    text += "]]";
}

void append_undecided(std::string& text, const emit::Table& table) {
    text += '[';
    for (const HandId first : table.has_gaps ? table.rows : std::vector<HandId>()) {
        for (const HandId second : table.columns) {
            if ((table.has_sides() || first <= second) &&
                table.mark(first, second) == emit::Mark::undecided) {
                text += fmt::format("{}[{}, {}]", text.back() == '[' ? "" : ", ",
                                    double_quoted(table.ruleset.hands[first].name),
                                    double_quoted(table.ruleset.hands[second].name));
            }
        }
    }
    text += ']';
}

}  // namespace

std::string game_json(const View& view) {
    const Ruleset& ruleset = view.ruleset;
    const emit::Table table = emit::table_as_filed(ruleset, Language::english);
    std::string text = json_line({{"name", title_of(ruleset)},
                                  {"description", ruleset.description},
                                  {"translations", translations_json(ruleset)},
                                  {"hands", declared_hands_json(ruleset.hands)},
                                  {"sides", declared_sides_json(ruleset)},
                                  {"verbs", verbs_json(table)}});
    text.resize(text.rfind('}'));
    append_square(text.append(R"(, "results": )"), table,
                  [](const Cell& cell) { return std::to_string(static_cast<int>(cell.result)); });
    text += R"(, "points": )";
    if (table.has_numbers()) {
        append_square(text, table, [](const Cell& cell) {
            return fmt::format("[{}, {}]", to_string(cell.points[0]), to_string(cell.points[1]));
        });
    } else {
        text += "null";
    }
    append_undecided(text.append(R"(, "undecided": )"), table);
    text += "}\n";
    return text;
}

}  // namespace janken
