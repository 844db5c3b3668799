// Sources that could be several games: each is asked about, and every offer works.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "import/importing.hpp"
#include "janken/load/builtins.hpp"
#include "janken/text/prose.hpp"

namespace janken::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using Lines = std::vector<std::string>;

Facts hunt() {
    return {"owl beats elk", "elk beats yak", "yak beats owl"};
}

TEST(ImportQuestions, ScoresWithDifferentSumsMayBeCounts) {
    const std::string counts = ",a,b,c\na,,600-400,4-6\nb,400-600,,6-4\nc,6-4,4-6,\n";
    EXPECT_THAT(offers_for(counts, {"--chart", "--even", "50"}, "counts of games"),
                ElementsAre("--larger-wins"));
    const std::string records =
        "deck,foe,wins,losses\nowl,elk,600,400\nelk,yak,6,4\nyak,owl,60,40\n";
    EXPECT_THAT(offers_for(records, {}, "could change the game"),
                ElementsAre("--columns deck,foe,wins,losses --larger-wins"));
    EXPECT_THAT(offers_for(records, {"--chart"}, "counts of games"),
                Each(HasSubstr("--larger-wins")));
}

TEST(ImportQuestions, ARecordOfGamesIsNoTableOfRules) {
    expect_refusal(
        "deck_a,deck_b,winner\nowl,elk,owl\nowl,elk,elk\nowl,elk,owl\nelk,yak,elk\nelk,yak,"
        "yak\nyak,owl,yak\n",
        {}, 1, "a record of games");
}

TEST(ImportQuestions, PairsThatStandNeitherWayAreGaps) {
    const std::string half = ",owl,elk,yak\nowl,,60,\nelk,,,70\nyak,,,\n";
    expect_refusal(half, {"--chart", "--even", "50"}, 1, "undecided: owl and yak");
    EXPECT_THAT(run_import(half, {"--larger-wins", "--even", "50"}).err,
                HasSubstr("undecided: owl and yak"));
    expect_refusal(half, {"--chart", "--even", "50"}, 1, "\n  --blank 50  ");
    EXPECT_THAT(run_import(half, {"--chart", "--even", "50", "--blank", "50"}).out,
                HasSubstr("owl: [50, 60, 50]\n  elk: [40, 50, 70]"));
}

TEST(ImportQuestions, AMultiplierThatOnlyTheDiagonalHasIsKept) {
    for (const std::string source : {
             "ash: {twice: [dew], half: [ash]}\ndew: {none: [ash]}\n",
             ",ash,dew\nash,/,+\ndew,0,\n",
         }) {
        const std::vector<std::string> offers = offers_for(source, {}, "--values");
        EXPECT_THAT(run_import(source, shell_words(offers.at(0))).out,
                    HasSubstr("ash: [0.5, 2]\n  dew: [0, 1]"))
            << source;
    }
    expect_refusal(",ash,dew\nash,/,+\ndew,0,\n", {"--values", "+=2,0=0", "--blank", "1"}, 2,
                   "`/`");
    EXPECT_THAT(offers_for("type,twice,half\nash,\"dew, fen\",ash\ndew,fen,\nfen,ash,\n",
                           {"--values", "twice=2", "--blank", "1"}, "under `half`"),
                Contains("--values half=1/2"));
    // One mark all along the diagonal only crosses it out.
    EXPECT_THAT(run_import(",ash,dew\nash,/,+\ndew,,/\n", {"--values", "+=2", "--blank", "1"}).out,
                HasSubstr("ash: [1, 2]\n  dew: [1, 1]"));
}

TEST(ImportQuestions, TitlesOverRowsThatAreAllShort) {
    const std::string rates =
        "a,b,league,games,a_rate,b_rate\nowl,elk,40,30,70\nelk,yak,40,30,70\nowl,yak,40,20,80\n";
    EXPECT_THAT(offers_for(rates, {"--chart", "--even", "50", "--columns", "a,b,a_rate"},
                           "shorter than the header"),
                Contains("--columns 1,2,4"));
    EXPECT_THAT(offers_for(rates, {"--chart"}, "shorter than the header"),
                Not(Contains(HasSubstr("a_rate"))));
}

