// The command and the job, from bytes to each format.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "api/jobs/jobs.hpp"
#include "support/run.hpp"

namespace janken::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

constexpr const char* counts =
    "deck,foe,wins,losses\nowl,elk,60,40\nelk,<yak>,30,10\n\x1b[2J,owl,4,0\n";

json job_reply(const json& options, std::string_view bytes) {
    Workspace workspace{.files = no_files("")};
    const json request{{"job", "estimate"}, {"name", "results.csv"}, {"options", options}};
    return json::parse(run_job(workspace, request.dump(), bytes).text());
}

TEST(EstimateCommand, TheReportDependsOnlyOnTheResultsAndTheSeed) {
    const auto report = [](const std::string& bytes, const std::string& seed) {
        return run_janken({"estimate", "--format", "json", "--seed", seed}, bytes).out;
    };
    const std::string once = report("a,b,winner\nowl,elk,owl\nyak,elk,tie\nelk,owl,owl\n", "1");
    const std::string matrix = ",yak,owl,elk\nyak,,,0-0-1\nowl,,,2-0\nelk,0-0-1,0-2,\n";
    EXPECT_EQ(json::parse(once)["games"], 3);
    EXPECT_EQ(report(matrix, "1"), once);
    EXPECT_NE(report(matrix, "2"), once);
}

TEST(EstimateCommand, TheJobGivesEveryFormat) {
    const json answer = job_reply({{"min-games", 100}, {"skip-bad", false}}, counts).at("answer");
    const Ran ran = run_janken({"estimate", "--min-games", "100"}, counts);
    EXPECT_EQ(answer["text"], ran.out);
    EXPECT_THAT(ran.out, HasSubstr("Left out, with fewer than 100 games: \\x1b[2J and <yak>."));
    EXPECT_EQ(ran.err, "read <stdin> with --hands deck,foe --wins wins --losses losses\n");

    const json& report = answer["report"];
    EXPECT_EQ(report["games"], 144);
    EXPECT_EQ(report["hands"][0]["wins"], 4);
    EXPECT_TRUE(report["hands"][0]["share"].is_null());
    ASSERT_EQ(report["pairs"].size(), 6U);
    EXPECT_EQ(report["pairs"][5]["hands"], json({"elk", "owl"}));
    EXPECT_EQ(report["pairs"][5]["losses"], 60);
    const std::string svg = answer["svg"];
    EXPECT_THAT(svg, HasSubstr(">&lt;yak&gt;</text>"));
    EXPECT_THAT(svg, Not(HasSubstr("\x1b")));
    EXPECT_THAT(answer["yaml"].get<std::string>(), HasSubstr("hands: [elk, owl]\n"));
}

TEST(EstimateCommand, TheJobsQuestionsAreOffers) {
    const json question = job_reply(json::object(), "a,b,wins,losses\nx,y,6,4\ny,x,5,6\n");
    EXPECT_EQ(question["offers"][0]["options"][0]["name"], "mirrored");
    EXPECT_THAT(question.dump(), Not(HasSubstr("--")));
}

TEST(EstimateCommand, FaultsHaveTheirStatus) {
    const Ran few = run_janken({"estimate", "--format", "yaml"}, "a,b,wins,losses\nx,y,6,4\n");
    EXPECT_EQ(few.status, 1);
    EXPECT_EQ(few.out, "");
    EXPECT_THAT(few.err, HasSubstr("--min-games 10"));
    EXPECT_EQ(run_janken({"estimate", "--against", "ant"}, counts).status, 1);
    EXPECT_EQ(run_janken({"estimate", "--seed", "-1"}, counts).status, 2);
    EXPECT_EQ(run_janken({"estimate", "-", "-"}, counts).status, 2);
}

TEST(EstimateCommand, ImportSendsResultsHere) {
    const std::vector<std::pair<std::string, std::vector<std::string>>> calls{
        {",a,b,c\na,,600-400,4-6\nb,400-600,,6-4\nc,6-4,4-6,\n", {"--chart", "--even", "50"}},
        {"deck,foe,wins,losses\nowl,elk,600,400\nelk,yak,6,4\nyak,owl,60,40\n", {}},
        {"deck,foe,wins,games\nowl,elk,600,1000\nelk,yak,6,10\nyak,owl,60,100\n", {}},
        {"deck_a,deck_b,winner\nowl,elk,owl\nowl,elk,elk\nowl,elk,owl\nelk,yak,elk\nelk,yak,yak\n"
         "yak,owl,yak\n",
         {}}};
    for (auto [bytes, words] : calls) {
        words.insert(words.begin(), {"import", "-"});
        const Ran ran = run_janken(words, bytes);
        EXPECT_NE(ran.status, 0) << bytes;
        EXPECT_THAT(ran.err, HasSubstr("`janken estimate`"));
        EXPECT_THAT(ran.err, Not(HasSubstr("--chart "))) << bytes;
        EXPECT_EQ(run_janken({"estimate", "--min-games", "9999"}, bytes).status, 0) << bytes;
    }
}

}  // namespace
}  // namespace janken::test
