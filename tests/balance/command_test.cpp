#include <filesystem>
#include <set>

#include <gmock/gmock.h>
#include <sys/xattr.h>

#include "janken/text/quote.hpp"
#include "support/files.hpp"
#include "support/games.hpp"
#include "support/run.hpp"

namespace janken::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

const std::string open_ring = "rules:\n  - beats: {a: b, b: c}\n";
const std::string closed_ring = open_ring + "  - beats: {c: a}\n";

Ran run_balance_on(const std::string& game, std::vector<std::string> options = {}) {
    options.insert(options.begin(), {"balance", "-"});
    return run_janken(options, game);
}

std::string refusal_of(const std::string& game, const std::vector<std::string>& options = {}) {
    const Ran ran = run_balance_on(game, options);
    EXPECT_EQ(ran.status, 1);
    EXPECT_EQ(ran.out, "");
    return ran.err;
}

TEST(Balance, PrintsTheRulesetAndSaysEachChange) {
    const Ran ran = run_balance_on(open_ring);
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.out, closed_ring);
    EXPECT_EQ(ran.err, "+ c beats a\n<stdin>: balanced: 1 gap settled, no pair changed\n");
    EXPECT_EQ(run_balance_on(open_ring, {"--format", "json"}).out,
              R"({"changes": [{"hands": ["a", "c"], "old": null, "new": "loss"}], "steps": 0, )"
              R"("proved": true, "ruleset": )" +
                  double_quoted(closed_ring) + "}\n");
}

TEST(Balance, SparesVerbs) {
    const Ran ran = run_balance_on("rules: [beats: {a: {b: bites}, b: {c: claws}}, beats: {a: c}]");
    EXPECT_THAT(ran.err, StartsWith("~ c beats a (was: a beats c)\n"));
    EXPECT_THAT(ran.err, EndsWith("1 pair changed in 2 steps\n"));
}

TEST(Balance, ADrawByOtherwiseIsNoGap) {
    EXPECT_THAT(
        run_balance_on("hands: [a, b, c]\notherwise: draw\n" + open_ring, {"--format", "json"}).out,
        HasSubstr(R"("old": "draw", "new": "loss"}], "steps": 1)"));
}

TEST(Balance, CheckOnlyTellsWhetherTheGameIsFair) {
    EXPECT_THAT(refusal_of(open_ring, {"--check"}), HasSubstr("not balanced as asked"));
    EXPECT_EQ(run_janken({"balance", "rps-101", "--check"}).status, 0);
    EXPECT_EQ(run_janken({"balance", "emperor-slave", "--check"}).status, 1);
    EXPECT_EQ(run_janken({"balance", "emperor-slave", "--check", "--goal", "all-played"}).status,
              0);
    EXPECT_EQ(run_janken({"balance", "wuxing", "--check"}).status, 0);
    EXPECT_EQ(run_janken({"balance", "wuxing", "--check", "--no-draws"}).status, 1);
}

TEST(Balance, ASeedPicksAmongAnswersThatAreAsGood) {
    const std::string game = "hands: [a, b, c, d, e, f, g]\n" + open_ring;
    EXPECT_EQ(run_balance_on(game).out, run_balance_on(game).out);
    std::set<std::string> answers;
    for (const std::string seed : {"1", "2", "3", "4"}) {
        const Ran ran = run_balance_on(game, {"--seed", seed});
        EXPECT_THAT(ran.err, EndsWith("19 gaps settled, no pair changed\n"));
        answers.insert(ran.out);
    }
    EXPECT_EQ(answers.size(), 4);
}

TEST(Balance, APatchLeavesItsParentAloneAndNoHandUnplayed) {
    for (const std::string patch : {"extends: lizard-spock\nhands: [wizard, glock]\n",
                                    "extends: lizard-spock\nhands: [wizard]\n"}) {
        const Ran ran = run_balance_on(patch, {"--goal", "all-played"});
        EXPECT_THAT(ran.err, EndsWith("gaps settled, no pair changed\n"));
        EXPECT_EQ(run_janken({"diff", "lizard-spock", "-", "--allow-added"}, ran.out).status, 0);
        EXPECT_THAT(run_janken({"analyze", "-", "--format", "json"}, ran.out).out,
                    HasSubstr(R"("never_played": [])"));
    }
}

