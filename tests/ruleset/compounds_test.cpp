// Hands of several types, and numbers of mixed scales. `random_game` covers seeded charts.
#include "janken/resolve/compounds.hpp"

#include <fmt/format.h>

#include "janken/resolve/combine.hpp"
#include "janken/text/quote.hpp"
#include "ruleset/loading.hpp"
#include "support/edits.hpp"
#include "support/random_games.hpp"

namespace janken::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::ThrowsMessage;

const std::string roster =
    "extends: pokemon\n"
    "compounds: {charizard: [fire, flying], golem: [rock, ground], pikachu: electric}\n";

std::string entry_text(const Ruleset& game, std::string_view row, std::string_view column) {
    const HandId a = find_hand(game.hands, row).value();
    const HandId b = find_hand(game.hands, column).value();
    return is_decided(game, a, b) ? to_string(game.matchups.cell(a, b).points[0]) : "none";
}

Loaded extending(const std::string& parent, const std::string& child) {
    return load_bytes("extends: parent.yaml\n" + child, "child.yaml",
                      {.files = {.read = [&](const std::filesystem::path&) { return parent; }}});
}

std::string only_roster() {
    return roster + "without: " + yaml_list(names_of(builtin("pokemon").hands)) + "\n";
}

Ruleset joining(const Ruleset& game, const std::string& spelling) {
    return with_joined_hands(game, std::array{spelling}).value();
}

TEST(Compounds, MultiplyAsColumnsAndUseTheirBestPartAsRows) {
    const Ruleset game = ruleset_of(roster);
    EXPECT_EQ(entry_text(game, "rock", "charizard"), "4");
    EXPECT_EQ(entry_text(game, "ground", "charizard"), "0");
    EXPECT_EQ(entry_text(game, "grass", "charizard"), "0.25");
    EXPECT_EQ(entry_text(game, "golem", "charizard"), "4");
    EXPECT_EQ(entry_text(game, "charizard", "golem"), "0.5");
    EXPECT_EQ(entry_text(game, "pikachu", "water"), "2");
}

TEST(Compounds, AreInAGoodPartOfTheRandomGames) {
    std::mt19937 random(11);
    int count = 0;
    for (int round = 0; round < 100; ++round) {
        count += random_game(random).yaml.find("compounds:") != std::string::npos ? 1 : 0;
    }
    EXPECT_GE(count, 8);
}

TEST(Compounds, AreDerivedAgainInAChildButKeepTheirOwnEntries) {
    const std::string parent = roster + "chart: {ground: {pikachu: 0}}";
    const Ruleset game =
        extending(parent, "chart: {rock: {fire: 3}}\ncompounds: {golem: [rock, steel]}")
            .ruleset.value();
    EXPECT_EQ(entry_text(game, "rock", "charizard"), "6");
    EXPECT_EQ(entry_text(game, "ground", "pikachu"), "0");
    EXPECT_EQ(entry_text(game, "fighting", "golem"), "4");
}

TEST(Compounds, KeepThePartsThatAreTakenOut) {
    EXPECT_THAT(names_of(ruleset_of(only_roster()).hands),
                ElementsAre("charizard", "golem", "pikachu"));
    const Ruleset game = extending(only_roster(),
                                   "hands: [ice]\ncompounds: {gyarados: [water, flying]}\n"
                                   "chart: {electric: {water: 3}}")
                             .ruleset.value();
    EXPECT_THAT(names_of(game.hands),
                ElementsAre("ice", "charizard", "golem", "pikachu", "gyarados"));
    EXPECT_EQ(entry_text(game, "pikachu", "gyarados"), "6");
    EXPECT_EQ(entry_text(joining(game, "water/flying"), "pikachu", "water/flying"), "6");
}

TEST(Compounds, NeedTheEntriesOfTheirPartsAlone) {
    const std::string chart =
        "hands: [a, b, c]\ncombine: multiply\nchart: {a: {a: 1, b: 2}, b: {a: 1, b: 3}}\nwithout: "
        "c\n";
    EXPECT_THAT(errors_of(chart + "compounds: {x: [a, b]}"), IsEmpty());
    EXPECT_THAT(errors_of(chart + "compounds: {x: [a, c]}"), ElementsAre("gap 3:9"));
    EXPECT_THAT([&] { joining(ruleset_of(chart), "a/c"); },
                ThrowsMessage<Failure>(HasSubstr("lacks entries")));
}

