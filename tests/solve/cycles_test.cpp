// Listed cycles, the fewest reversals, and what is said of a draft, against brute force.
#include "janken/analysis/cycles.hpp"

#include <algorithm>

#include <gmock/gmock.h>

#include "janken/analysis/cycle_list.hpp"
#include "janken/analysis/reversals.hpp"
#include "janken/load/load.hpp"
#include "support/games.hpp"
#include "support/run.hpp"

namespace janken::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

using CycleSet = std::vector<std::vector<HandId>>;

void close_every_path(const Relation& game, std::vector<HandId>& path, CycleSet& cycles) {
    if (game.beats(path.back(), path.front())) {
        cycles.push_back(path);
    }
    for (const HandId next : game.hands()) {
        if (next > path.front() && game.beats(path.back(), next) &&
            std::count(path.begin(), path.end(), next) == 0) {
            path.push_back(next);
            close_every_path(game, path, cycles);
            path.pop_back();
        }
    }
}

CycleSet cycles_by_trial(const Relation& game, std::size_t longest) {
    CycleSet cycles;
    for (const HandId start : game.hands()) {
        std::vector<HandId> path{start};
        close_every_path(game, path, cycles);
    }
    std::erase_if(cycles, [&](const auto& cycle) { return cycle.size() > longest; });
    std::stable_sort(cycles.begin(), cycles.end(),
                     [](const auto& a, const auto& b) { return a.size() < b.size(); });
    return cycles;
}

/// The fewest wins of a hand over one above it, in any order of the hands that are not `placed`.
std::size_t upsets_by_trial(const Relation& game, unsigned placed = 0) {
    std::optional<std::size_t> fewest;
    for (std::size_t hand = 0; hand < game.size(); ++hand) {
        if ((placed >> hand & 1U) == 0) {
            std::size_t upsets = upsets_by_trial(game, placed | 1U << hand);
            const Outcome* const row = game.row(hand_id(hand)).data();
            for (std::size_t above = 0; placed >> above != 0; ++above) {
                upsets += row[above] == Outcome::win ? placed >> above & 1U : 0;
            }
            fewest = std::min(fewest.value_or(upsets), upsets);
        }
    }
    return fewest.value_or(0);
}

void expect_no_cycle_after(Relation game, const Reversals& reversals) {
    for (const auto& [winner, loser] : reversals.wins) {
        EXPECT_TRUE(game.beats(winner, loser));
        game.set(winner, loser, Outcome::loss);
    }
    EXPECT_EQ(cycle_groups(game).size(), game.size());
}

TEST(ListedCycles, EqualThoseOfEveryPath) {
    std::mt19937 random(1);
    std::size_t total = 0;
    for (std::size_t round = 0; round < 210; ++round) {
        const Relation game = random_relation(2 + round % 7, 0.2 * double(round % 3), random);
        const std::size_t longest = 3 + random() % 7;
        const CycleList list = list_cycles(game, longest);
        ASSERT_EQ(list.cycles, cycles_by_trial(game, longest));
        EXPECT_TRUE(list.is_complete);
        total += list.cycles.size();
    }
    EXPECT_GT(total, 1000);
}

TEST(ListedCycles, AtABoundAreTheStartOfTheWholeList) {
    const Relation game = cycle_relation(7, 3);
    CycleSet all = cycles_by_trial(game, 7);
    EXPECT_TRUE(list_cycles(game, 7, {.cycles = all.size()}).is_complete);
    for (const CycleBounds bounds : {CycleBounds{.cycles = all.size() - 1}, {.work = 5000}}) {
        const CycleList list = list_cycles(game, 7, bounds);
        EXPECT_FALSE(list.is_complete);
        EXPECT_GT(list.cycles.size(), 10);
        all.resize(list.cycles.size());
        EXPECT_EQ(list.cycles, all);
    }
}

TEST(ListedCycles, OfLargeGamesHaveTheirKnownNumber) {
    EXPECT_EQ(list_cycles(cycle_relation(101, 50), 3).cycles.size(), 101 * (101 * 101 - 1) / 24);
    EXPECT_THAT(list_cycles(cycle_relation(300, 1), 4096).cycles,
                ElementsAre(HandRange{300}.list()));
}