TEST(ImportQuestions, ALabelOfLosingOrDefendingMayTurnTheTable) {
    const std::string rows = ",owl,elk,yak\nowl,1,0.5,2\nelk,2,1,0.5\nyak,0.5,2,1\n";
    for (const std::string& source : {
             "Defending type" + rows,
             "DEF" + rows,
             "Weaknesses\n" + rows,
             std::string("damage_taken: {owl: {elk: 0, yak: 2}, elk: {owl: 2, yak: 0}, yak: {owl: "
                         "0, elk: 2}}"),
             std::string("{owl: {damageTaken: {elk: 0, yak: 2}}, elk: {damageTaken: {owl: 2, yak: "
                         "0}}, yak: {damageTaken: {owl: 0, elk: 2}}}"),
             std::string("a,b,loss_rate\nowl,elk,3-7\nelk,yak,4-6\nyak,owl,2-8\n"),
             std::string("unit,counter,x\nowl,elk,3-7\nelk,yak,4-6\nyak,owl,2-8\n"),
             std::string("def_type,att_type,x\nowl,elk,3-7\nelk,yak,4-6\nyak,owl,2-8\n"),
         }) {
        EXPECT_THAT(offers_for(source, {"--larger-wins"}, "which way the table runs"),
                    ElementsAre("--transpose", "--no-transpose"));
        EXPECT_EQ(imported_wins(source, {"--larger-wins", "--transpose"}), hunt()) << source;
    }
    EXPECT_EQ(imported_wins("DEFENSE → ATTACK ↴" + rows, {"--larger-wins", "--reverse"}), hunt());
    EXPECT_EQ(imported_wins("Attacker → Defender ↓" + rows, {"--larger-wins"}), hunt());
}

TEST(ImportQuestions, NoneIsAskedIfEveryPlanGivesOneGame) {
    EXPECT_EQ(
        imported_wins("Defender,owl,elk,yak\nowl,tie,owl,yak\nelk,owl,tie,elk\nyak,yak,elk,tie\n"),
        hunt());
}

TEST(ImportQuestions, AnUnknownVerb) {
    const std::string text =
        "Cavalry struggles against pikes\nPikes struggle against archers\nArchers struggle against "
        "cavalry\n";
    EXPECT_THAT(offers_for(text, {}, "`struggles against`"),
                AllOf(Contains("--values '*=win'"), Contains("--values '*=loss'")));
    EXPECT_THAT(imported_wins(text, {"--values", "*=loss"}), Contains("pikes beats cavalry"));
    EXPECT_EQ(imported_wins("owl pecks elk\nyak loses to elk\nowl shuns yak\n",
                            {"--values", "shuns=loss", "--values", "*=win"}),
              (Facts{"owl pecks elk", "elk beats yak", "yak beats owl"}));
}

TEST(ImportQuestions, TheVerbsOfTheBuiltInsAreKnown) {
    std::size_t verbs = 0;
    for (const std::string& name : builtin_names()) {
        const Ruleset game = builtin(name);
        for (const auto [a, b] : game.meetings()) {
            if (const std::string verb = a == b ? "" : reason_for(game, a, b).verb; !verb.empty()) {
                ++verbs;
                EXPECT_EQ(imported_wins("owl " + verb + " elk"), Facts{"owl " + verb + " elk"});
            }
        }
    }
    EXPECT_GT(verbs, 10U);
}

TEST(ImportQuestions, AMisspeltNameAmongBlanks) {
    const std::string map = R"({"ember": {"moss": 2}, "moss": {"tide": 2}, "tide": {"embre": 2}})";
    EXPECT_THAT(offers_for(map, {"--chart", "--blank", "1"}, "did you mean `ember`"),
                ElementsAre("--drop embre"));
}

TEST(ImportQuestions, CellsThatMirrorAsTwoNumbers) {
    const std::string game = ",hawk,dove\nhawk,\"0,0\",\"4,1\"\ndove,\"1,4\",\"3,3\"\n";
    const std::string own = R"("0,0"=0,"4,1"=4,"1,4"=1,"3,3"=3)";
    EXPECT_THAT(offers_for(game, {"--chart"}, "one number or two"),
                Contains("--values '" + own + "'"));
    EXPECT_THAT(run_import(game, {"--values", own}).out, HasSubstr("hawk: [0, 4]\n  dove: [1, 3]"));
    EXPECT_THAT(offers_for(",a,b\na,5/5,6/4\nb,4/6,5/5\n", {"--chart"}, "one number or two"),
                Contains("--values 5/5=5,6/4=6,4/6=4"));
}

