#include <algorithm>
#include <numeric>

#include <gmock/gmock.h>

#include "import/importing.hpp"
#include "janken/load/builtins.hpp"
#include "janken/load/load.hpp"
#include "janken/text/prose.hpp"
#include "support/files.hpp"

namespace janken::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

using Letters = std::vector<std::string>;

Letters letters_of(const Relation& game) {
    Letters rows;
    for (const HandId hand : game.hands()) {
        rows.emplace_back();
        for (const Outcome outcome : game.row(hand)) {
            const char decided = outcome == Outcome::win ? 'W' : 'L';
            rows.back() += outcome == Outcome::draw ? 'D' : decided;
        }
    }
    return rows;
}

/// The hands are h0, h1, ..., and the row of h0 is line 2.
std::string matrix_of(const Letters& rows) {
    const std::vector<std::string> names = numbered_names(rows.size());
    std::string csv = "," + join(names, ",");
    for (std::size_t i = 0; i < rows.size(); ++i) {
        csv += '\r' + names[i];
        for (const char letter : rows[i]) {
            csv += {',', letter};
        }
    }
    return csv;
}

std::string written_for(const Relation& game) {
    return run_import(matrix_of(letters_of(game))).out;
}

std::string reimported(const std::string& ruleset, const std::string& input = "") {
    return run_import(run_janken({"show", ruleset, "--format", "csv"}, input).out).out;
}

TEST(ImportWriting, AShuffledFullCycleIsOneRule) {
    std::mt19937 random(1);
    std::vector<std::size_t> order(15);
    std::iota(order.begin(), order.end(), 0);
    std::shuffle(order.begin() + 1, order.end(), random);
    Relation game(order.size());
    std::vector<std::string> names;
    for (std::size_t i = 0; i < order.size(); ++i) {
        names.push_back("h" + std::to_string(order[i]));
        for (std::size_t step = 1; step <= 7; ++step) {
            game.set(hand_id(order[i]), hand_id(order[(i + step) % order.size()]), Outcome::win);
        }
    }
    EXPECT_THAT(written_for(game), EndsWith("h14]\n\nrules:\n  - cycle: [" + join(names, ", ") +
                                            "]\n    reach: half\n"));
}

TEST(ImportWriting, FindsReachStepsUpsetsAndTiers) {
    EXPECT_THAT(written_for(cycle_relation(7, 2)),
                EndsWith("h6]\n    reach: 2\n\notherwise: draw\n"));
    EXPECT_THAT(reimported("-", "{rules: [{cycle: [a, b, c, d, e, f, g], steps: [1, 2, 4]}]}"),
                EndsWith("rules:\n  - cycle: [a, b, c, d, e, f, g]\n    steps: [1, 2, 4]\n"));
    EXPECT_THAT(reimported("-", "{rules: [{ladder: [a, b, c, d, e], upset: true}]}"),
                EndsWith("e]\n\nrules:\n  - ladder: [a, b, c, d, e]\n    upset: true\n"));
    EXPECT_THAT(reimported("emperor-slave"),
                EndsWith("tiers:\n  tier1: [rock, scissors, paper]\n\nrules:\n  - cycle: tier1\n"
                         "  - cycle: [tier1, slave, emperor]\n"));
}

TEST(ImportWriting, ALadderWithManyUpsetsGetsOverrides) {
    Relation game(20);
    for (const HandId low : game.hands()) {
        for (const HandId high : hands_before(low)) {
            const bool upset = index(low) % 2 == 1 && index(low) == index(high) + 5;
            game.set(high, low, upset ? Outcome::loss : Outcome::win);
        }
    }
    const std::string yaml = written_for(game);
    EXPECT_THAT(yaml,
                AllOf(HasSubstr("- ladder: ["), HasSubstr("overrides:"), HasSubstr("h19: h14")));
    EXPECT_EQ(relation_of(ruleset_of(yaml)), game);
}

TEST(ImportWriting, QuotesNamesThatOtherReadersWouldMisread) {
    EXPECT_THAT(
        run_import("no,007\n007,tier1\ntier1,no\nno,x\n007,x\ntier1,x\n").out,
        AllOf(HasSubstr(R"(tier2: ["no", "007", tier1])"), HasSubstr("ladder: [tier2, x]")));
}

TEST(ImportWriting, EveryPlainBuiltInComesBack) {
    for (const std::string& name : builtin_names()) {
        const Matchups matchups = builtin(name).matchups;
        if (matchups.is_plain()) {
            EXPECT_EQ(run_janken({"diff", name, "-"}, reimported(name)).status, 0) << name;
        }
    }
}

