#include <limits>
#include <map>
#include <optional>
#include <vector>

#include <gtest/gtest.h>

#include "io/json_writer.hpp"
#include "io/options.hpp"
#include "io/text_table.hpp"

namespace janken {
namespace {

TEST(JsonWriter, WritesEachKindOfValue) {
    const std::map<std::string, std::vector<int>> map{{"a", {1, -2}}, {"b", {}}};
    const JsonObject json{{"null", nullptr},
                          {"empty", std::optional<int>()},
                          {"given", std::optional<std::string>("x")},
                          {"flags", std::vector{true, false}},
                          {"map", map},
                          {"nested", JsonArray{JsonObject{}, JsonArray{}, JsonArray{"s"}}}};
    EXPECT_EQ(json.text(), R"({"null": null, "empty": null, "given": "x", "flags": [true, false], )"
                           R"("map": {"a": [1, -2], "b": []}, "nested": [{}, [], ["s"]]})");
}

TEST(JsonWriter, KeepsNumbersExact) {
    const PointTotal total{Int128{std::numeric_limits<std::int64_t>::max()} * 1'000'000 + 1};
    const JsonArray json{total, Points{-250'000}, std::numeric_limits<std::uint64_t>::max()};
    EXPECT_EQ(json.text(), "[9223372036854775807.000001, -0.25, 18446744073709551615]");
    EXPECT_EQ((JsonArray{1.0, 0.1, 1e-7, std::numeric_limits<double>::infinity()}).text(),
              "[1.0, 0.1, 1e-07, null]");
}

TEST(JsonWriter, EscapesKeysAndStrings) {
    EXPECT_EQ((JsonObject{{"a\"\\", "\n\x1b\x7F\xFFグー"}}).text(),
              "{\"a\\\"\\\\\": \"\\n\\u001b\\u007f\uFFFDグー\"}");
}

TEST(JsonWriter, AddsAfterAStringThatEndsLikeSyntax) {
    JsonObject json{{"a", "[ "}};
    json.merge({}).merge({{"b", "{"}}).add("c", JsonArray{" "}.add(1));
    EXPECT_EQ(json.line(), "{\"a\": \"[ \", \"b\": \"{\", \"c\": [\" \", 1]}\n");
}

TEST(JsonWriter, KeepsItsCommasWhenDrained) {
    std::string text;
    JsonWriter json(text);
    json.open_array().value(1);
    text.clear();
    json.value(2).close_array().end_line().value(3);
    EXPECT_EQ(text, ", 2]\n3");
}

TEST(TextTable, AlignsByDisplayWidthAndLeavesNoTrailingSpaces) {
    EXPECT_EQ(text_table({{"グー", "1", "x"}, {"a", "100", ""}, {"", "", "y"}, {"b"}}, {"<><", 1}),
              " グー    1  x\n"
              " a     100\n"
              "            y\n"
              " b\n");
}

TEST(Options, OffersLineUp) {
    const Failure question(Blame::input, "which?",
                           {{{{"chart"}}, "a chart"}, {{{"values", "*=win"}}, "wins"}});
    EXPECT_EQ(with_flags(question),
              "which?\n"
              "  --chart           a chart\n"
              "  --values '*=win'  wins");
}

}  // namespace
}  // namespace janken
