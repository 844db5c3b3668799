// Every format and the rules view, against random games whose cells are known.
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include "api/show.hpp"
#include "render/html/rules_view.hpp"
#include "render/view/view.hpp"
#include "support/games.hpp"
#include "support/random_games.hpp"

namespace janken::test {
namespace {

void for_random_games(const std::function<void(const RandomGame&, const Ruleset&)>& check) {
    std::mt19937 random(11);
    for (int number = 0; number < 120; ++number) {
        const RandomGame game = random_game(random);
        SCOPED_TRACE(game.yaml);
        check(game, ruleset_of(game.yaml));
    }
}

/// The words of a line, whatever a format puts between and around them.
std::vector<std::string> words_in(std::string_view line) {
    std::vector<std::string> words(1);
    for (const char byte : line) {
        if (std::string_view(" ,|*").find(byte) == std::string_view::npos) {
            words.back() += byte;
        } else if (!words.back().empty()) {
            words.emplace_back();
        }
    }
    std::erase(words, "");
    return words;
}

/// A number as the game's file writes it.
std::string as_written(const Ruleset& ruleset, Points points) {
    return ruleset.is_percent ? to_string(Points{100 * points.millionths}) + '%'
                              : to_string(points);
}

/// The words of a hand's row. The row of a chart has letters only in the terminal.
std::vector<std::string> expected_row(const RandomGame& game, const Ruleset& ruleset, HandId first,
                                      bool letters_a_chart) {
    std::vector<std::string> words{game.names[index(first)]};
    for (const HandId second : game.hands[1]) {
        const Cell cell = game.cells[index(first)][index(second)].value();
        if (game.scoring != Scoring::chart || letters_a_chart) {
            words.emplace_back(1, "LDW"[loss_draw_win(cell.result)]);
        }
        if (game.scoring != Scoring::plain) {
            const bool both = game.scoring == Scoring::points && !game.sides.empty();
            words.push_back(as_written(ruleset, cell.points[0]) +
                            (both ? ":" + to_string(cell.points[1]) : ""));
        }
    }
    return words;
}

TEST(RandomGamesShown, AsTablesHaveEveryRow) {
    for_random_games([](const RandomGame& game, const Ruleset& ruleset) {
        for (const std::string format : {"csv", "markdown", "text"}) {
            // The terminal may put the hands of any other game in the order of its cycles.
            if (format == "text" && game.sides.empty() && game.scoring != Scoring::chart) {
                continue;
            }
            const std::string text = show(ruleset, {.format = format, .columns = 1000});
            std::vector<std::vector<std::string>> lines;
            for (const std::string_view line : emit::lines_of(text)) {
                lines.push_back(words_in(line));
            }
            for (const HandId first : game.hands[0]) {
                ASSERT_THAT(
                    lines, testing::Contains(expected_row(game, ruleset, first, format == "text")));
            }
        }
    });
}

TEST(RandomGamesShown, AsJsonHaveEveryCellAndNullForTheRest) {
    using Json = nlohmann::json;
    for_random_games([](const RandomGame& game, const Ruleset& ruleset) {
        const Json json = Json::parse(show(ruleset, {.format = "json"}));
        ASSERT_EQ(json["sides"].size(), game.sides.size());
        ASSERT_EQ(json["points"].is_null(), game.scoring == Scoring::plain);
        for (std::size_t a = 0; a < game.names.size(); ++a) {
            ASSERT_EQ(json["hands"][a]["name"], game.names[a]);
            for (std::size_t b = 0; b < game.names.size(); ++b) {
                const std::optional<Cell>& cell = game.cells[a][b];
                ASSERT_EQ(json["results"][a][b],
                          cell ? Json(static_cast<int>(cell->result)) : Json());
                if (game.scoring != Scoring::plain) {
                    ASSERT_EQ(json["points"][a][b],
                              cell ? Json({to_double(cell->points[0]), to_double(cell->points[1])})
                                   : Json());
                }
            }
        }
    });
}

TEST(RandomGamesShown, AsNfgHaveTheTruePayoffs) {
    for_random_games([](const RandomGame& game, const Ruleset& ruleset) {
        std::vector<std::string> lines;
        for (const HandId second : game.hands[1]) {
            std::vector<std::string> payoffs;
            for (const HandId first : game.hands[0]) {
                const Cell cell = game.cells[index(first)][index(second)].value();
                const Points result = whole_points(static_cast<int>(cell.result));
                for (const Points points :
                     game.scoring == Scoring::plain ? PointPair{result, -result} : cell.points) {
                    payoffs.push_back(to_string(points));
                }
            }
            lines.push_back(fmt::format("{}\n", fmt::join(payoffs, " ")));
        }
        ASSERT_THAT(show(ruleset, {.format = "nfg"}),
                    testing::EndsWith(fmt::format("{{ {} {} }}\n\n{}", game.hands[0].size(),
                                                  game.hands[1].size(), fmt::join(lines, ""))));
    });
}

TEST(RandomGamesShown, AsPairsThatAreLookedUpHaveTheirResultAndPoints) {
    for_random_games([](const RandomGame& game, const Ruleset& ruleset) {
        for (const HandId first : game.hands[0]) {
            for (const HandId second : game.hands[1]) {
                const Cell cell = game.cells[index(first)][index(second)].value();
                const web::Pick pick{game.names[index(first)], game.names[index(second)]};
                const std::string answer = web::look_up(ruleset, Language::english, pick).markup;
                const std::array styles{"loss", "draw", "win"};
                ASSERT_THAT(answer, testing::HasSubstr(fmt::format(
                                        "class=\"{}\"", styles.at(loss_draw_win(cell.result)))));
                const std::string own = as_written(ruleset, cell.points[0]);
                const std::string opposed = as_written(ruleset, cell.points[1]);
                if (game.scoring == Scoring::points) {
                    ASSERT_THAT(answer, testing::HasSubstr(fmt::format(
                                            "{} for player 1, {} for player 2", own, opposed)));
                } else if (game.scoring == Scoring::chart) {
                    ASSERT_THAT(answer,
                                testing::HasSubstr(game.sides.empty()
                                                       ? fmt::format(": {} to {},", own, opposed)
                                                       : fmt::format(": {},", own)));
                }
            }
        }
    });
}

}  // namespace
}  // namespace janken::test
