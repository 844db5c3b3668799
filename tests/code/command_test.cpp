#include <gmock/gmock.h>

#include "support/run.hpp"

namespace janken::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(CompileText, SaysThatTheFormulasNumbersAreNotTheFilesCodes) {
    for (const std::string rule : {"cycle", "ladder"}) {
        const std::string yaml =
            "hands: {rock: {code: 10}, scissors: {code: 20}, paper: {code: 30}}\nrules: [" + rule +
            ": [rock, scissors, paper]]";
        EXPECT_THAT(run_janken({"compile", "-"}, yaml).out,
                    AllOf(HasSubstr("gets a number"), HasSubstr("rock = 0"),
                          HasSubstr("not the file's codes"), HasSubstr("rock has the code 10"),
                          Not(HasSubstr("player's code")), Not(HasSubstr("smaller code"))));
    }
}

TEST(CompileText, NamesAHandWhoseCodeDiffers) {
    const std::string yaml = "hands: {a: {code: 0}, b: , c: {code: -2}}\nrules: [cycle: [a, b, c]]";
    EXPECT_THAT(run_janken({"compile", "-"}, yaml).out, HasSubstr("c has the code -2"));
    EXPECT_THAT(run_janken({"compile", "emperor-slave"}).out, HasSubstr("happen to agree"));
    EXPECT_THAT(run_janken({"compile", "classic"}).out, Not(HasSubstr("code")));
}

}  // namespace
}  // namespace janken::test
