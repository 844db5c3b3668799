#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "janken/diag/failure.hpp"
#include "janken/judge/throw.hpp"
#include "janken/load/builtins.hpp"
#include "janken/load/load.hpp"
#include "janken/text/quote.hpp"
#include "judge/reference.hpp"
#include "support/games.hpp"

namespace janken::test {
namespace {

bool judges_as(const Judge& compiled, const Relation& relation) {
    for (const HandId a : relation.hands()) {
        for (const HandId b : relation.hands()) {
            if (judge(compiled, a, b) != relation(a, b)) {
                return false;
            }
        }
    }
    return true;
}

std::map<std::string, std::uint64_t> codes_by_name(const Ruleset& ruleset) {
    const Formula formula = compile_judge(ruleset).formula.value();
    std::map<std::string, std::uint64_t> codes;
    for (const HandId hand : relation_of(ruleset).hands()) {
        codes[ruleset.hands[hand].name] = formula.codes[index(hand)];
    }
    return codes;
}

/// The naive reference: a relation on five hands is a number, with a ternary digit for each pair.
int digit_verdict(int number, std::size_t a, std::size_t b) {
    if (a >= b) {
        return a == b ? 0 : -digit_verdict(number, b, a);
    }
    for (std::size_t place = b * (b - 1) / 2 + a; place > 0; --place) {
        number /= 3;
    }
    return number % 3 - 1;
}

TEST(Engines, AgreeWithTheReferenceOnEveryRelationOfFiveHands) {
    int formulas = 0;
    int decisive_formulas = 0;
    for (int number = 0; number < 59'049; ++number) {
        Relation relation(5);
        bool has_draws = false;
        for (const HandId b : relation.hands()) {
            for (const HandId a : hands_before(b)) {
                const int verdict = digit_verdict(number, index(a), index(b));
                relation.set(a, b, static_cast<Outcome>(verdict));
                has_draws |= verdict == 0;
            }
        }
        const Judge chosen = compile_judge(relation);
        const Judge table = compile_judge(relation, {}, Engine::table);
        ASSERT_FALSE(table.formula);
        for (std::size_t pair = 0; pair < 25; ++pair) {
            const auto expected = static_cast<Outcome>(digit_verdict(number, pair / 5, pair % 5));
            ASSERT_TRUE(judge(chosen, hand_id(pair / 5), hand_id(pair % 5)) == expected &&
                        judge(table, hand_id(pair / 5), hand_id(pair % 5)) == expected)
                << number;
        }
        formulas += chosen.formula ? 1 : 0;
        decisive_formulas += chosen.formula && !has_draws ? 1 : 0;
    }
    EXPECT_EQ(formulas, 4'719);
    EXPECT_EQ(decisive_formulas, 784);
}

TEST(Engines, NestedTiersGetAFormulaInAnyOrder) {
    std::mt19937 random(8);
    for (std::size_t round = 0; round < 240; ++round) {
        const Relation relation = shuffled(random_tiers(1 + round % 6, random), random);
        const Judge compiled = compile_judge(relation);
        ASSERT_TRUE(compiled.formula) << round;
        EXPECT_TRUE(judges_as(compiled, relation));
        EXPECT_EQ(compiled.pairs_verified, relation.size() * relation.size());
    }
}

TEST(Engines, AFormulaGoesSixTiersDeepAndNoFurther) {
    Relation relation(1);
    for (int depth = 1; depth <= 7; ++depth) {
        relation = nested(cycle_relation(3, 1), {Relation(1), relation, Relation(1)});
        EXPECT_EQ(compile_judge(relation).formula.has_value(), depth <= 6);
    }
    EXPECT_THAT([&] { compile_judge(relation, {}, Engine::formula); },
                testing::ThrowsMessage<Failure>(testing::HasSubstr("nest 7 deep")));
}

TEST(Engines, CodesMayNeedMoreThan32Bits) {
    Relation relation(1);
    for (int depth = 0; depth < 6; ++depth) {
        std::vector<Relation> parts(50, Relation(1));
        parts.back() = relation;
        relation = nested(depth % 2 == 0 ? ladder_relation(50) : Relation(50), parts);
    }
    const Judge compiled = compile_judge(relation, {}, Engine::formula);
    EXPECT_EQ(compiled.formula->codes.back(), 15'624'999'999);  // 50^6 - 1
    EXPECT_TRUE(judges_as(compiled, relation));
}

TEST(Engines, EmperorAndSlaveGetsTheSameCodesHoweverItIsSpelt) {
    const std::string start =
        "tiers: {commoners: [rock, scissors, paper]}\nrules:\n"
        "  - cycle: commoners\n";
    std::vector<std::string> spellings{
        start + "  - ladder: [emperor, commoners, slave]\noverrides: [beats: {slave: emperor}]\n",
        start + "  - cycle: [slave, emperor, commoners]\n",
        start + "  - {ladder: [emperor, commoners, slave], upset: true}\n"};
    std::vector<std::string> pairs{"rock: scissors", "scissors: paper", "paper: rock",
                                   "slave: emperor"};
    for (const std::string commoner : {"rock", "scissors", "paper"}) {
        pairs.push_back("emperor: " + commoner);
        pairs.push_back(commoner + ": slave");
    }
    std::mt19937 random(9);
    for (int round = 0; round < 50; ++round) {
        std::shuffle(pairs.begin(), pairs.end(), random);
        spellings.push_back(fmt::format("rules: [beats: {{{}}}]", fmt::join(pairs, "}, beats: {")));
    }
    for (const std::string& yaml : spellings) {
        const Ruleset ruleset = ruleset_of(yaml);
        auto codes = codes_by_name(ruleset);
        EXPECT_THAT((std::array{codes["rock"], codes["scissors"], codes["paper"]}),
                    testing::UnorderedElementsAre(0, 1, 2))
            << yaml;
        EXPECT_EQ(codes["slave"], 3) << yaml;
        EXPECT_EQ(codes["emperor"], 6) << yaml;
        EXPECT_EQ(compile_judge(ruleset).formula->top.divisor, 3) << yaml;
    }
}

TEST(Engines, Rps101AsShuffledPairsIsOneRemainder) {
    std::mt19937 random(10);
    const Ruleset original = builtin("rps-101");
    const Relation relation = shuffled(relation_of(original), random);
    const Judge compiled =
        compile_judge(ruleset_of(yaml_of(relation, numbered_names(101), &random)));
    ASSERT_TRUE(compiled.formula);
    EXPECT_EQ(compiled.formula->top.divisor, 1);
    for (const HandId b : relation.hands()) {
        for (const HandId a : hands_before(b)) {
            const auto& codes = compiled.formula->codes;
            ASSERT_EQ((codes[index(a)] + 101 - codes[index(b)]) % 101 > 50, relation.beats(a, b));
        }
    }
}

TEST(Engines, EveryBuiltInWithoutSidesOrAChartButGunjinShogiHasAFormula) {
    EXPECT_GE(builtin_names().size(), 13);
    for (const std::string& name : builtin_names()) {
        const Ruleset ruleset = builtin(name);
        if (ruleset.seats().has_sides() || ruleset.scoring == Scoring::chart) {
            continue;
        }
        const Judge compiled = compile_judge(ruleset);
        EXPECT_EQ(compiled.formula.has_value(), name != "gunjin-shogi") << name;
        EXPECT_TRUE(judges_as(compiled, relation_of(ruleset))) << name;
    }
}

TEST(Engines, EveryCycleWithStepsIsAFormula) {
    std::mt19937 random(11);
    for (std::size_t round = 0; round < 300; ++round) {
        const std::size_t size = 5 + round % 20;
        std::vector<long> steps;
        for (long step = 1; 2 * step < static_cast<long>(size); ++step) {
            if (random() % 2 == 0 || (steps.empty() && step > 1)) {
                steps.push_back(random() % 2 == 0 ? step : -step);
            }
        }
        std::vector<std::string> order = numbered_names(size);
        std::shuffle(order.begin(), order.end(), random);
        const std::string yaml =
            fmt::format("hands: {}\nrules: [{{cycle: {}, steps: [{}]}}]\notherwise: draw\n",
                        yaml_list(numbered_names(size)), yaml_list(order), fmt::join(steps, ", "));
        const Ruleset ruleset = ruleset_of(yaml);
        const Judge compiled = compile_judge(ruleset);
        ASSERT_TRUE(compiled.formula) << yaml;
        EXPECT_TRUE(judges_as(compiled, relation_of(ruleset))) << yaml;
    }
}

TEST(Engines, AHintIsNotBelievedAgainstTheRelation) {
    const std::string cycle = "rules: [{cycle: [a, b, c, d, e, f, g], steps: [1, 2, 4]}]\n";
    EXPECT_TRUE(compile_judge(ruleset_of(cycle)).formula);
    EXPECT_FALSE(compile_judge(relation_of(ruleset_of(cycle))).formula);
    EXPECT_FALSE(compile_judge(ruleset_of(cycle + "overrides: [beats: {g: f}]\n")).formula);
}

TEST(Engines, PlainCyclesAgreeWithThePopularFormulaOnEqualsAndNeighbours) {
    for (int n = 3; n <= 101; ++n) {
        const std::string hands = yaml_list(numbered_names(static_cast<std::size_t>(n)));
        const Judge compiled = compile_judge(
            ruleset_of("rules: [cycle: " + hands + "]\notherwise: draw\n"), Engine::formula);
        for (int a = 1; a <= n; ++a) {
            for (const int b : {a, a % n + 1, (a + n - 2) % n + 1}) {
                const int popular = (a - b + 2 * n - 1) % n - (n - 2);
                const Outcome outcome =
                    judge(compiled, static_cast<HandId>(a - 1), static_cast<HandId>(b - 1));
                ASSERT_EQ(outcome == Outcome::win, popular == 0) << n << " " << a << " " << b;
                ASSERT_EQ(outcome == Outcome::draw, popular > 0) << n << " " << a << " " << b;
            }
        }
    }
}

TEST(Engines, TheGapsOfAPlainCycleAreWhereThePopularFormulaHasTwoLosers) {
    for (const auto& [n, gaps] :
         std::map<int, std::size_t>{{4, 2}, {5, 5}, {6, 9}, {7, 14}, {8, 20}}) {
        const std::vector<std::string> names = numbered_names(static_cast<std::size_t>(n));
        std::vector<NamePair> both_lose;
        for (int a = 1; a <= n; ++a) {
            for (int b = a + 1; b <= n; ++b) {
                if ((a - b + 2 * n - 1) % n < n - 2 && (b - a + 2 * n - 1) % n < n - 2) {
                    both_lose.emplace_back(fmt::format("h{}", a - 1), fmt::format("h{}", b - 1));
                }
            }
        }
        const Loaded loaded = load_bytes("rules: [cycle: " + yaml_list(names) + "]", "ring.yaml");
        ASSERT_EQ(loaded.diagnostics.size(), 1);
        EXPECT_EQ(loaded.diagnostics[0].pair_count, gaps);
        EXPECT_THAT(loaded.diagnostics[0].pairs, testing::UnorderedElementsAreArray(both_lose));
    }
    EXPECT_EQ(load_bytes("rules: [cycle: [a, b]]", "ring.yaml").diagnostics.at(0).code,
              Code::contradiction);
}

TEST(Engines, RenamingHandsAndReorderingRulesChangesNoVerdict) {
    std::mt19937 random(12);
    for (int round = 0; round < 120; ++round) {
        const Relation relation = round % 2 == 0 ? random_tiers(2, random)
                                                 : random_relation(2 + random() % 9, 0.2, random);
        std::vector<std::string> names = numbered_names(relation.size());
        const std::vector<std::string> awkward = awkward_names();
        std::copy_n(awkward.begin(), std::min(awkward.size(), names.size()), names.begin());
        std::shuffle(names.begin(), names.end(), random);
        // Without its first line, the file numbers its hands as the shuffled rules meet them.
        const std::string yaml = yaml_of(relation, names, &random);
        const Ruleset ruleset = ruleset_of(yaml.substr(yaml.find("rules:")));
        const Judge compiled = compile_judge(ruleset);
        EXPECT_EQ(compiled.formula.has_value(), compile_judge(relation).formula.has_value());
        std::vector<HandId> renamed;
        renamed.reserve(names.size());
        for (const std::string& name : names) {
            renamed.push_back(find_hand(ruleset.hands, name).value());
        }
        for (const HandId b : relation.hands()) {
            for (const HandId a : hands_before(b)) {
                ASSERT_EQ(judge(compiled, renamed[index(a)], renamed[index(b)]), relation(a, b));
            }
        }
    }
}

TEST(Throws, TheWinnersAreTheSchwartzSet) {
    std::mt19937 random(13);
    for (int round = 0; round < 300; ++round) {
        const Relation relation = random_relation(2 + random() % 9, round % 4 * 0.25, random);
        const Judge compiled = compile_judge(relation);
        for (std::size_t players = 2; players < 10; ++players) {
            std::vector<HandId> thrown(players);
            std::generate(thrown.begin(), thrown.end(),
                          [&] { return hand_id(random() % relation.size()); });
            ASSERT_EQ(winners_of(compiled, thrown), schwartz_winners(relation, thrown)) << round;
        }
    }
}

}  // namespace
}  // namespace janken::test