TEST(Balance, TellsWhatCheckWillWarnOfInTheAnswer) {
    EXPECT_THAT(run_balance_on("extends: lizard-spock\nhands: [wizard]").err,
                AllOf(HasSubstr("warning[useless-hand]: in the answer, nothing loses to wizard"),
                      HasSubstr("`--goal all-played` on the file as it was")));
    EXPECT_THAT(run_balance_on("extends: classic\nhands: [x]\nexpect: [balanced]").err,
                AllOf(HasSubstr("warning[useless-hand]"), Not(HasSubstr("--goal"))));
    EXPECT_THAT(
        run_balance_on("hands: [rock, paper, scissors]\nexpect: [beats: {rock: paper}]").err,
        HasSubstr("warning[classic-reversed]: in the answer"));
}

TEST(Balance, PaysForAGameThatIsExpectedToBeCyclic) {
    // At no cost, d could draw with every hand. The nearest ring of four makes one of the wins a
    // draw.
    EXPECT_THAT(run_balance_on("hands: [a, b, c, d]\nrules: [cycle: [a, b, c]]\nexpect: [cyclic]",
                               {"--format", "json"})
                    .out,
                HasSubstr(R"("steps": 1, "proved": true)"));
    EXPECT_THAT(run_balance_on("{hands: [a, b, c, d, e], rules: [beats: {c: e, d: e}], "
                               "otherwise: draw, expect: [cyclic]}",
                               {"--format", "json"})
                    .out,
                HasSubstr(R"("steps": 4, "proved": true)"));
}

TEST(Balance, AnOverriddenPairIsTheFilesOwnUnlessItKeepsItsParent) {
    const std::string patch = "extends: classic\noverrides: [beats: {scissors: rock}]\n";
    EXPECT_EQ(run_balance_on(patch).out, "extends: classic\n");
    const std::string turned =
        "extends: classic\noverrides: [cycle: [scissors, rock, paper]]\nallow: "
        "[classic-reversed]\n";
    EXPECT_EQ(run_balance_on(turned).out, turned);
    EXPECT_THAT(run_balance_on(turned + "expect: [keeps-parent]").err,
                HasSubstr("3 pairs changed in 6 steps"));
}

TEST(BalanceRefuses, KeptPairsThatGiveHandsTooManyWins) {
    EXPECT_THAT(refusal_of("hands: [a, b, c, d, e]\nexpect:\n  - beats: {a: [b, c, d]}\n"),
                AllOf(HasSubstr("give a 3 wins and 0 losses, and the 1 pair left"),
                      HasSubstr("<stdin>:3:17"), HasSubstr("expected: a beats d"),
                      HasSubstr("--goal all-played"), Not(HasSubstr("one more hand"))));
    // No single hand has too many kept wins, but two together do.
    EXPECT_THAT(refusal_of("hands: [a, b, c, d, e]\nexpect: [beats: {a: [c, d], b: [d, e]}]"),
                HasSubstr("give a and b 4 wins and 0 losses against the other hands"));
    EXPECT_THAT(refusal_of("extends: jungle\n"),
                HasSubstr("inherited: elephant beats lion, and 5 more pairs"));
}

TEST(BalanceRefuses, AnEvenNumberOfHandsWithoutDraws) {
    for (const std::string goal : {"balanced", "all-played"}) {
        EXPECT_THAT(refusal_of("hands: [a, b, c, d]", {"--no-draws", "--goal", goal}),
                    AllOf(HasSubstr("an even number of hands"), HasSubstr("one more hand"),
                          HasSubstr("leave out --no-draws")));
    }
    EXPECT_THAT(refusal_of("hands: [a, b, c, d]\nexpect: [decisive]"),
                AllOf(HasSubstr("<stdin>:2:10"), HasSubstr("take `decisive` out")));
    EXPECT_THAT(refusal_of("hands: [a, b, c]\nexpect: [draws: {a: b}]", {"--no-draws"}),
                HasSubstr("`a` has an odd number of pairs"));
}

