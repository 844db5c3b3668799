#include "api/diff.hpp"

#include <algorithm>
#include <random>

#include <gmock/gmock.h>

#include "janken/text/prose.hpp"
#include "support/files.hpp"
#include "support/games.hpp"
#include "support/random_games.hpp"
#include "support/run.hpp"

namespace janken::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

Ran diff_texts(const std::string& before, const std::string& after,
               std::vector<std::string> options = {}) {
    const TempFolder folder;
    options.insert(options.begin(), {"diff", folder.write("old.yaml", before), "-"});
    return run_janken(options, after);
}

TEST(Diff, IgnoresOrderCaseWidthAndTheSpellingOfRules) {
    const std::string game = "rules: [beats: {PAPER: Ｒｏｃｋ, Scissors: paper, rock: scissors}]";
    const Ran ran = run_janken({"diff", "classic", "-"}, game);
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.out, "the same game: 3 hands, 3 pairs\n");
    EXPECT_EQ(run_janken({"diff", "classic", "-", "--format", "json"}, game).out,
              R"({"same": true, "added": [], "removed": [], "changed": []})"
              "\n");
}

TEST(Diff, ListsHandsAndPairs) {
    const std::string game = "rules: [ladder: [scissors, rock, \"a\\\"b\"]]";
    const Ran ran = run_janken({"diff", "classic", "-"}, game);
    EXPECT_EQ(ran.status, 3);
    EXPECT_THAT(ran.out, AllOf(StartsWith("- paper: beats rock; loses to scissors\n"
                                          "+ a\"b: loses to scissors and rock\n"
                                          "~ scissors beats rock (was: rock "),
                               EndsWith("1 hand removed, 1 hand added, 1 pair changed\n")));
    EXPECT_EQ(run_janken({"diff", "classic", "-", "--format", "json"}, game).out,
              R"({"same": false, "added": ["a\"b"], "removed": ["paper"], "changed": )"
              R"([{"hands": ["scissors", "rock"], "old": "loss", "new": "win"}]})"
              "\n");
}

TEST(Diff, FindsExactlyThePairsThatWereChanged) {
    std::mt19937 random(4);
    const TempFolder folder;
    const std::vector<std::string> names = numbered_names(12);
    Relation game = random_relation(names.size(), 0.3, random);
    const std::string old_file = folder.write("old.yaml", yaml_of(game, names));
    for (std::size_t changes = 1; changes < names.size(); ++changes) {
        const HandId a = hand_id(random() % changes);
        const HandId b = hand_id(changes);
        game.set(a, b, game.beats(a, b) ? Outcome::draw : Outcome::win);
        EXPECT_THAT(run_janken({"diff", old_file, "-"}, yaml_of(game, names, &random)).out,
                    EndsWith('\n' + count_of(changes, "pair") + " changed\n"));
    }
}

TEST(Diff, RefusesABrokenRulesetAndTwoStandardInputs) {
    EXPECT_EQ(run_janken({"diff", "classic", "-"}, "rules: [cycle: [a, b, c, d]]").status, 1);
    EXPECT_EQ(run_janken({"diff", "-", "-"}).status, 2);
}

/// The cell of the hands with these names, if the game has it.
std::optional<Cell> cell_named(const RandomGame& game, const std::string& a, const std::string& b) {
    const auto place = [&](const std::string& name) {
        return static_cast<std::size_t>(std::find(game.names.begin(), game.names.end(), name) -
                                        game.names.begin());
    };
    return std::max(place(a), place(b)) < game.names.size() ? game.cells[place(a)][place(b)]
                                                            : std::nullopt;
}

bool differ(const RandomGame& before, const Cell& old, const RandomGame& after, const Cell& now) {
    if (before.scoring != Scoring::chart || after.scoring != Scoring::chart ||
        (before.sides.empty() && after.sides.empty())) {
        return old != now;
    }
    const bool both_have_even = !before.sides.empty() && !after.sides.empty();
    return old.points[0] != now.points[0] || (both_have_even && old.result != now.result);
}

