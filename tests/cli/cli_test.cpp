// What every command shares, and the commands for writing rules.
#include <gmock/gmock.h>

#include "apps/cli/commands.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "support/files.hpp"
#include "support/games.hpp"
#include "support/run.hpp"

namespace janken::test {
namespace {

using ::testing::AllOf;
using ::testing::FieldsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

constexpr const char* four_cycle = "rules: [cycle: [a, b, c, d]]";

TEST(Calls, AWrongOneExitsWith2AndSaysWhy) {
    const std::vector<std::pair<std::vector<std::string>, std::string>> calls{
        {{}, "Usage"},
        {{"chekc"}, "did you mean `check`?"},
        {{"frobnicate"}, "the commands are list,"},
        {{"frobnicate"}, " serve"},
        {{"check"}, "PATH is missing"},
        {{"judge", "classic", "rock"}, "at least 2 times"},
        {{"judge", "rock", "paper"}, "the ruleset is missing"},
        {{"judge", "rock", "paper", "r"}, "missing: a file or a built-in, such as `classic`"},
        {{"judge", "spock", "lizard", "rock"}, "such as `lizard-spock`"},
        {{"judge", "clasic", "rock"}, "did you mean `classic`?"},
        {{"export"}, "did you mean `compile`?"},
        {{"validate", "classic"}, "did you mean `check`?"},
        {{"judge", "classic", "rock", "paper", "--why="}, "--why takes no value"},
        {{"check", "--strict=", "classic"}, "--strict takes no value"},
        {{"check", "classic", "--strct="}, "did you mean `--strict`?"},
        {{"judge", "classic", "rock", "paper", "--lang", "fr"}, "not `fr`"},
        {{"list", "all"}, "`all` is one word too many"},
        {{"check", "classic", "--strct"}, "did you mean `--strict`?"},
        {{"check", "classic", "--strict=no"}, "takes no value"},
        {{"check", "classic", "--format", "jsno"}, "did you mean `json`?"},
        {{"check", "classic", "--format"}, "--format needs a value"},
        {{"check", "classic", "--format=", "json"}, "not ``"},
        {{"list", "--format=json", "--format=text"}, "given twice"},
        {{"show", "clasic"}, "did you mean `classic`?"},
        {{"show", "."}, "Is a directory"},
        {{"explain", "gaps"}, "did you mean `gap`?"},
        {{"play", "check"}, "cannot read `check`"},
        {{"play", "--first-to", "-1"}, "whole number"},
        {{"play", "--first-to", "2", "--best-of", "3"}, "not both"},
    };
    for (const auto& [words, message] : calls) {
        EXPECT_THAT(run_janken(words), FieldsAre(2, "", HasSubstr(message))) << join(words, " ");
    }
}

TEST(Calls, OperandsAndNumbersArriveAsTyped) {
    const std::string game = R"(rules: [cycle: ["[a,b]", "-1", "--x"]])";
    EXPECT_THAT(run_janken({"judge", "-", "[a,b]", "-1"}, game).out, StartsWith("[a,b] beats -1"));
    EXPECT_THAT(run_janken({"judge", "-", "--", "--x", "-1"}, game).out,
                StartsWith("-1 beats --x"));
    EXPECT_EQ((Arguments{.options = {{"--seed", {"010"}}}}.number("--seed")), 10);
}

TEST(Help, GroupsCommandsByJobAndManyOptionsByPurpose) {
    EXPECT_THAT(run_janken({"--help"}).out, HasSubstr("\nJudge it:\n  judge "));
    EXPECT_THAT(run_janken({"score", "--help"}).out, HasSubstr("\nSpellings:\n  --alias "));
    EXPECT_THAT(run_janken({"list", "--help"}).out, HasSubstr("\nOptions:\n  --format "));
    for (const Command& command : all_commands()) {
        EXPECT_TRUE(command.options.size() <= 10 || !command.options[0].group.empty())
            << command.name;
    }
}

TEST(Help, EveryCommandHasASummaryAndAnExample) {
    const std::string overview = run_janken({"--help"}).out;
    for (const Command& command : all_commands()) {
        const std::string name(command.name);
        EXPECT_THAT(overview, HasSubstr("janken " + name));
        EXPECT_THAT(run_janken({name, "-h"}),
                    FieldsAre(0, AllOf(HasSubstr("Example"), HasSubstr("--color")), ""));
        EXPECT_EQ(run_janken({"help", name}).out, run_janken({name, "--help"}).out);
    }
    EXPECT_THAT(run_janken({"--version"}).out, ::testing::MatchesRegex("janken [0-9.]+\n"));
}

TEST(Colour, ComesOnlyWhenAskedForOffATerminal) {
    EXPECT_THAT(run_janken({"check", "-"}, four_cycle).out, Not(HasSubstr("\x1b")));
    EXPECT_THAT(run_janken({"--color", "always", "check", "-"}, four_cycle).out,
                HasSubstr("\x1b[1;31m"));
}

TEST(Rulesets, OneWithErrorsIsNeverUsed) {
    EXPECT_THAT(run_janken({"judge", "-", "a", "b"}, four_cycle),
                FieldsAre(1, "", HasSubstr("error[gap]")));
}

TEST(Rulesets, OnlyTheReversedClassicIsWarnedOfOutsideCheck) {
    EXPECT_THAT(run_janken({"show", "-"}, "rules: [cycle: [rock, paper, scissors]]").err,
                HasSubstr("classic-reversed"));
    EXPECT_EQ(run_janken({"show", "-"}, "rules: [ladder: [a, b]]").err, "");
}

TEST(Check, SaysWhatASoundFileIs) {
    EXPECT_THAT(
        run_janken({"check", "wuxing"}),
        FieldsAre(0,
                  "wuxing: every pair is decided, with no contradiction; 5 hands; the cycle wood > "
                  "earth > water > fire > metal > wood; 5 pairs draw by `otherwise`\n",
                  ""));
    EXPECT_THAT(run_janken({"check", "-"}, "rules: [draws: {a: b}]").out,
                HasSubstr("draws between a and b"));
    EXPECT_THAT(
        run_janken({"check", "-"}, "rules: [{cycle: [a, b, c, d, e, f, g], steps: [1, 2, 4]}]").out,
        HasSubstr("those 1, 2, 4 places on"));
}

TEST(Check, SaysFirstThatAllIsWellWithAGameOfNoKnownShape) {
    const std::string web =
        "hands: [a, b, c, d]\nrules: [beats: {a: b, c: [b, d]}]\notherwise: draw\n"
        "allow: [useless-hand, unbeatable-hand, dominated-hand]";
    EXPECT_THAT(run_janken({"check", "-"}, web).out,
                StartsWith("<stdin>: every pair is decided, with no contradiction; 4 hands; "));
}

TEST(Check, FailsOnWarningsOnlyIfStrict) {
    const std::string ladder = "rules: [ladder: [a, b]]";
    EXPECT_EQ(run_janken({"check", "-"}, ladder).status, 0);
    EXPECT_THAT(run_janken({"check", "--strict", "-", "--format", "json"}, ladder),
                FieldsAre(1, StartsWith("{\"ok\": false"), ""));
}

TEST(Check, WalksFoldersAndReportsAParentOnce) {
    const TempFolder folder;
    folder.write("a.yaml", four_cycle);
    folder.write("deep/b.YML", "extends: ../a.yaml");
    folder.write("deep/c.yml", "extends: classic");
    folder.write("notes.txt", "[");
    folder.write(".github/ci.yml", "on: push");
    EXPECT_THAT(run_janken({"check", folder.path()}),
                FieldsAre(1, HasSubstr("c.yml: every pair"), StartsWith("1 error;")));
    EXPECT_THAT(run_janken({"check", TempFolder().path()}),
                FieldsAre(2, "", HasSubstr("holds no")));
}

TEST(Check, FollowsLinkedFoldersOnceAndOutlivesLoops) {
    const TempFolder folder;
    folder.write("outside.yaml", four_cycle);
    folder.write("shared/b.yaml", "extends: well");
    folder.write("games/own/a.yaml", "extends: classic");
    const auto games = folder.path() / "games";
    for (const auto& [link, target] :
         std::vector<std::pair<std::string, std::string>>{{"loop", "loop"},
                                                          {"up", ".."},
                                                          {"here", "."},
                                                          {"again", "own"},
                                                          {"nowhere", "x"},
                                                          {"linked", "../shared"},
                                                          {"../shared/back", "../games"}}) {
        std::filesystem::create_symlink(target, games / link);
    }
    const Ran ran = run_janken({"check", games, "--format", "json"});
    EXPECT_THAT(ran, FieldsAre(0, ::testing::ContainsRegex("linked/b.yaml.*own/a.yaml"), ""));
    EXPECT_THAT(ran.out, Not(HasSubstr("again")));

    std::filesystem::create_symlink("loop.yaml", games / "loop.yaml");
    EXPECT_THAT(run_janken({"check", games}),
                FieldsAre(2, HasSubstr("a.yaml: every pair"), HasSubstr("loop.yaml")));
}

TEST(Judge, SaysLabelsOfAnyLanguageInEnglishSentences) {
    const std::string game =
        "hands: {a: {labels: {fr: pierre}}, b: {labels: {fr: ciseaux}}}\nrules: [beats: {a: b}]";
    EXPECT_EQ(run_janken({"judge", "-", "a", "b", "--lang", "fr"}, game).out,
              "pierre beats ciseaux: player 1 wins\n");
}

TEST(Check, GoesOnAfterAFileThatCannotBeRead) {
    EXPECT_THAT(run_janken({"check", "missing.yaml", "classic"}),
                FieldsAre(2, StartsWith("classic: every pair"), HasSubstr("missing.yaml")));
}

TEST(New, PassesAStrictCheckForAnyHands) {
    std::vector<std::vector<std::string>> games{
        awkward_names(), {"rock", "paper", "scissors"}, {"no", "a\nb", "#"}};
    for (std::size_t size = 2; size <= 9; ++size) {
        games.push_back(numbered_names(size));
    }
    for (std::vector<std::string> words : games) {
        const std::vector<std::string> hands = words;
        words.insert(words.begin(), "new");
        const std::string yaml = run_janken(words).out;
        EXPECT_EQ(run_janken({"check", "--strict", "-"}, yaml).status, 0) << yaml;
        EXPECT_THAT(names_of(ruleset_of(yaml).hands), ::testing::UnorderedElementsAreArray(hands));
    }
    EXPECT_THAT(run_janken({"new", "a", "b", "A"}), FieldsAre(1, "", HasSubstr("declared twice")));
    EXPECT_THAT(run_janken({"new", "a", "\xff"}), FieldsAre(1, "", HasSubstr("not UTF-8")));
}

TEST(New, TakesItsOwnSampleOverride) {
    for (std::size_t size = 2; size <= 6; ++size) {
        std::vector<std::string> words = numbered_names(size);
        const std::string first = words[0];
        const std::string second = words[1];
        words.insert(words.begin(), "new");
        const std::string yaml = run_janken(words).out;
        const std::string overridden = replace_each(yaml, "# overrides:\n# ", "overrides:\n");
        EXPECT_THAT(run_janken({"judge", "-", first, second}, overridden),
                    FieldsAre(0, HasSubstr("player 2 wins"), ""));
        EXPECT_EQ(run_janken({"check", "-"}, replace_each(yaml, "# expect", "expect")).status, 0);
    }
    const Ran failed = run_janken({"check", "-", "--format", "json"},
                                  "rules: [ladder: [a, b, c]]\nexpect: [balanced]");
    EXPECT_THAT(failed.out, HasSubstr("delete the expectation"));
}

TEST(New, KeepsTheClassicHandsTheRightWayRound) {
    for (const std::vector<std::string>& words :
         {std::vector<std::string>{"new", "rock", "paper", "scissors"},
          {"new", "rock", "paper", "scissors", "lizard", "spock"},
          {"new", "well", "paper", "rock", "scissors"}}) {
        const Ruleset ruleset = ruleset_of(run_janken(words).out);
        const auto beats = [&](const char* a, const char* b) {
            return relation_of(ruleset).beats(*find_hand(ruleset.hands, a),
                                              *find_hand(ruleset.hands, b));
        };
        EXPECT_FALSE(beats("rock", "paper") || beats("paper", "scissors") ||
                     beats("scissors", "rock"));
    }
}

TEST(ListAndExplain, NameEverything) {
    EXPECT_THAT(run_janken({"list"}).out,
                ::testing::ContainsRegex("rps-7 +7 hands.*rps-15 .*rps-101"));
    EXPECT_THAT(run_janken({"explain"}).out, HasSubstr("twin-hands          warning"));
    EXPECT_THAT(run_janken({"explain", "gap"}).out, HasSubstr("Fixed:\n\n    rules:"));
}

TEST(ExternalProcess, AClosedPipeIsQuietAndAFullDiskIsAnError) {
    const std::string large = program() + " new $(seq 600) | " + program() + " show - --format csv";
    EXPECT_THAT(run_shell(large + " | head -c 1"), FieldsAre(0, ",", ""));
    EXPECT_THAT(run_shell(program() + " list >/dev/full"),
                FieldsAre(2, "", HasSubstr("No space left")));
    EXPECT_THAT(run_shell(large + " >/dev/full"), FieldsAre(2, "", HasSubstr("No space left")));
}

TEST(ExternalProcess, ADotAndASlashMeanTheFile) {
    const TempFolder folder;
    folder.write("classic", "extends: well");
    EXPECT_THAT(run_shell(program() + " check ./classic", folder.path()).out,
                HasSubstr("./classic: every pair is decided, with no contradiction; 4 hands"));
}

}  // namespace
}  // namespace janken::test