TEST(BalanceRefuses, ExpectationsThatCannotAllHold) {
    EXPECT_THAT(refusal_of("extends: classic\nexpect: [beats: {scissors: rock}]"),
                HasSubstr("kept at two different results"));
    EXPECT_THAT(refusal_of("hands: [a, b, c, d]\nexpect: [decisive, draws: {a: b}]"),
                HasSubstr("a kept pair draws"));
    EXPECT_THAT(refusal_of(open_ring + "expect: [acyclic]"), HasSubstr("take `acyclic` out"));
    EXPECT_THAT(refusal_of(open_ring + "expect: [constant-sum]"),
                HasSubstr("take `constant-sum` out"));
    EXPECT_THAT(refusal_of(closed_ring + "expect: [beats: {a: {b: hits}}, beats: {a: {b: cuts}}]"),
                HasSubstr("two different verbs"));
    EXPECT_THAT(refusal_of("hands: [a, b]\nexpect: [cyclic]"), HasSubstr("take `cyclic` out"));
    EXPECT_THAT(refusal_of("extends: well\n", {"--goal", "all-played"}),
                HasSubstr("`rock` a worse version of `well`"));
}

TEST(BalanceRefuses, WithAdviceThatFitsWhatKeepsThePairs) {
    EXPECT_THAT(refusal_of("extends: well\n"),
                AllOf(HasSubstr("under `overrides`"), Not(HasSubstr("`expect`"))));
    EXPECT_THAT(refusal_of("extends: well\nexpect: [keeps-parent]"),
                HasSubstr("take `keeps-parent` out"));
    EXPECT_THAT(refusal_of("extends: classic\noverrides: [beats: {rock: paper}]\n"
                           "expect: [keeps-parent, beats: {rock: paper}]"),
                HasSubstr("take `keeps-parent` out"));
    EXPECT_THAT(refusal_of("hands: [a, b, c, d]\nexpect: [decisive]", {"--no-draws"}),
                AllOf(HasSubstr("take `decisive` out"), HasSubstr("--no-draws")));
}

TEST(BalanceRefuses, SidesNumbersOtherErrorsAndHugeAnswers) {
    EXPECT_THAT(refusal_of("extends: e-card"), HasSubstr("has sides"));
    EXPECT_THAT(refusal_of("extends: glico"), HasSubstr("has points"));
    EXPECT_THAT(refusal_of("rules: [beats: {a: b, b: a}]"), HasSubstr("error[contradiction]"));
    EXPECT_THAT(refusal_of("hands: " + yaml_list(numbered_names(1500))),
                HasSubstr("too large for a ruleset: it would name at least 1,124,250 pairs"));
    // Few enough pairs, but their names are too long.
    std::vector<std::string> long_names = numbered_names(601);
    for (std::size_t i = 0; i < 600; ++i) {
        long_names[i] += std::string(100, 'x');
    }
    EXPECT_THAT(refusal_of("rules: [ladder: " + yaml_list(long_names) + "]"),
                HasSubstr("too large for a ruleset: it would name at least 45,150 pairs"));
    EXPECT_THAT(refusal_of("hands: " + yaml_list(numbered_names(203)), {"--goal", "all-played"}),
                HasSubstr("limit of 201 hands"));
}