TEST(ImportQuestions, ListsByMultiplierAndSigns) {
    const std::string lists =
        "ash: {twice_to: [fen], half_to: [ash]}\nfen: {twice_to: [dew], none_to: [ash]}\ndew: "
        "{half_to: [fen]}\n";
    const std::string values = "twice_to=2,half_to=1/2,none_to=0";
    EXPECT_THAT(offers_for(lists, {}, "--values"), Contains("--values " + values + " --blank 1"));
    EXPECT_THAT(run_import(lists, {"--values", values, "--blank", "1"}).out,
                HasSubstr("ash: [0.5, 2, 1]\n  fen: [0, 1, 2]\n  dew: [1, 0.5, 1]"));
    EXPECT_THAT(offers_for(",ash,dew\nash,/,+\ndew,0,\n", {}, "--values"),
                Contains(HasSubstr("+=2")));
    EXPECT_THAT(
        offers_for(",ash,dew\nash,,+\ndew,/,\nfen,,+\n",
                   {"--values", "+=2", "--blank", "1", "--sides", "a,d", "--even", "1"}, "`/`"),
        Contains("--values /=1/2"));
}

TEST(ImportQuestions, RulesUnderSeveralKeys) {
    const std::string both =
        "offence: {owl: [elk], elk: [yak], yak: [owl]}\ndefence: {owl: [yak], elk: [owl], yak: "
        "[elk]}\n";
    EXPECT_THAT(offers_for(both, {}, "--at"), Contains("--at offence"));
    EXPECT_EQ(imported_wins(both, {"--at", "offence"}), hunt());
    EXPECT_EQ(imported_wins(both, {"--at", "defence", "--transpose"}), hunt());
    expect_refusal(both, {"--at", "offense"}, 2, "names nothing");
    EXPECT_EQ(imported_wins("v1.2: [{rules: {owl: elk, elk: yak, yak: owl}}, 3]",
                            {"--at", "v1.2.0.rules"}),
              hunt());
}

TEST(ImportQuestions, EveryOfferWorks) {
    offers_for(",a,b,c\na,,6-4,3-7\nb,,,5-5\nc,,,\n", {"--chart", "--sides", "x,y"}, "--even");
    EXPECT_THAT(offers_for("a,b,who\nowl,elk,3\nyak,elk,4\nyak,owl,5\n", {"--chart"}, "is empty"),
                Not(Contains(HasSubstr("--words"))));
    for (const char* source : {",a,b\na,0,1\nb,-1,0\n", "a,b,1\nb,c,0\nc,a,1\n",
                               ",x,y,z\np,1,2,3\nq,4,5,0\n", "[a, b, c]"}) {
        offers_for(source, {}, "error: ");
    }
}

TEST(ImportShapes, SquaresWithFewNames) {
    EXPECT_THAT(run_import("5.0e-01 7.5e-01\n2.5e-01 5.0e-01\n", {"--chart"}).out,
                HasSubstr("\"1\": [0.5, 0.75]\n  \"2\": [0.25, 0.5]"));
    EXPECT_THAT(
        offers_for("1,2,1\n2,3,1\n3,1,1\n", {"--larger-wins", "--blank", "0"}, "a matrix or pairs"),
        ElementsAre("--columns 1,2,3"));
    for (const char* source : {"owl,1,3\nelk,0,1\n", "owl,elk\n1,3\n0,1\n"}) {
        EXPECT_EQ(run_import(source, {"--chart", "--sides", "a,d", "--even", "1"}).out,
                  "hands: [owl, elk]\n\nsides:\n  - a\n  - d\n\neven: 1\nchart:\n  owl: [1, 3]\n  "
                  "elk: [0, 1]\n");
    }
}

TEST(ImportShapes, AMarkdownTableOfRecordsWithShortNames) {
    const std::string header = "| Class | Strong against | Weak against |\n|-|-|-|\n";
    const Ran ran = run_import(
        header + "| a | b, c | d |\n| b | c, d | a |\n| c | d | a, b |\n| d | a | b, c |\n");
    EXPECT_EQ(wins_in(ran.out),
              (Facts{"a beats b", "a beats c", "b beats c", "b beats d", "c beats d", "d beats a"}))
        << ran.err;
    const Ran small = run_import(header + "| a | b | c |\n| b | c | a |\n| c | a | b |\n");
    EXPECT_THAT(small.err, AllOf(HasSubstr("as records"), Not(HasSubstr("left out"))));
}

TEST(ImportShapes, AnyPhraseUnderAHandIsAVerb) {
    EXPECT_EQ(imported_wins(R"({"OWL": {"ELK": "is ELK", "id": 1}, "ELK": {"id": 2}})"),
              Facts{"owl is elk"});
}