TEST(ListedCycles, ShowTheLineOfEachWin) {
    const std::string game =
        "extends: classic\nhands: [gun]\nrules:\n- beats: {gun: [rock, paper]}\n"
        "- beats: {scissors: gun}";
    EXPECT_THAT(run_janken({"analyze", "-", "--cycles", "3"}, game).out,
                AllOf(HasSubstr("Cycles of up to 3 hands: 2\n  rock beats scissors (classic:"),
                      HasSubstr("scissors beats gun (line 5), gun beats rock (line 4)\n")));
    EXPECT_THAT(run_janken({"analyze", "-", "--cycles", "4", "--format", "json"}, game).out,
                HasSubstr(R"(["rock", "scissors", "gun"], ["rock", "scissors", "gun", "paper"]], )"
                          R"("cycle_list_complete": true})"));
    EXPECT_THAT(run_janken({"analyze", "rps-15", "--cycles", "3"}).out, HasSubstr("and 116 more"));
    EXPECT_THAT(run_janken({"analyze", "e-card", "--cycles", "3"}).err, HasSubstr("has sides"));
    EXPECT_EQ(run_janken({"analyze", "classic", "--cycles", "2"}).status, 2);
}

TEST(FewestReversals, EqualThoseOfTheBestOrder) {
    std::mt19937 random(2);
    for (std::size_t round = 0; round < 72; ++round) {
        const Relation game = random_relation(3 + round % 6, round < 48 ? 0 : 0.3, random);
        const Reversals reversals = fewest_reversals(game);
        EXPECT_EQ(reversals.wins.size(), upsets_by_trial(game));
        EXPECT_TRUE(reversals.is_fewest);
        expect_no_cycle_after(game, reversals);
    }
}

TEST(FewestReversals, OfALargeGroupEndEveryCycleAndClaimNoMoreThanIsProved) {
    std::mt19937 random(3);
    for (const double draws : {0.0, 0.5, 0.8}) {
        const Relation game = random_relation(60, draws, random);
        const Reversals reversals = fewest_reversals(game);
        EXPECT_FALSE(reversals.is_fewest);
        expect_no_cycle_after(game, reversals);
    }
    EXPECT_TRUE(fewest_reversals(cycle_relation(12, 5)).is_fewest);
    const Reversals ring = fewest_reversals(cycle_relation(40, 1));
    EXPECT_EQ(ring.wins.size(), 1);
    EXPECT_TRUE(ring.is_fewest);
}

Diagnostics failed_expectations(const std::string& yaml) {
    Diagnostics found = load_bytes(yaml, "game.yaml").diagnostics;
    std::erase_if(found,
                  [](const Diagnostic& one) { return one.code != Code::expectation_failed; });
    return found;
}

TEST(FewestReversals, AreThePairsOfAFailedExpectation) {
    const std::string ladder = "hands: [a, b, c, d, e]\nrules: [ladder: [a, b, c, d, e]]\n";
    const Diagnostics found =
        failed_expectations(ladder + "overrides: [beats: {e: a}]\nexpect: [acyclic]");
    ASSERT_EQ(found.size(), 1);
    EXPECT_THAT(found[0].pairs, ElementsAre(NamePair("e", "a")));
    EXPECT_THAT(describe(found[0].notes.at(0).place), HasSubstr("game.yaml:3:"));
    EXPECT_THAT(failed_expectations("{extends: rps-15, expect: [acyclic]}").at(0).help,
                AllOf(HasSubstr("fewer may do"), HasSubstr("delete the expectation")));
}

/// The rules of four hands, from a digit for each pair: a loss, a draw, a win, or 3 for open.
std::string rules_of_four(const std::vector<unsigned>& digits) {
    std::string yaml = "hands: [a, b, c, d]\nrules:\n";
    const std::array pairs{"ab", "ac", "ad", "bc", "bd", "cd"};
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const std::string_view pair = pairs.at(i);
        if (digits[i] != 3) {
            yaml += std::string(digits[i] == 1 ? "- draws: {" : "- beats: {") +
                    pair[digits[i] == 0 ? 1 : 0] + ": " + pair[digits[i] == 0 ? 0 : 1] + "}\n";
        }
    }
    return yaml;
}

bool can_be_met(std::vector<unsigned> digits, const std::string& expectation) {
    const auto open = std::find(digits.begin(), digits.end(), 3);
    if (open == digits.end()) {
        return failed_expectations(rules_of_four(digits) + expectation).empty();
    }
    for (*open = 0; *open < 3; ++*open) {
        if (can_be_met(digits, expectation)) {
            return true;
        }
    }
    return false;
}