TEST(Compounds, AListInAChildSkipsWhatItsParentTookOut) {
    const Loaded child =
        extending("hands: [a, b, c]\nchart: {a: 1, b: 2, c: 3}\nwithout: b", "chart: {a: [5, 7]}");
    EXPECT_EQ(entry_text(child.ruleset.value(), "a", "c"), "7");
}

TEST(Compounds, EachFaultIsOneError) {
    const std::string sides = "sides: [x: [a, b], y: [c, d, z]]\neven: 1\ncombine: multiply\n";
    for (const auto& [yaml, error] : std::vector<std::pair<std::string, std::string>>{
             {"extends: pokemon\ncompounds: {fire: [water, ice]}", "name-clash 2:13"},
             {"extends: pokemon\ncompounds: {x: [x, ice]}", "bad-value 2:17"},
             {"extends: pokemon\ncompounds: {x: ice, X: fire}", "name-clash 2:21"},
             {"extends: pokemon\ntiers: {x: [ice]}\ncompounds: {x: fire}", "name-clash 3:13"},
             {roster + "tiers: {fire: [ice]}", "name-clash 3:9"},
             {roster + "even: 2", "conflicting-keys 2:1"},
             {roster + "chart: {fire: {ice: -1}}", "conflicting-keys 2:1"},
             {roster + "chart: {ice: {fire: 1e9, flying: 2}}", "bad-number 2:13"},
             {"extends: classic\ncompounds: {x: [rock, paper]}", "conflicting-keys 2:1"},
             {sides + "chart: {a: [1, 2], b: [2, 1]}\ncompounds: {z: [a, b]}", "bad-value 1:30"},
             {"extends: pokemon\ncompounds: {x: " + yaml_list(names_of(builtin("pokemon").hands)) +
                  "}",
              "limit 2:136"},
         }) {
        EXPECT_THAT(errors_of(yaml), ElementsAre(error)) << yaml;
    }
}

TEST(Combine, AChildWithoutCompoundsMayHaveOtherNumbers) {
    EXPECT_EQ(ruleset_of("extends: pokemon\neven: 2").combine, std::nullopt);
    EXPECT_NE(ruleset_of("extends: pokemon").combine, std::nullopt);
}

TEST(Combine, ProductsAreExact) {
    const auto product = [](std::initializer_list<const char*> texts) {
        std::vector<Points> factors;
        for (const char* text : texts) {
            factors.push_back(std::get<Points>(parse_points(text)));
        }
        return product_of(factors);
    };
    using Product = std::variant<Points, NumberFault>;
    EXPECT_EQ(product({"0.0001", "0.003", "10"}), Product(Points{3}));
    EXPECT_EQ(product({"1e9", "1e9", "0.001", "0.000001"}), Product(largest_number));
    EXPECT_EQ(product({"0.333333", "0.333333", "0"}), Product(Points{}));
    EXPECT_EQ(product({"0.000001", "0.5"}), Product(NumberFault::too_precise));
    EXPECT_EQ(product({"999999999", "999999999", "999999999", "999999999", "999999999"}),
              Product(NumberFault::too_large));
}

TEST(JoinedHands, AreCompoundsUnlessAHandIsSpeltSo) {
    const Ruleset pokemon = builtin("pokemon");
    const Ruleset game = joining(pokemon, "ほのお／Flying");
    EXPECT_EQ(hand_for(game, "ほのお／Flying"), "fire/flying");
    EXPECT_EQ(entry_text(game, "rock", "fire/flying"), "4");
    EXPECT_EQ(entry_text(game, "fire/flying", "grass"), "2");
    EXPECT_FALSE(with_joined_hands(ruleset_of("extends: pokemon\ncompounds: {fire/ice: water}"),
                                   std::array<std::string, 2>{"fire/ice", "rock"}));
    for (const auto& [spelling, fault] :
         std::vector<std::pair<std::string, std::string>>{{"fire/flyng", "did you mean `flying`"},
                                                          {"fire/", "a part is missing"},
                                                          {"fire/fire", "twice"},
                                                          {"golem/fire", "is a compound"}}) {
        EXPECT_THAT([typed = spelling] { joining(ruleset_of(roster), typed); },
                    ThrowsMessage<Failure>(HasSubstr(fault)));
    }
    EXPECT_THAT([] { joining(builtin("classic"), "rock/paper"); },
                ThrowsMessage<Failure>(HasSubstr("`combine: multiply`")));
}