TEST(ImportOptions, ValuesAreSplitAtTheLastEqualsSign) {
    const std::string table = ",owl,elk,yak\nowl,=,\"a,b\",*\nelk,*,=,\"a,b\"\nyak,\"a,b\",*,=\n";
    EXPECT_EQ(imported_wins(table, {"--values", R"(==draw,"a,b"=win)", "--values", R"("*"=loss)"}),
              hunt());
    // Each cell is mapped once.
    EXPECT_THAT(run_import(",a,b\na,0,1\nb,2,0\n", {"--values", "0=1,1=2,2=1/2"}).out,
                HasSubstr("a: [1, 2]\n  b: [0.5, 1]"));
    expect_refusal(table, {"--values", "x"}, 2, "takes items such as");
    expect_refusal(table, {"--values", "x=win,X=loss"}, 2, "two meanings");
    expect_refusal(table, {"--values", "x=win,y=2"}, 2, "not both");
    expect_refusal(table, {"--transpose", "--no-transpose"}, 2, "not both");
}

/// The built-in chart, written as people publish such charts.
class PokemonWriter {
public:
    const Ruleset game = builtin("pokemon");

    /// One text for each attacker, from a text for each of its defenders.
    Lines each_row(const std::function<std::string(const std::string&, const std::string&)>& cell,
                   const char* separator, bool turned = false) const {
        Lines rows;
        for (const HandId a : HandRange{game.hands.size()}) {
            Lines cells;
            for (const HandId b : HandRange{game.hands.size()}) {
                cells.push_back(
                    cell(game.hands[b].name,
                         to_string(game.matchups.cell(turned ? b : a, turned ? a : b).points[0])));
            }
            std::erase(cells, "skip");
            rows.push_back(join(cells, separator));
        }
        return rows;
    }

    std::string named(const char* pattern, const std::vector<Lines>& columns) const {
        std::string text;
        for (std::size_t i = 0; i < game.hands.size(); ++i) {
            text += fmt::format(fmt::runtime(pattern), game.hands[hand_id(i)].name, columns[0][i],
                                columns[1 % columns.size()][i], columns.back()[i]);
        }
        return text;
    }
};

TEST(ImportCharts, ThePokemonChartInEveryShape) {
    const PokemonWriter writer;
    using Text = const std::string&;
    const auto with = [&](Text factor) {
        return writer.each_row(
            [&](Text name, Text value) { return value == factor ? name : "skip"; }, ", ");
    };
    const auto as = [](const std::map<std::string, std::string>& signs) {
        return [signs](Text, Text value) { return signs.at(value); };
    };
    const std::map<std::string, std::string> codes{
        {"1", "0"}, {"2", "1"}, {"0.5", "2"}, {"0", "3"}};
    const std::vector<std::pair<std::string, Lines>> sources{
        {writer.named("{0}: {{twice_to: [{1}], half_to: [{2}], none_to: [{3}]}}\n",
                      {with("2"), with("0.5"), with("0")}),
         {"--values", "twice_to=2,half_to=1/2,none_to=0", "--blank", "1"}},
        {"," + join(names_of(writer.game.hands), ",") +
             writer.named(
                 "\n{0},{1}",
                 {writer.each_row(as({{"1", ""}, {"2", "+"}, {"0.5", "/"}, {"0", "0"}}), ",")}),
         {"--values", "+=2,/=1/2,0=0", "--blank", "1"}},
        {writer.named(
             "{0}: {{hp: 7, taken: {{smoke: 3, {1}}}}}\n",
             {writer.each_row([&](Text name, Text value) { return name + ": " + codes.at(value); },
                              ", ", true)}),
         {"--at", "*.taken", "--transpose", "--values", "0=1,1=2,2=1/2,3=0", "--drop", "smoke"}},
        {writer.named(
             "- {{id: {0}, versus: [{1}]}}\n",
             {writer.each_row(
                 [](Text name, Text value) { return "{foe: " + name + ", factor: " + value + '}'; },
                 ", ")}),
         {"--chart"}},
    };
    const Lines sides{"--sides", "attacker,defender", "--even", "1"};
    for (auto [source, options] : sources) {
        options.insert(options.end(), sides.begin(), sides.end());
        const Ran ran = run_import(source, options);
        EXPECT_EQ(run_janken({"diff", "pokemon", "-"}, ran.out).status, 0) << options[1] << ran.err;
    }
    const Ran bare = run_import(
        writer.named("{1}\n", {writer.each_row([](Text, Text value) { return value; }, " ")}),
        {"--chart", "--sides", "attacker,defender", "--even", "1"});
    const Ruleset numbered = ruleset_of(bare.out);
    for (const auto [a, b] : writer.game.meetings()) {
        EXPECT_EQ(numbered.matchups.cell(a, b), writer.game.matchups.cell(a, b));
    }
}

}  // namespace
}  // namespace janken::test
