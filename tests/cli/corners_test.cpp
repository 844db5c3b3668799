// Inputs that few people have, each with the words that it must be answered with.
#include <gmock/gmock.h>

#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "support/files.hpp"
#include "support/games.hpp"
#include "support/run.hpp"

namespace janken::test {
namespace {

using namespace std::string_literals;

struct Corner {
    std::vector<std::string> words;
    std::string input;
    int status;
    std::string answer;
};

void expect_answers(const std::vector<Corner>& corners) {
    for (const Corner& corner : corners) {
        SCOPED_TRACE(join(corner.words, " ") + " < " + corner.input.substr(0, 200));
        const Ran ran = run_janken(corner.words, corner.input);
        EXPECT_EQ(ran.status, corner.status);
        EXPECT_THAT(ran.out + ran.err, ::testing::HasSubstr(corner.answer));
    }
}

std::string long_cycle(std::size_t size) {
    return "rules: [cycle: " + yaml_list(numbered_names(size)) + "]\notherwise: draw\n";
}

TEST(Corners, OfRulesets) {
    const std::vector<std::string> check{"check", "-"};
    expect_answers({
        {check, "rules: [{cycle: [a, b, c, d, e], steps: [1, 4]}]", 1, "steps that add up to 5"},
        {check, "rules: [{cycle: [a, b, c, d, e], steps: [2]}]", 1, "5 pairs are undecided"},
        {check, "rules: [ladder: [a, b, c], beats: {b: a, c: a}]", 1,
         "in dispute: a and b, a and c"},
        {check, "rules:\n  - cycle:\n      -a\n      -b\n", 1, "a space after each dash"},
        {check, "rules: [cycle: [a, b, c]]\nname:x", 1, "space after"},
        {check, "rules: [{cycle: [a, b, c], reach:1}]", 1, "space after the colon"},
        {check, "weapons: [a, b]\nrules: [wins: {a: b}]", 1, "did you mean `hands`?"},
        {check, "hands: {a: {labels: {ja}}, b: }\nrules: [beats: {a: b}]", 1,
         "a language and its label"},
        {check, "hands: {[a]: , b: }\ntiers: {[t]: [b]}", 1, "2 errors"},
        {check, "rules:\n  - beats: {a: b}\n    beats: {b: c}\n", 1, "a `- ` of its own"},
        {check, "rules\n\n  - cycle: [a, b, c]\n", 1, "<stdin>:1:1"},
        {check, "rules: [@a]", 1, "not valid YAML"},
        {check,
         "\xff\xfe"
         "a\0\x3d\xd8"
         "a\0"s,
         1, "not UTF-16"},
        {check,
         "\xff\xfe"
         "a\0b"s,
         1, "ends inside a UTF-16LE character"},
        {check,
         "a: &a " + std::string(20, '[') + std::string(20, ']') + "\nb: " + std::string(20, '[') +
             "*a" + std::string(20, ']'),
         1, "limit of 32"},
        {check, "extends: classic\nexpect: [ladder: [paper, scissors, rock]]", 1,
         "not as expected: paper and scissors, scissors and rock"},
        {check, long_cycle(20) + "expect: [acyclic]", 1, "has 8 more places"},
        {check, "rules: [cycle: [video\u00a0game, “b, c]]", 0, "video game > “b > c"},
        {{"check", "jungle", "gunjin-shogi"}, "", 0, "(lion and 5 more) > rat > elephant"},
        {{"check", "missing.yaml", "--format", "sarif"}, "", 2, "\"executionSuccessful\": false"},
    });
}

TEST(Corners, OfAnalyses) {
    const std::string twins = "hands: [a, b, c]\nrules: [beats: {a: [b, c]}]\notherwise: draw";
    expect_answers({
        {{"analyze", "-"}, twins, 0, "b and c are twins"},
        {{"analyze", "-", "--format", "json"}, twins, 0, R"("twins": [["b", "c"]])"},
        {{"analyze", "-"},
         "hands: [a, b, c]\nrules: [beats: {a: c}]\notherwise: draw",
         0,
         "does better against c"},
        {{"analyze", "-"}, long_cycle(30), 0, "through 30 hands"},
        {{"diff", "classic", "-", "--format", "json"},
         "extends: classic\noverrides: [draws: {rock: paper}]",
         3,
         R"("old": "loss", "new": "draw")"},
        {{"judge", "stick-tiger", "stick", "tiger", "chicken", "--why", "--format", "json"},
         "",
         0,
         "\"draws\""},
    });
}

TEST(Corners, OfLogs) {
    const auto score = [](std::vector<std::string> options) {
        options.insert(options.begin(), {"score", "classic"});
        return options;
    };
    expect_answers({
        {score({"--hands", "\"a,b"}), "", 2, "takes a list"},
        {score({"--delimiter", "tab"}), "rock\tpaper\n", 0, "tabs between cells"},
        {score({}), "n,a,note\n1,rock,x\n2,paper,y\n", 1, "only column `a` holds mostly hands"},
        {score({}), "\x1f\x8b\x08\0\0"s, 1, "compressed"},
        {score({}), "SQLite format 3\0\0\0"s, 1, "zero byte"},
        {score({}), "rock,paper\nrock,paper\nrock,\x83\x4f\n", 1, "not UTF-8"},
        {score({}), "r\0,\0p\0\n\0r\0,\0p\0\n\0"s, 0, "2 rounds"},
        {score({}), "a,b\nrock,paper\n,\n", 0, "1 empty row"},
        {score({"--encoding", "latin1"}), "caf\xe9,b\nrock,paper\n", 0, "`café`"},
        {score({"--hands", "a,b"}), "a,a,b\nrock,rock,paper\n", 1, "share that name"},
        {score({"--audit", "res"}), "a,b,res\nrock,paper,loss\n", 0,
         "every recorded result agrees"},
        {score({"--audit", "res"}), "a,b,res\nrock,paper,win\n", 3, "a loss for player 1"},
        {score({"--audit", "res"}), "a,b,res\nrock,rock,win\n", 3, "is a draw"},
        {score({"--audit", "res"}), "a,b,res\nrock,paper,loss\nrock,rock\n", 1, "<stdin>:3"},
        {score({"--players", "m,n", "--first-to", "1"}), "m,n,a,b\nAnn,Bo,rock,paper\n", 0,
         "Ann v Bo"},
        {score({"--players", "m,n"}), "m,n,a,b\nAnn,B\xf6,rock,paper\n", 1, "not UTF-8"},
        {{"score", "rps-101", "--players", "m,n"},
         "m,n,a,b\nAnn,Bo,rock,paper\nAnn,Bo,rock,tank\n",
         0,
         "rock 2"},
        {{"serve", "--host", ""}, "", 2, "needs an address"},
    });
}

TEST(Corners, OfImports) {
    const std::vector<std::string> piped{"import", "-"};
    expect_answers({
        {piped, R"([{"name": "a", "beats": ["b"]}, {"name": "b", "beats": []}, {"beats": ["a"]}])",
         1, "not a record with a name"},
        {piped, R"({"title": "x", "a": {"beats": ["b"]}, "b": {"beats": []}})", 0,
         "the key `title`"},
        {piped, "a,b,result\nfox,hen,win\nhen,viper,win\nviper,fox,\n", 1, "1 pair is undecided"},
    });
}

TEST(Corners, MatchesOfSeveralLogsNameTheirFile) {
    const TempFolder folder;
    const std::string first = folder.write("first.csv", "m,a,b\n7,rock,paper\n");
    const std::string second = folder.write("second.csv", "m,a,b\n7,paper,rock\n");
    expect_answers({{{"score", "classic", first, second, "--first-to", "1", "--match", "m",
                      "--format", "json"},
                     "",
                     0,
                     R"("winner": 1, "finished": true, "file": )" + double_quoted(second)}});
}

}  // namespace
}  // namespace janken::test
