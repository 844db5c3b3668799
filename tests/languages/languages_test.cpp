// What tests/code leaves out: the languages whose tools are large, and the largest games.
#include <gtest/gtest.h>

#include "code/toolchain.hpp"
#include "codegen/code.hpp"
#include "support/files.hpp"
#include "support/run.hpp"

namespace janken::test {
namespace {

class HeavyCompiler : public testing::TestWithParam<std::string> {};
class EveryCompiler : public testing::TestWithParam<std::string_view> {};

TEST_P(HeavyCompiler, AgreesWithJanken) {
    expect_agreement(GetParam(), ordinary_samples());
}

TEST_P(EveryCompiler, TakesTheLargestGames) {
    static const std::vector<Sample> samples = extreme_samples();
    expect_agreement(std::string(GetParam()), samples);
}

TEST(Namespaces, MayBeNamedAsAGamesOwnAre) {
    const TempFolder folder;
    folder.write("other.cs", "namespace Studio.Math {} namespace Studio.System {}");
    for (const std::string words :
         {"cs --namespace Studio.Array > g.cs && mcs -warnaserror -t:library g.cs other.cs",
          "rs --namespace MyGame > g.rs && rustc -D warnings --crate-type lib g.rs"}) {
        const Ran ran =
            run_shell(program() + " compile classic --full --to " + words, folder.path());
        EXPECT_EQ(ran.status, 0) << ran.out << ran.err;
    }
}

constexpr auto language_name = [](const auto& test) { return std::string(test.param); };

INSTANTIATE_TEST_SUITE_P(, HeavyCompiler, testing::Values("csharp", "gdscript", "go", "rust"),
                         language_name);
INSTANTIATE_TEST_SUITE_P(, EveryCompiler, testing::ValuesIn(target_names()), language_name);

}  // namespace
}  // namespace janken::test
