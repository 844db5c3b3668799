// Which ruleset a word on the command line means, and what the commands make of the format's keys.
#include <gmock/gmock.h>

#include "support/files.hpp"
#include "support/run.hpp"

namespace janken::test {
namespace {

using ::testing::_;
using ::testing::FieldsAre;
using ::testing::HasSubstr;

TEST(ExternalRulesetNames, AFileWithABuiltInsNameNeedsItsPath) {
    const TempFolder folder;
    folder.write("well", "rules: [cycle: [a, b, c]]\n");
    folder.write("classic", "Notes on the classic game.\n");
    const auto call = [&](const std::string& words) {
        return run_shell(program() + ' ' + words, folder.path());
    };
    for (const char* words : {"check well", "check classic well", "judge well a b", "balance well",
                              "diff classic well", "play well </dev/null"}) {
        EXPECT_THAT(call(words), FieldsAre(2, "", HasSubstr("write `./well`"))) << words;
    }
    EXPECT_EQ(call("judge ./well a b").status, 0);
    EXPECT_THAT(call("judge classic rock paper"), FieldsAre(0, _, ""));
    folder.write("child.yaml", "extends: well\n");
    EXPECT_THAT(call("judge child.yaml well rock"),
                FieldsAre(0, HasSubstr("well beats rock"), HasSubstr("shadowed-file")));
}

TEST(RulesetNames, OtherNamesOfABuiltInGetASuggestion) {
    EXPECT_THAT(run_janken({"judge", "rps"}).err, HasSubstr("did you mean `classic`?"));
    EXPECT_THAT(run_janken({"judge", "RPS", "rock", "paper"}).err, HasSubstr("`classic`"));
    EXPECT_THAT(run_janken({"show", "rock-paper-scissors"}).err, HasSubstr("`classic`"));
    EXPECT_THAT(run_janken({"show", "rpsls"}).err, HasSubstr("`lizard-spock`"));
}

TEST(BuiltIns, KnowTheEmojiOfTheThings) {
    for (const char* game : {"classic", "emperor-slave", "lizard-spock"}) {
        EXPECT_THAT(run_janken({"judge", game, "🪨", "📄", "✂", "--format=json"}).out,
                    HasSubstr(R"("hands": ["rock", "paper", "scissors"])"));
    }
}

TEST(MixedScalesFile, OpensAsADraft) {
    const std::string chart = "hands: [a, b]\nchart: {a: [50%, 40], b: [60%, 50%]}";
    EXPECT_THAT(run_janken({"show", "-", "--format=csv"}, chart),
                FieldsAre(1, HasSubstr("a,0.5,40"), HasSubstr("mixed-scales")));
    EXPECT_THAT(run_janken({"judge", "-", "a", "b"}, chart), FieldsAre(1, "", _));
}

TEST(BalanceWithABan, KeepsTheBanAndWhatIsInherited) {
    for (const char* game : {"rules: [ladder: [x, a, b, c]]\nwithout: x\n",
                             "rules: [cycle: [x, a, b, c]]\nwithout: x\n",
                             "extends: well\nhands: [a]\nrules: [beats: {others: a}]\n"
                             "without: [rock, paper]\n"}) {
        const Ran fair = run_janken({"balance", "-"}, game);
        ASSERT_EQ(fair.status, 0) << game << fair.err;
        EXPECT_THAT(fair.out, HasSubstr("without:"));
        EXPECT_EQ(run_janken({"check", "-"}, fair.out + "expect: [balanced]\n").status, 0)
            << fair.out;
    }
}

}  // namespace
}  // namespace janken::test
