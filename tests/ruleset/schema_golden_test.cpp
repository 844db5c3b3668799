// The schema holds the shape of each value. Its keys, their descriptions and the codes that `allow`
// takes come from the parser's and the catalogue's own lists.
#include <array>
#include <regex>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "janken/diag/catalogue.hpp"
#include "janken/format/keys.hpp"
#include "support/golden.hpp"

namespace janken::test {
namespace {

using Json = nlohmann::ordered_json;

/// Editors show `markdownDescription` where there is one, and other tools the plain text.
void describe_in_schema(Json& schema, std::string_view markdown) {
    schema["description"] = std::regex_replace(std::string(markdown), std::regex("`"), "'");
    schema["markdownDescription"] = markdown;
}

TEST(Golden, TheSchema) {
    const auto path = source_path("schema/ruleset.schema.json");
    Json schema = Json::parse(read_text(path));
    const Json shapes = schema;
    const std::array maps{Json::json_pointer("/properties"),
                          Json::json_pointer("/definitions/hand/properties"),
                          Json::json_pointer("/definitions/rule/properties"),
                          Json::json_pointer("/definitions/points/properties"),
                          Json::json_pointer("/definitions/translation/properties")};
    for (const Json::json_pointer& map : maps) {
        schema[map] = Json::object();
    }
    Json properties = Json::array();
    for (const FormatKey& key : format_keys()) {
        const std::string name(key.name);
        if (key.within == Within::expect) {
            describe_in_schema(properties.emplace_back(Json{{"const", name}}), key.summary);
            continue;
        }
        const Json::json_pointer place = maps.at(static_cast<std::size_t>(key.within)) / name;
        ASSERT_TRUE(shapes.contains(place)) << "give the schema the shape of " << place;
        describe_in_schema(schema[place] = shapes[place], key.summary);
    }
    Json codes = Json::array();
    Json hands_by_code = Json::object();
    for (const CodeEntry& entry : catalogue()) {
        if (entry.severity != Severity::error) {
            describe_in_schema(codes.emplace_back(Json{{"const", entry.name}}), entry.summary);
        }
        if (entry.is_about_hands) {
            Json& hands = hands_by_code[std::string(entry.name)];
            hands = {{"allOf", Json::array({{{"$ref", "#/definitions/names"}}})}};
            describe_in_schema(hands, entry.summary);
        }
    }
    schema["definitions"]["property"] = {{"anyOf", properties}};
    schema["definitions"]["code"] = {{"anyOf", codes}};
    schema["definitions"]["allowed-hands"]["properties"] = hands_by_code;
    const std::string text = schema.dump(2) + "\n";
    EXPECT_EQ(golden_text(path, text), text);
}

}  // namespace
}  // namespace janken::test