TEST(Pairs, ReplaceTheFilesCompoundsOnTheSecondSide) {
    const Ruleset game = with_pairs(ruleset_of(roster));
    EXPECT_EQ(game.matchups.hands_of(Seat::first).size(), 18);
    EXPECT_EQ(game.matchups.hands_of(Seat::second).size(), 171);
    EXPECT_EQ(entry_text(game, "ice", "ground/dragon"), "4");
    EXPECT_EQ(table_of(without_compounds(game)), table_of(builtin("pokemon")));
}

TEST(Factors, AreTheCellsOfTheBestPart) {
    const Ruleset game = ruleset_of(only_roster());
    std::vector<std::string> cells;
    for (const auto& [a, b] : factors_of(game, hand_id(1), hand_id(0))) {
        cells.push_back(whole_of(game).hands[a].name + ' ' + whole_of(game).hands[b].name);
    }
    EXPECT_THAT(cells, ElementsAre("rock fire", "rock flying"));
}

TEST(Multipliers, MayHaveATimesSign) {
    const Ruleset game =
        ruleset_of("hands: [a, b]\nchart: {a: [2x, x0.5], b: {a: ¼×}}\notherwise: 1X");
    EXPECT_EQ(fmt::format("{} {} {} {}", entry_text(game, "a", "a"), entry_text(game, "a", "b"),
                          entry_text(game, "b", "a"), entry_text(game, "b", "b")),
              "2 0.5 0.25 1");
    EXPECT_THAT(errors_of("hands: [a, b]\nchart: {a: [x, x2x], b: 1}"),
                ElementsAre("bad-number 2:13", "bad-number 2:16"));
}

const std::string rates = "hands: [a, b, c]\nchart: {a: {b: 60%}, b: {a: 40%}}\n";

TEST(MixedScales, ABareNumberAmongPercentages) {
    EXPECT_THAT(errors_of(rates + "otherwise: 50"), ElementsAre("mixed-scales 3:12"));
    EXPECT_THAT(errors_of(rates + "otherwise: 50%\nsides: [x, y]\neven: 50"),
                ElementsAre("mixed-scales 5:7"));
    EXPECT_THAT(errors_of(extending(rates + "otherwise: 50%", "chart: {a: {c: 55}, c: {a: 45}}")),
                ElementsAre("mixed-scales 2:16"));
    EXPECT_THAT(errors_of(extending("hands: [a, b]\nchart: {a: 50, b: [40, 50]}",
                                    "chart: {a: 50%, b: {b: 50%}}")),
                ElementsAre("mixed-scales 1:10"));
}

TEST(MixedScales, NotWhereTheNumbersMayBeMultipliers) {
    for (const char* chart : {"{a: [50%, 2], b: [1, 50%]}", "{a: [200%, 2], b: [100%, 50%]}",
                              "{a: [50%, 0.6], b: [1, 50%]}"}) {
        EXPECT_THAT(errors_of(std::string("hands: [a, b]\nchart: ") + chart), IsEmpty()) << chart;
    }
}

TEST(MixedScales, HasTwoFixesAndADraft) {
    const std::string yaml = "hands: [a, b]\nchart: {a: [50%, 40], b: [60%, 50%]}";
    const Loaded loaded = check(yaml);
    const Diagnostic& mixed = loaded.diagnostics.at(0);
    EXPECT_FALSE(mixed.is_fix_safe);
    EXPECT_EQ(entry_text(loaded.draft.value(), "a", "b"), "40");
    EXPECT_EQ(entry_text(ruleset_of(apply_edits(yaml, mixed.fix)), "a", "b"), "0.4");
    EXPECT_EQ(entry_text(ruleset_of(apply_edits(yaml, mixed.other_fix)), "a", "b"), "40");
}

}  // namespace
}  // namespace janken::test