TEST(BalanceRefuses, InJsonToo) {
    EXPECT_THAT(run_balance_on("hands: [a, b]\nexpect: [beats: {a: b}]", {"--format", "json"}).out,
                AllOf(StartsWith(R"({"changes": null, "steps": null, "proved": true, )"),
                      HasSubstr(R"("line": 2, "column": 21)")));
    // Draws throughout would be an answer to the first, so nothing is proved.
    EXPECT_THAT(run_balance_on(open_ring + "expect: [acyclic]", {"--format", "json"}).out,
                HasSubstr(R"("proved": false)"));
    EXPECT_THAT(
        run_balance_on(open_ring + "expect: [acyclic, beats: {a: b}]", {"--format", "json"}).out,
        HasSubstr(R"("proved": true)"));
}

TEST(BalanceWrites, ThroughALinkAndWithTheFilesMode) {
    const TempFolder folder;
    const fs::path file = folder.write("real.yaml", open_ring);
    const fs::perms mode = fs::perms::owner_all | fs::perms::group_read;
    fs::permissions(file, mode);
    fs::create_symlink("real.yaml", folder.path() / "link.yaml");
    const Ran ran = run_janken({"balance", folder.path() / "link.yaml", "--write"});
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.out, "");
    EXPECT_EQ(read_text(file), closed_ring);
    EXPECT_EQ(fs::status(file).permissions(), mode);
    EXPECT_TRUE(fs::is_symlink(folder.path() / "link.yaml"));
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 2);
}

TEST(BalanceWrites, WithTheFilesAccessListAndNotItsFolders) {
    // A POSIX access list is version 2, then tag, rights and id: the owner and user 4321 may write,
    // and nobody else.
    const std::string list(
        "\2\0\0\0\1\0\6\0\xFF\xFF\xFF\xFF\2\0\6\0\xE1\x10\0\0\4\0\0\0\xFF\xFF\xFF\xFF"
        "\x10\0\6\0\xFF\xFF\xFF\xFF\x20\0\0\0\xFF\xFF\xFF\xFF",
        44);
    const auto list_after_writing = [](const std::string& file) {
        EXPECT_EQ(run_janken({"balance", file, "--write"}).status, 0);
        std::string found(100, '\0');
        const auto size =
            ::getxattr(file.c_str(), "system.posix_acl_access", found.data(), found.size());
        return size < 0 ? "none" : found.substr(0, static_cast<std::size_t>(size));
    };
    const TempFolder folder;
    const std::string shared = folder.write("shared.yaml", open_ring);
    const std::string own = folder.write("own.yaml", open_ring);
    if (::setxattr(shared.c_str(), "system.posix_acl_access", list.data(), list.size(), 0) != 0) {
        GTEST_SKIP() << "this file system has no access lists";
    }
    ASSERT_EQ(
        ::setxattr(folder.path().c_str(), "system.posix_acl_default", list.data(), list.size(), 0),
        0);
    EXPECT_EQ(list_after_writing(own), "none");
    ASSERT_EQ(::removexattr(folder.path().c_str(), "system.posix_acl_default"), 0);
    EXPECT_EQ(list_after_writing(shared), list);
}

TEST(BalanceWrites, NothingWhereThereIsNoChangeOrNoFile) {
    const TempFolder folder;
    const std::string file = folder.write("game.yaml", closed_ring);
    fs::last_write_time(file, {});
    EXPECT_EQ(run_janken({"balance", file, "--write"}).status, 0);
    EXPECT_EQ(fs::last_write_time(file), fs::file_time_type{});
    EXPECT_EQ(run_janken({"balance", file, "--write", "--check"}).status, 2);
    EXPECT_EQ(run_janken({"balance", "well", "--write"}).status, 2);
    EXPECT_EQ(run_balance_on(open_ring, {"--write"}).status, 2);
}

TEST(BalanceWritesExternal, AWriteThatFailsHalfWayLeavesTheOldFileWhole) {
    const TempFolder folder;
    const std::string game = "hands: " + yaml_list(numbered_names(41));
    const std::string file = folder.write("game.yaml", game);
    const Ran ran =
        run_shell("ulimit -f 1; " + program() + " balance game.yaml --write", folder.path());
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr("which is unchanged"));
    EXPECT_EQ(read_text(file), game);
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

}  // namespace
}  // namespace janken::test