TEST(DiffRandomGames, ListsExactlyTheCellsThatDiffer) {
    std::mt19937 random(2);
    std::size_t changes = 0;
    for (int round = 0; round < 100; ++round) {
        const RandomGame before = random_game(random);
        const RandomGame after = random_game(random);
        SCOPED_TRACE(before.yaml + "\n" + after.yaml);
        std::vector<HandPair> changed;
        const bool by_cell = !before.sides.empty() || !after.sides.empty();
        for (std::size_t a = 0; a < after.names.size(); ++a) {
            for (std::size_t b = by_cell ? 0 : a; b < after.names.size(); ++b) {
                const auto old = cell_named(before, after.names[a], after.names[b]);
                if (old && after.cells[a][b] && differ(before, *old, after, *after.cells[a][b])) {
                    changed.emplace_back(hand_id(a), hand_id(b));
                }
            }
        }
        const Ruleset game = ruleset_of(after.yaml);
        EXPECT_EQ(diff(ruleset_of(before.yaml), game).difference.changed, changed);
        EXPECT_TRUE(diff(game, game, {.strict = true}).same);
        changes += changed.size();
    }
    EXPECT_GT(changes, 100);
}

TEST(DiffNumbers, GivesBothPlayersPoints) {
    const std::string after = "extends: classic\npoints: {win: {rock: 2.5}, draw: {paper: 1}}";
    EXPECT_EQ(diff_texts("extends: classic", after, {"--format", "json"}).out,
              R"({"same": false, "added": [], "removed": [], "changed": [)"
              R"({"hands": ["rock", "scissors"], "old": "win", "new": "win", )"
              R"("old_points": [1, 0], "new_points": [2.5, 0]}, )"
              R"({"hands": ["paper", "paper"], "old": "draw", "new": "draw", )"
              R"("old_points": [0, 0], "new_points": [1, 1]}]})"
              "\n");
    EXPECT_THAT(diff_texts("extends: classic", after).out,
                StartsWith("~ rock beats scissors, 2.5 to 0 (was: rock beats scissors, 1 to 0)\n"));
}

TEST(DiffSides, TellsEachCellAndEachSide) {
    const std::string rules = "hands: [a, b]\nrules: [beats: {a: b}]\n";
    const std::string before = rules + "sides: [home, away]\n";
    EXPECT_EQ(diff_texts(before, before + "overrides: [{beats: {b: a}, as: away}]").out,
              "~ a as home, b as away: b beats a (was: a beats b)\n1 cell changed\n");
    EXPECT_THAT(diff_texts(before, before + "mirror-winner: away").out,
                StartsWith("~ a as home, a as away: a beats a, for away (was: a draws with a)\n"));
    const Ran ran = diff_texts(before, rules + "sides: [{home: a}, guest]", {"--format", "json"});
    EXPECT_EQ(ran.status, 3);
    EXPECT_THAT(ran.out, HasSubstr(R"({"player": 1, "old": "home", "new": "home", "added": [], )"
                                   R"("removed": ["b"]}, {"player": 2, "old": "away", )"));
    EXPECT_EQ(diff_texts(rules, before, {"--allow-added"}).status, 3);
}

TEST(DiffCharts, AreComparedByEntry) {
    const std::string chart = "hands: [a, b]\nchart: {a: [1, 2], b: [1, 0.5]}\n";
    const std::string sided = chart + "sides: [row, column]\neven: ";
    EXPECT_THAT(diff_texts(chart, sided + "1").out, EndsWith("\n2 sides changed\n"));
    EXPECT_EQ(
        run_janken({"diff", "pokemon", "-"}, "{extends: pokemon, chart: {ice: {bug: 2}}}").out,
        "~ ice as attacker, bug as defender: ice beats bug, entry 2 (was: ice draws with bug, "
        "entry 1)\n1 cell changed\n");
    const Ran ran = diff_texts(sided + "1.2", sided + "1.5");
    EXPECT_EQ(ran.status, 3);
    EXPECT_EQ(ran.out, "~ `even` is 1.5 (was: 1.2)\n`even` changed\n");
    EXPECT_THAT(diff_texts(sided + "1.2", sided + "0.7", {"--format", "json"}).out,
                HasSubstr(R"("even": {"old": 1.2, "new": 0.7}, "changed": [{"hands": ["a", "a"])"));
}

