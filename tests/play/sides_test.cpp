// `play` in games with sides and points.
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include <nlohmann/json.hpp>

#include "api/play.hpp"
#include "janken/diag/failure.hpp"
#include "support/files.hpp"
#include "support/games.hpp"
#include "support/random_games.hpp"
#include "support/run.hpp"
#include "tools/phrases/sentences.hpp"

namespace janken::test {
namespace {

using testing::HasSubstr;

/// The engine's first numbers are even and leave 1, 0 and 2 over 3, as play_test.cpp shows.
Ran play_seeded(std::vector<std::string> words, const std::string& input) {
    words.insert(words.begin(), {"play", "--seed", "5489"});
    return run_janken(words, input);
}

TEST(PlayWithPoints, ShowsEachRoundsAndTheTotals) {
    EXPECT_EQ(play_seeded({"glico"}, "r\nr\nr\n").out, R"(Glico
1 rock   2 scissors   3 paper

You: rock   Computer: scissors
You win (rock beats scissors)   Points: 3 to 0
Score: 1 won, 0 lost, 0 drawn; 3 to 0 on points

You: rock   Computer: rock
It is a draw   Points: 0 to 0
Score: 1 won, 0 lost, 1 drawn; 3 to 0 on points

You: rock   Computer: paper
You lose (paper beats rock)   Points: 0 to 6
Score: 1 won, 1 lost, 1 drawn; 3 to 6 on points

After 3 rounds: 1 won, 1 lost, 1 drawn; 3 to 6 on points
)");
}

TEST(PlayWithSides, OffersOnlyYourHandsAndAnothersCostsNoRound) {
    const Ran ran = play_seeded({"e-card", "--side", "SLAVE"}, "emperor\n1\nslave\n");
    EXPECT_THAT(ran.out,
                HasSubstr("You play slave, and the computer emperor.\n3 slave   2 citizen\n\n"
                          "You: slave   Computer: emperor\n"
                          "You win (slave beats emperor)   Points: 5 to 0\n"));
    EXPECT_THAT(ran.out, HasSubstr("After 1 round"));
    EXPECT_EQ(
        ran.err,
        "`emperor` is not a hand of the side slave\n`emperor` is not a hand of the side slave\n");
    EXPECT_THAT(play_seeded({"stratego", "--format", "json"}, "bomb\n").out,
                HasSubstr(R"({"error": "`bomb` is not a hand of player 1)"));
    const Ruleset stratego = builtin("stratego");
    Session session = start_session(stratego, {});
    EXPECT_THROW(play_round(session, find_hand(stratego.hands, "bomb").value()), Failure);
}

TEST(PlayWithSides, TellsTheCellOfWhoAttacked) {
    // The computer's first hand is the marshal as attacker, by the remainder over 10.
    EXPECT_THAT(play_seeded({"stratego", "--side", "防御側"}, "spy\n").out,
                HasSubstr("You lose (marshal beats spy)\n"));
}

TEST(PlayWithSides, RefusesASideThatTheGameLacks) {
    const Ran unknown = play_seeded({"stratego", "--side", "red"}, "spy\n");
    EXPECT_EQ(unknown.status, 2);
    EXPECT_THAT(unknown.err,
                HasSubstr("`red` is not a side; the sides are `attacker` and `defender`"));
    EXPECT_THAT(play_seeded({"--side", "red"}, "r\n").err, HasSubstr("this game has no sides"));
}

TEST(PlayWithSides, LogsTheFirstSidesHandFirst) {
    const TempFolder folder;
    const std::string log = folder.path() / "log.csv";
    play_seeded({"e-card", "--log", log}, "emperor\n");
    play_seeded({"e-card", "--log", log, "--side", "slave"}, "slave\n");
    const std::string rounds =
        "first,second,result,you\nemperor,citizen,win,first\nemperor,slave,loss,second\n";
    EXPECT_EQ(read_text(log), rounds);
    EXPECT_EQ(play_seeded({"--log", log}, "r\n").status, 2);
    EXPECT_EQ(read_text(log), rounds);
    const Ran scored =
        run_janken({"score", "e-card", log, "--audit", "result", "--format", "json"});
    ASSERT_EQ(scored.status, 0) << scored.err;
    EXPECT_EQ(nlohmann::json::parse(scored.out)["wins"], nlohmann::json({1, 1}));
}

TEST(PlayWithSides, EquilibriumPlaysThePublishedShares) {
    const auto share = [](const std::string& game, Seat player, std::string_view hand) {
        const Ruleset ruleset = builtin(game);
        const Mix mix = Computer(ruleset, Strategy::equilibrium, 0, player).mix();
        return std::ldexp(
            static_cast<double>(mix.weights[index(find_hand(ruleset.hands, hand).value())]), -32);
    };
    EXPECT_NEAR(share("glico", Seat::first, "paper"), 1.0 / 5, 1e-9);
    EXPECT_NEAR(share("undercut", Seat::first, "2"), 26.0 / 66, 1e-9);
    EXPECT_NEAR(share("e-card", Seat::first, "slave"), 1.0 / 7, 1e-9);
    EXPECT_NEAR(share("e-card", Seat::second, "emperor"), 1.0 / 7, 1e-9);
}

void expect_rounds_of(const RandomGame& game, const std::string& answers, Seat seat) {
    const auto position = [&](const nlohmann::json& name) {
        return static_cast<std::size_t>(
            std::find(game.names.begin(), game.names.end(), name.get<std::string>()) -
            game.names.begin());
    };
    std::istringstream lines(answers);
    for (std::string line; std::getline(lines, line);) {
        const nlohmann::json round = nlohmann::json::parse(line);
        const std::size_t you = position(round.at("you"));
        const std::size_t computer = position(round.at("computer"));
        const bool is_first = seat == Seat::first;
        const Cell cell =
            (is_first ? game.cells.at(you).at(computer) : game.cells.at(computer).at(you)).value();
        EXPECT_EQ(round.at("result"), result_word(is_first ? cell.result : reversed(cell.result)));
        const nlohmann::json points{to_double(cell.points.at(index(seat))),
                                    to_double(cell.points.at(index(other(seat))))};
        EXPECT_EQ(round.value("points", nlohmann::json()),
                  game.scoring == Scoring::plain ? nlohmann::json() : points);
    }
}

TEST(PlayWithSides, AgreesWithTheReferenceInRandomGames) {
    std::mt19937 random(1);
    const TempFolder folder;
    for (std::size_t trial = 0; trial < 80; ++trial) {
        const RandomGame game = random_game(random);
        SCOPED_TRACE(game.yaml);
        std::vector<std::string> words{
            folder.write("game.yaml", game.yaml), "--format", "json", "--opponent",
            std::string(strategy_names.at(trial % strategy_names.size()))};
        const Seat seat = both_seats.at(game.sides.empty() ? 0 : random() % 2);
        if (!game.sides.empty()) {
            words.insert(words.end(), {"--side", game.sides[index(seat)]});
        }
        const std::vector<HandId>& hands = game.hands.at(index(seat));
        std::string input;
        for (std::size_t round = 0; round < 20; ++round) {
            input += game.names[index(hands[round % hands.size()])] + '\n';
        }
        const Ran ran = play_seeded(words, input);
        ASSERT_THAT(ran.err, HasSubstr("After 20 rounds"));
        expect_rounds_of(game, ran.out, seat);
    }
}

}  // namespace
}  // namespace janken::test