TEST(ImportWriting, RandomGamesComeBackThroughCsvWithAwkwardNames) {
    std::mt19937 random(2);
    std::vector<std::string> pool = awkward_names();
    pool.insert(pool.end(), {"W", "L", "draw", "-", "+x", "@y", "'=z", "a,b", "a;b", "# c", "[d]",
                             "e: f", "two\nlines", "winner", "loser", "name", "beats", "~", "<<"});
    std::sort(pool.begin(), pool.end());
    pool.erase(std::unique(pool.begin(), pool.end()), pool.end());
    for (std::size_t round = 0; round < 600; ++round) {
        std::shuffle(pool.begin(), pool.end(), random);
        std::vector<std::string> names = pool;
        names.resize(2 + round % 9);
        const Relation game =
            random_relation(names.size(), static_cast<double>(round % 5) / 4, random);
        const std::string csv =
            run_janken({"show", "-", "--format", "csv"}, yaml_of(game, names)).out;
        const Ran ran = run_import(csv);
        ASSERT_EQ(ran.status, 0) << csv << ran.err;
        const Loaded back = load_bytes(ran.out, "back", {.warnings = Warnings::all});
        EXPECT_EQ(relation_of(back.ruleset.value()), game) << csv;
        EXPECT_EQ(names_of(back.ruleset.value().hands), names);
        for (const Diagnostic& found : back.diagnostics) {
            EXPECT_THAT(found.code, testing::AnyOf(Code::unbeatable_hand, Code::useless_hand,
                                                   Code::dominated_hand, Code::twin_hands))
                << ran.out << found.message;
        }
    }
}

TEST(ImportWriting, TiersNestedPastTheLimitStillLoad) {
    Relation game(81);
    for (std::size_t i = 0; i + 2 < game.size(); i += 2) {
        game.set(hand_id(i), hand_id(i + 1), Outcome::win);
        for (std::size_t later = i + 2; later < game.size(); ++later) {
            game.set(hand_id(i + 1), hand_id(later), Outcome::win);
            game.set(hand_id(later), hand_id(i), Outcome::win);
        }
    }
    EXPECT_EQ(relation_of(ruleset_of(written_for(game))), game);
}

TEST(ImportFaults, ContradictionsAreNamedAtTheTablesOwnLines) {
    Letters rows = letters_of(cycle_relation(15, 7));
    rows[11][10] = 'W';
    rows[14][12] = 'D';
    const Ran ran = run_import(matrix_of(rows));
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, AllOf(HasSubstr("`h10` and `h11` disagree"), HasSubstr("<stdin>:13:25"),
                               HasSubstr("here h10 beats h11"), HasSubstr("here h11 beats h10"),
                               HasSubstr("<stdin>:16:29"), HasSubstr("here h12 draws with h14")));
    EXPECT_THAT(ran.out,
                AllOf(HasSubstr("reach: half"), HasSubstr("- beats: {h11: h10}  # line 13\n"),
                      HasSubstr("- draws: {h12: h14}  # line 16\n")));
}

std::set<NamePair> pairs_at_fault(const std::string& yaml, Code code) {
    std::set<NamePair> pairs;
    for (const Diagnostic& found : load_bytes(yaml, "printed").diagnostics) {
        for (const auto& [a, b] : found.code == code ? found.pairs : std::vector<NamePair>{}) {
            pairs.insert(std::minmax(a, b));
        }
    }
    return pairs;
}

TEST(ImportFaults, ThePrintedRulesetHasTheSameGapsAndContradictions) {
    std::mt19937 random(3);
    const std::vector<std::string> names = numbered_names(8);
    for (std::size_t round = 0; round < 200; ++round) {
        const std::size_t size = 3 + round % 6;
        Letters rows = letters_of(random_relation(size, 0.3, random));
        std::set<NamePair> spoilt;
        const bool gaps = round % 2 == 0;
        for (std::size_t b = 1; b < size; b += 1 + random() % 3) {
            const std::size_t a = random() % b;
            rows[a][b] =
                gaps ? '-'
                     : std::string_view("WLDW").at(std::string_view("WLD").find(rows[a][b]) + 1);
            rows[b][a] = gaps ? ' ' : rows[b][a];
            spoilt.emplace(names[a], names[b]);
        }
        const Ran ran = run_import(matrix_of(rows));
        EXPECT_EQ(ran.status, 1);
        EXPECT_EQ(pairs_at_fault(ran.out, gaps ? Code::gap : Code::contradiction), spoilt)
            << ran.out;
        EXPECT_THAT(pairs_at_fault(ran.out, gaps ? Code::contradiction : Code::gap),
                    testing::IsEmpty());
    }
}

TEST(ImportFaults, EachKindIsReportedInOneRun) {
    const Ran ran =
        run_janken({"import", source_path("tests/fixtures/imports/faulty.csv").string()});
    EXPECT_THAT(ran.err, AllOf(HasSubstr("error[contradiction]"), HasSubstr("error[beats-itself]"),
                               HasSubstr("undecided: knight and monk")));
    EXPECT_THAT(ran.out,
                AllOf(HasSubstr("{pike man: pike man}  # line 4"), Not(HasSubstr("otherwise"))));
}

TEST(ImportFaults, ManyContradictionsAreCounted) {
    EXPECT_THAT(run_import(matrix_of(Letters(10, std::string(10, 'W')))).err,
                HasSubstr("as do those for 25 more pairs"));
}

