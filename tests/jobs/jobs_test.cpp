// The table of JSON jobs. tests/playground compares each job with the command.
#include "api/jobs/jobs.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace janken {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class Jobs : public testing::Test {
protected:
    json reply(json request, std::string_view bytes) {
        request["name"] = "game.yaml";
        return json::parse(run_job(workspace_, request.dump(), bytes).text());
    }

private:
    Workspace workspace_{.files = no_files("")};
};

TEST_F(Jobs, EachIsAboutItsOwnText) {
    const json request{{"job", "judge"}, {"language", ""}, {"hands", {"fox", "hen"}}};
    EXPECT_THAT(reply(request, "rules: [beats: {fox: hen}]")["answer"]["verdict"].dump(),
                HasSubstr("fox beats hen"));
    EXPECT_THAT(reply(request, "rules: [beats: {hen: fox}]")["answer"]["verdict"].dump(),
                HasSubstr("hen beats fox"));
}

TEST_F(Jobs, TakeNamesAndOneHand) {
    const json named{{"job", "judge"}, {"language", ""}, {"hands", {"Ann=rock", "Bo=paper"}}};
    EXPECT_EQ(reply(named, "extends: classic")["answer"]["verdict"], "paper beats rock: Bo wins");
    const json hand{{"job", "show"}, {"language", ""}, {"format", "text"}, {"hand", "rock"}};
    EXPECT_EQ(reply(hand, "extends: classic")["answer"]["text"],
              "rock\n  Beats 1: scissors\n  Loses to 1: paper\n");
}

TEST_F(Jobs, BalanceGivesEachChangeOfAChartAsData) {
    json request{{"job", "balance"}, {"goal", "balanced"}, {"no_draws", false}, {"levels", "1,2"}};
    const std::string chart = "hands: [a, b, c]\nchart: {a: [0, 2, 0], b: [0, 0, 2], c: [1, 0, 0]}";
    EXPECT_EQ(reply(request, chart)["answer"]["report"]["changes"],
              json::parse(R"([{"hands": ["c", "a"], "old": 1, "new": 2}])"));
    request.update({{"levels", ""}, {"per_hand", true}});
    EXPECT_EQ(reply(request, chart)["answer"]["report"]["factors"].size(), 3);
}

TEST_F(Jobs, FixAppliesTheSafeFixes) {
    EXPECT_EQ(reply({{"job", "fix"}}, "rules:\n  - fox beats hen\n")["answer"],
              (json{{"text", "rules:\n  - beats: {fox: hen}\n"}, {"fixed", 1}}));
}

TEST_F(Jobs, TheViewAnswersQuestionsAndMarksChanges) {
    const json question{
        {"job", "question"}, {"language", ""}, {"question", {{"ask", "cycles"}, {"size", "3"}}}};
    EXPECT_THAT(reply(question, "rules: [cycle: [a, b, c]]")["answer"]["markup"].dump(),
                HasSubstr("a → b → c → a"));
    const json view{{"job", "view"},
                    {"language", ""},
                    {"whole", false},
                    {"before", "rules: [ladder: [a, b, c]]"}};
    EXPECT_THAT(reply(view, "rules: [cycle: [a, b, c]]")["answer"]["markup"].dump(),
                HasSubstr("L <del>W</del>"));
}

TEST_F(Jobs, ARefusalNamesItsOptionsAsData) {
    const json refusal = reply({{"job", "balance"}, {"goal", "balanced"}, {"no_draws", true}},
                               "hands: [a, b, c, d]");
    EXPECT_THAT(refusal["error"],
                testing::Contains(json{{"name", "no-draws"}, {"value", nullptr}}));
    EXPECT_THAT(refusal.dump(), testing::Not(HasSubstr("--")));
}

TEST_F(Jobs, AnalyzeTakesTheQuestionsOfTheCommand) {
    const auto report_of = [&](const json& request, std::string_view bytes) {
        return json::parse(reply(request, bytes)["answer"]["text"].get<std::string>());
    };
    const json report = report_of(
        {{"job", "analyze"}, {"pairs", true}, {"cover", 1}, {"against", "a/b"}},
        "{hands: [a, b], sides: [x, y], even: 1, combine: multiply, chart: {a: 2, b: 3}}");
    EXPECT_EQ(report["cover"]["covered"], 3);
    EXPECT_EQ(report["against"][0], (json{{"hand", "b"}, {"value", "9"}}));
    EXPECT_EQ(
        report_of({{"job", "analyze"}, {"cycles", 4}}, "rules: [cycle: [a, b, c, d]]")["cycle_list"]
            .size(),
        1);
    EXPECT_THAT(reply({{"job", "analyze"}, {"cover", 0}}, "extends: classic")["error"].dump(),
                HasSubstr(R"("name":"cover")"));
}

TEST_F(Jobs, AWrongRequestIsAnError) {
    EXPECT_EQ(reply({{"job", "juggle"}}, "")["error"], json{"there is no job `juggle`"});
    EXPECT_THAT(reply({{"job", "judge"}}, "extends: classic")["error"].dump(), HasSubstr("hands"));
}

}  // namespace
}  // namespace janken