TEST(DraftExpectations, FailOnlyIfNoFinishedGameCouldMeetThem) {
    std::mt19937 random(4);
    for (const std::string property : {"balanced", "decisive", "cyclic", "acyclic"}) {
        const std::string expectation = "expect: [" + property + "]";
        std::size_t failures = 0;
        for (int round = 0; round < 60; ++round) {
            std::vector<unsigned> digits(6);
            std::generate(digits.begin(), digits.end(), [&] { return unsigned(random() % 3); });
            digits[random() % 6] = digits[random() % 6] = 3;
            if (!failed_expectations(rules_of_four(digits) + expectation).empty()) {
                ++failures;
                EXPECT_FALSE(can_be_met(digits, expectation)) << rules_of_four(digits) << property;
            }
        }
        EXPECT_GT(failures, 0) << property;
    }
}

TEST(DraftExpectations, StandBesideTheGap) {
    EXPECT_THAT(
        run_janken({"check", "-"}, "{rules: [beats: {a: b, b: c, c: a, d: a}], expect: [acyclic]}")
            .out,
        AllOf(HasSubstr("error[gap]"), HasSubstr("error[expectation-failed]")));
    const std::string chart = "hands: [a, b, c]\nexpect: [constant-sum]\nchart: {a: [5, 6, 3], ";
    EXPECT_EQ(failed_expectations(chart + "b: {a: 4}}").size(), 0);
    EXPECT_EQ(failed_expectations(chart + "b: {a: 3}}").size(), 1);
    EXPECT_EQ(
        failed_expectations("{rules: [cycle: [a, b, c], beats: {b: a}], expect: [acyclic]}").size(),
        0);
}

TEST(FailedExpectations, QuoteWinRatesAsPercentagesAndThinkOfTies) {
    const Diagnostics found = failed_expectations(
        "hands: [a, b, c]\nexpect: [constant-sum]\n"
        "chart: {a: [50%, 56%, 40%], b: [40%, 50%, 56%], c: [56%, 40%, 50%]}");
    ASSERT_EQ(found.size(), 1);
    EXPECT_EQ(found[0].message, "expected a constant sum of 96%, but a against a is 50% to 50%");
    EXPECT_THAT(found[0].help, HasSubstr("leave out ties"));
}

TEST(FailedExpectations, OneAboutHandsThatNeverMeetIsAWarning) {
    const Ran ran = run_janken({"check", "-", "--strict"},
                               "{extends: stratego, expect: [beats: {flag: bomb}], allow: "
                               "[useless-hand, dominated-hand]}");
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.out, HasSubstr("warning[no-such-cell]"));
}

TEST(AnalyzeDrafts, GiveRecordsCyclesAndOpenPairsButNoBestPlay) {
    const std::string draft = "rules: [beats: {a: b, b: c, c: a, d: a}]";
    const Ran ran = run_janken({"analyze", "-", "--cycles", "3"}, draft);
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.out, AllOf(HasSubstr("Open: 2 pairs\n  b against d, c against d.\n"),
                               HasSubstr("a beats b (line 1)"), Not(HasSubstr("Best play"))));
    EXPECT_THAT(run_janken({"analyze", "-", "--format", "json"}, draft).out,
                AllOf(HasSubstr(R"({"balanced": null, "decisive": null, "cyclic": null, )"
                                R"("acyclic": false, "three_cycles": 1, "equilibrium": null)"),
                      HasSubstr(R"("d": {"wins": 1, "losses": 0, "draws": 0, "open": 2})"),
                      HasSubstr(R"("open_pairs": [["b", "d"], ["c", "d"]], "open_count": 2})")));
    EXPECT_THAT(run_janken({"analyze", "-", "--cover", "1"}, draft).err,
                HasSubstr("--cover needs a game in which every pair is decided"));
}

TEST(AnalyzeDrafts, WithSidesCountEachSidesOpenCells) {
    const std::string draft =
        "{sides: [x: [a, b], y: [c, d]], even: 1, chart: {a: [2, 1], b: {c: 0}}}";
    EXPECT_THAT(run_janken({"analyze", "-", "--format", "json"}, draft).out,
                AllOf(HasSubstr(R"("decisive": false)"),
                      HasSubstr(R"("b": {"wins": 0, "losses": 1, "draws": 0, "open": 1})"),
                      HasSubstr(R"("d": {"wins": 0, "losses": 0, "draws": 1, "open": 1})")));
}

}  // namespace
}  // namespace janken::test