TEST(ImportFaults, ABareRingNeedsItsDirectionAndWarnsIfItIsBackwards) {
    const std::string ring = "[water, air, paper, sponge, scissors, fire, rock]";
    const Ran asked = run_import(ring);
    EXPECT_EQ(asked.status, 2);
    EXPECT_THAT(asked.err, HasSubstr("--beats previous  air beats water"));
    const Ran forwards = run_import(ring, {"--beats", "next"});
    EXPECT_EQ(forwards.status, 0);
    EXPECT_THAT(forwards.err,
                AllOf(HasSubstr("warning[classic-reversed]"), HasSubstr("<stdin>:1:45")));
    const Ran backwards = run_import(ring, {"--beats", "previous"});
    EXPECT_THAT(backwards.err, Not(HasSubstr("warning")));
    EXPECT_EQ(run_janken({"diff", "rps-7", "-"}, backwards.out).status, 0);
}

struct Refusal {
    std::string source;
    std::vector<std::string> options;
    int status;
    std::string said;
};

TEST(ImportFaults, NothingIsGuessed) {
    const std::string numbers = ",a,b\na,0,1\nb,-1,0\n";
    const std::vector<Refusal> refusals{
        {"", {}, 1, "is empty"},
        {"PK\x03\x04", {}, 1, "save the sheet as CSV"},
        {std::string((4U << 20U) + 1, 'a'), {}, 1, "limit of 4 MiB"},
        {"city,people\nOslo,700000\nRome,2800000\n", {}, 1, "import reads:"},
        {"name,wins\nAda,3\nBo,5\n", {}, 1, "import reads:"},
        {"It was a dark night.\nNobody was about.\n", {}, 1, "import reads:"},
        {R"({"a": 1, "b": {"c": 2}})", {}, 1, "import reads:"},
        {"a,b,c\nb,c,d\nc,d,e\nd,e,a\ne,a,b\n", {}, 2, "more than two columns hold hands"},
        {R"({"a": ["b"], "b": ["c")", {}, 1, "error[syntax]"},
        {"rules:\n  - cycle: [a, b, c]\n", {}, 1, "is a ruleset already"},
        {"x: {a: b, b: a}\ny: {a: b, b: a}\n", {}, 2, "under `x` and `y`"},
        {numbers, {}, 2, "--larger-wins"},
        {"a,b,1\nb,c,0\nc,a,1\n", {}, 2, "--values 1=win,0="},
        {numbers, {"--words", "1,1,0"}, 2, "three different words"},
        {numbers, {"--words", "1,2,0"}, 1, "`-1` is not a result"},
        {numbers, {"--words", "1,2,0", "--larger-wins"}, 2, "not both"},
        {numbers, {"--beats", "next"}, 2, "is not one"},
        {"a: b\nb: c\nc: a\n", {"--larger-wins"}, 2, "does not apply"},
        {";a;b\na;0;1,250\nb;7;0\n", {"--larger-wins"}, 1, "`1,250` is not a plain number"},
        {",a,b\na,D,wni\nb,L,D\n", {}, 1, "`wni` is not a result"},
        {",a,b\na,D,W,W\nb,L,D\n", {}, 1, "no hand stands above"},
        {",a,b\na,D,W\nb,L,D\nA,D,W\n", {}, 1, "error[repeated-hand]"},
        {",a,b,cat\na,D,W,L\nb,L,D,W\nkat,W,L,D\n", {}, 2, "`kat` and `cat`"},
        {",a,b,c\na,D,W,L\nb,L,D,W\n", {}, 2, "only one edge has `c`"},
        {"a,b\nb,c\nc,\n", {}, 1, "name is missing"},
        {"a,b\nb,\"c\nc,a\n", {}, 1, "never closed"},
        {"a,b\nb," + std::string(201, 'c') + "\n", {}, 1, "error[limit]"},
        {join(numbered_names(4097), "\n"), {"--beats", "next"}, 1, "limit of 4,096"},
        {join(numbered_names(5000), "\n"), {}, 1, "limit of 4,096"},
        {matrix_of(Letters(449, std::string(449, 'W'))), {}, 1, "limit of 100,000"},
        {"a>" + std::string(1U << 20U, 'b'), {}, 1, "limit of 1 MiB"},
        {"[a, b, c, b, d]", {"--beats", "next"}, 1, "in the ring twice"},
        {"[a, b, c, d]", {"--beats", "next"}, 1, "undecided: a and c, b and d"},
        {"a beats b\nb beats c\nc does not beat a\n",
         {},
         1,
         "cannot tell who beats whom in this line"},
        {"big bad wolf blows down pig\npig eats corn\ncorn chokes hen\n", {}, 1, "<stdin>:1:1"},
        {"a beats b\nb beats a\n", {}, 1, "error[contradiction]"},
        {"videogame: [rock]\nrock: [nuke]\nnuke: [video game]\n", {}, 1, "were read as two hands"},
    };
    for (const Refusal& refusal : refusals) {
        const Ran ran = run_import(refusal.source, refusal.options);
        EXPECT_EQ(ran.status, refusal.status) << refusal.said;
        EXPECT_THAT(ran.err, HasSubstr(refusal.said));
    }
}

}  // namespace
}  // namespace janken::test