TEST(DiffNames, ANameThatMatchesNoneIsMatchedByAnAliasOrALabel) {
    const std::string japanese = "rules: [cycle: [グー, チョキ, パー]]";
    EXPECT_EQ(diff_texts("extends: classic", japanese).status, 0);
    EXPECT_EQ(diff_texts(japanese, "extends: classic").status, 0);
    const Ran strict = diff_texts(japanese, "extends: classic", {"--strict", "--format", "json"});
    EXPECT_EQ(strict.status, 3);
    EXPECT_THAT(strict.out, HasSubstr(R"("renamed": [{"old": "グー", "new": "rock"}, )"));
}

TEST(DiffNames, ANameComesFirstAndASharedAliasOrACodeMatchesNothing) {
    const auto game = [](const std::string& name, const std::string& more) {
        return "hands: {a: {}, " + name + ": {" + more + "}}\nrules: [beats: {a: " + name + "}]";
    };
    const auto replaced = EndsWith("1 hand removed, 1 hand added\n");
    EXPECT_THAT(diff_texts(game("pen", "aliases: [p]"), game("pin", "aliases: [p]")).out, replaced);
    EXPECT_THAT(diff_texts(game("pen", "code: 7"), game("7", "")).out, replaced);
    EXPECT_THAT(diff_texts(game("b", "aliases: [c]"), "rules: [ladder: [c, a, b]]").out,
                EndsWith("\n1 hand added\n"));
}

TEST(DiffPatches, AllowAddedPassesOnlyNewHands) {
    EXPECT_EQ(run_janken({"diff", "classic", "well", "--allow-added", "--strict"}).status, 0);
    EXPECT_EQ(run_janken({"diff", "well", "classic", "--allow-added"}).status, 3);
    EXPECT_EQ(diff_texts("extends: classic", "extends: well\noverrides: [draws: {rock: paper}]",
                         {"--allow-added"})
                  .status,
              3);
}

TEST(DiffPatches, StrictCountsWhatPlayersTypeAndProgramsStore) {
    const auto game = [](const std::string& hands) {
        return "hands: {" + hands + "}\nrules: [beats: {a: b}]";
    };
    const std::string before = game("a: {code: 1, aliases: [x], labels: {ja: 甲}}, b: {}");
    for (const auto& [hands, words] : std::vector<std::pair<std::string, std::string>>{
             {"b: {}, a: {code: 1, aliases: [x], labels: {ja: 甲}}", "another place in the order"},
             {"a: {code: 2, aliases: [x], labels: {ja: 甲}}, b: {}", "a has the code 2 (was: 1)"},
             {"a: {aliases: [x], labels: {ja: 甲}}, b: {}", "a has no code"},
             {"a: {code: 1, labels: {ja: 甲}}, b: {aliases: [X]}", "alias `x` of a now means b"},
             {"a: {code: 1, aliases: [x], labels: {ja: 甲}}, b: {aliases: ['01']}",
              "code `01` of a now means b"},
             {"a: {code: 1, aliases: [x], labels: {ja: 乙}}, b: {}", "label `甲` of a is gone"}}) {
        const Ran lenient = diff_texts(before, game(hands));
        EXPECT_EQ(lenient.status, 0);
        EXPECT_THAT(lenient.err, HasSubstr(words));
        const Ran strict = diff_texts(before, game(hands), {"--strict", "--allow-added"});
        EXPECT_EQ(strict.status, 3);
        EXPECT_THAT(strict.out, HasSubstr(words));
    }
    const std::string more = game("a: {code: 1, aliases: [y, x], labels: {ja: 甲}}, b: {code: 2}");
    EXPECT_EQ(diff_texts(before, more, {"--strict"}).status, 0);
    EXPECT_THAT(diff_texts(more, before, {"--strict", "--format", "json"}).out,
                HasSubstr(R"("codes": [{"hand": "b", "old": 2, "new": null}], "spellings": )"
                          R"([{"spelling": "y", "old": "a", "new": null}])"));
}

TEST(DiffPatches, StrictCountsTheOrderOfASide) {
    const auto game = [](const std::string& side) {
        return "hands: [a, b, c]\nrules: [cycle: [a, b, c]]\nsides: [home: " + side + ", away]";
    };
    EXPECT_EQ(diff_texts(game("[a, b, c]"), game("[b, a, c]")).status, 0);
    const Ran ran = diff_texts(game("[a, b, c]"), game("[b, a, c]"), {"--strict"});
    EXPECT_EQ(ran.status, 3);
    EXPECT_THAT(ran.out, HasSubstr("a and b have another place"));
}

}  // namespace
}  // namespace janken::test
