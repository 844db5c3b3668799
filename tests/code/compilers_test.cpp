// The languages whose tools are light. tests/languages has the others, and the largest games.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "code/toolchain.hpp"
#include "codegen/code.hpp"
#include "support/files.hpp"
#include "support/games.hpp"
#include "support/run.hpp"

namespace janken::test {
namespace {

class ExternalCompiler : public testing::TestWithParam<std::string> {};

TEST_P(ExternalCompiler, AgreesWithJanken) {
    expect_agreement(GetParam(), ordinary_samples());
}

INSTANTIATE_TEST_SUITE_P(Light, ExternalCompiler,
                         testing::Values("c", "cpp", "java", "js", "lua", "php", "python", "ts"),
                         [](const auto& test) { return test.param; });

TEST(ExternalCompilers, RefuseHandsThatCannotMeetWithoutAssertions) {
    const TempFolder folder;
    folder.write("game.h", run_janken({"compile", "stratego", "--to", "c"}).out);
    folder.write("game.hpp", run_janken({"compile", "stratego", "--to", "cpp"}).out);
    folder.write("a.c",
                 "#include \"game.h\"\nint main(void) { return judge(HAND_BOMB, HAND_SPY); }");
    folder.write("a.cpp",
                 "#include \"game.hpp\"\nusing namespace janken_rules;\n"
                 "int main() { return judge(Hand::kBomb, Hand::kSpy); }");
    for (const std::string build : {"gcc -DNDEBUG a.c", "g++ -DNDEBUG -std=c++17 a.cpp"}) {
        const Ran ran = run_shell(build + " && ./a.out; kill -l $?", folder.path());
        EXPECT_EQ(ran.out, "ABRT\n");
        EXPECT_THAT(ran.err, testing::HasSubstr("a hand is not on its player's side"));
    }
}

TEST(ExternalCompilers, KeepTwoGamesInOneProgramApart) {
    const TempFolder folder;
    const std::vector<std::string> names{"rock", "scissors", "paper"};
    Relation backwards = cycle_relation(3, 1);
    backwards.set(hand_id(0), hand_id(1), Outcome::loss);
    for (const auto& [name, relation] :
         {std::pair("usual", cycle_relation(3, 1)), {"other", backwards}}) {
        const Sample sample = sample_of("Same title", names, relation);
        folder.write(
            fmt::format("{}.cpp", name),
            emit_code("cpp", sample.ruleset, sample.compiled).text +
                fmt::format("using namespace janken_rules;\n"
                            "int {}(int n) {{ return judge(Hand(n), Hand::kScissors); }}\n",
                            name));
    }
    folder.write("main.cpp",
                 "int usual(int), other(int);\n"
                 "int main() { return usual(0) == 1 && other(0) == -1 ? 0 : 1; }\n");
    const Ran ran = run_shell("g++ -std=c++17 *.cpp && ./a.out", folder.path());
    EXPECT_EQ(ran.status, 0) << ran.err;
}

}  // namespace
}  // namespace janken::test
