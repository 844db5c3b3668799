// Seeded tournaments, refereed naively as they are made up, then written in every shape and scored
// in every way of cutting up the work.
#include <algorithm>
#include <map>
#include <numeric>
#include <random>
#include <set>
#include <sstream>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/files.hpp"
#include "support/games.hpp"
#include "support/random_games.hpp"
#include "tools/score/scorer.hpp"
#include "tools/score/summary/summary.hpp"

namespace janken::score {
namespace {

using Cells = std::vector<std::string>;
using Json = nlohmann::ordered_json;

Json json_of(PointTotal points) {
    return Json::parse(to_string(points));
}

Json json_of(const std::vector<PointTotal>& points) {
    Json list;
    for (const PointTotal some : points) {
        list.push_back(json_of(some));
    }
    return list;
}

constexpr int no_show = -1;  ///< Forfeits.
constexpr int away = -2;

struct Play {
    std::string player;
    int hand;
    int result = 0;
    Points points;
};

struct PlayedRound {
    std::string match;
    std::string day;
    std::vector<Play> plays;
};

struct Record {
    std::map<int, std::uint64_t> rounds;  ///< By result.
    std::map<int, std::uint64_t> matches;
    std::map<int, std::uint64_t> hands;
    PointTotal points;
};

struct Contest {
    std::string id;
    Cells players;
    std::map<std::string, Record> records;
    std::map<std::string, std::uint64_t> lasted;  ///< Rounds, for those who are out.
    std::uint64_t number = 1;
    std::uint64_t rounds = 0;
    std::uint64_t late = 0;
    bool finished = false;
    std::string winner;
};

/// Groups play glico, in which rock's win is worth 3 and the others' 6.
test::RandomGame glico() {
    return {.yaml = "extends: glico\n",
            .names = {"rock", "scissors", "paper"},
            .scoring = Scoring::points};
}

class Tournament {
public:
    Tournament(unsigned seed, Shape shape) : random_(seed), shape_(shape) {
        seats_ = shape != Shape::mirrored && random_() % 3 == 0 ? 3 + random_() % 2 : 2;
        game_ = seats_ == 2 ? test::random_game(random_) : glico();
        rule_ = {static_cast<MatchKind>(random_() % 4), 1 + random_() % 4};
        rule_.points = {static_cast<std::int64_t>(rule_.count) * 1'500'000};
        rematch_ = rule_.kind == MatchKind::elimination || random_() % 2 == 0;
        for (int round = 0; round < 120; ++round) {
            play("m" + std::to_string(round / 30 + static_cast<int>(random_() % 4)));
        }
    }

    const test::RandomGame& game() const { return game_; }
    const std::vector<PlayedRound>& rounds() const { return rounds_; }

    Options options() const {
        const std::string star = shape_ == Shape::rounds_across ? ".*" : "";
        Options options{.audit = "result" + star,
                        .match = "match" + star,
                        .by = "day" + star,
                        .where = {{"kind", "round"}},
                        .mirrored = shape_ == Shape::mirrored,
                        .forfeits = {"none"},
                        .absents = {""},
                        .match_rule = rule_,
                        .rematch = rematch_};
        for (std::size_t seat = 0; seat < (shape_ == Shape::row_per_player ? 1 : seats_); ++seat) {
            options.hands.push_back("hand" + std::to_string(seat) + star);
            options.players.push_back("name" + std::to_string(seat) + star);
        }
        if (shape_ == Shape::row_per_player) {
            options.round = {"number"};
            options.seats = seats_;
        }
        return options;
    }

    /// The header, and then the rows.
    std::vector<Cells> table() {
        const std::size_t across = shape_ == Shape::rounds_across ? 3 : 1;
        Cells header{"kind"};
        for (std::size_t i = 0; i < across; ++i) {
            const std::string suffix = across == 1 ? "" : "." + std::to_string(i + 9);
            Cells names{"match", "number", "day", "result"};
            for (std::size_t seat = 0; seat < options().hands.size(); ++seat) {
                names.push_back("name" + std::to_string(seat));
                names.push_back("hand" + std::to_string(seat));
            }
            for (const std::string& name : names) {
                header.push_back(name + suffix);
            }
        }
        // A round's last row keeps its place, and its others come up to five rounds sooner.
        std::multimap<std::size_t, Cells> rows;
        std::size_t sooner = 0;
        for (std::size_t number = 0; number < rounds_.size(); ++number) {
            std::vector<Cells> own = rows_of(number);
            sooner = std::min(sooner + 1, random_() % 6);
            for (std::size_t i = 0; i < own.size(); ++i) {
                rows.emplace(i + 1 == own.size() ? number : number - std::min(number, sooner),
                             own[i]);
            }
        }
        std::vector<Cells> table{header};
        for (const auto& [place, cells] : rows) {
            if (table.back().size() == header.size() || random_() % 4 == 0) {
                table.back().resize(header.size());
                if (table.size() % 16 == 15) {
                    table.emplace_back(header.size(), "chat");
                    ++filtered_;
                }
                table.push_back({"round"});
            }
            table.back().insert(table.back().end(), cells.begin(), cells.end());
        }
        table.back().resize(header.size());
        return table;
    }

    /// The summary, up to its account of the logs.
    std::string expected(bool with_matches_and_groups = true) const {
        Json json = totals_of([](const PlayedRound&) { return true; });
        json["skipped"] = 0;
        json["filtered"] = filtered_;
        json["mismatches"] = 0;
        json["players"] = players_json();
        for (const Contest& contest : contests_) {
            json["matches"].push_back(contest_json(contest));
        }
        for (std::set<std::string> days; const PlayedRound& round : rounds_) {
            if (days.insert(round.day).second) {
                Json group{{"key", round.day}};
                group.update(
                    totals_of([&](const PlayedRound& some) { return some.day == round.day; }));
                json["groups"].push_back(group);
            }
        }
        if (!with_matches_and_groups) {
            json.erase("matches");
            json.erase("groups");
            for (Json& player : json["players"]) {
                for (const char* key : {"matches_won", "matches_lost", "matches_drawn", "rank"}) {
                    player.erase(key);
                }
            }
        }
        return json.dump();
    }

private:
    bool has_numbers() const { return game_.scoring != Scoring::plain; }

    Contest& contest_for(const std::string& id) {
        const auto last = std::find_if(contests_.rbegin(), contests_.rend(),
                                       [&](const Contest& contest) { return contest.id == id; });
        if (last != contests_.rend() && !(last->finished && rematch_)) {
            return *last;
        }
        Contest next{.id = id, .number = last == contests_.rend() ? 1 : last->number + 1};
        if (shape_ == Shape::mirrored && next.number > 1) {
            next.players = last->players;  // Or a row could mirror one of the match before.
        } else {
            next.players = {
                "Ann", "Bo, Jr.", "山田", "=cmd", "a name of more than twenty-four bytes", "O\"N"};
            std::shuffle(next.players.begin(), next.players.end(), random_);
            next.players.resize(seats_);
        }
        return contests_.emplace_back(next);
    }

    void play(const std::string& id) {
        Contest& contest = contest_for(id);
        Cells seated = contest.players;
        if (contest.rounds > 0 && shape_ != Shape::mirrored && random_() % 4 == 0) {
            std::shuffle(seated.begin(), seated.end(), random_);
        }
        PlayedRound round{id, "day " + std::to_string(random_() % 3)};
        for (std::size_t seat = 0; seat < seats_; ++seat) {
            const bool is_away = rule_.kind == MatchKind::elimination
                                     ? contest.lasted.contains(seated[seat])
                                     : seat > 1 && random_() % 4 == 0;
            int hand = static_cast<int>(
                seats_ > 2 ? random_() % 3
                           : index(game_.hands.at(seat)[random_() % game_.hands.at(seat).size()]));
            // What a win gives against no hand is known here only without points that may vary.
            hand = random_() % 10 == 0 && (seats_ > 2 || game_.scoring != Scoring::points) ? no_show
                                                                                           : hand;
            round.plays.push_back({seated[seat], is_away ? away : hand});
        }
        judge(round.plays);
        enter(round, contest);
        rounds_.push_back(round);
    }

    void judge(std::vector<Play>& plays) const {
        if (seats_ == 2 && plays[0].hand >= 0 && plays[1].hand >= 0) {
            const Cell cell = *game_.cells[static_cast<std::size_t>(plays[0].hand)]
                                          [static_cast<std::size_t>(plays[1].hand)];
            plays[0] = {plays[0].player, plays[0].hand, static_cast<int>(cell.result),
                        cell.points[0]};
            plays[1] = {plays[1].player, plays[1].hand, -static_cast<int>(cell.result),
                        cell.points[1]};
            return;
        }
        std::set<int> moves;
        for (const Play& play : plays) {
            moves.insert(play.hand);
        }
        moves.erase(away);
        std::set<int> winning = moves;
        winning.erase(no_show);
        if (winning.size() == 2) {
            winning.erase((*winning.begin() + 1) % 3 == *winning.rbegin() ? *winning.rbegin()
                                                                          : *winning.begin());
        }
        for (Play& play : plays) {
            if (play.hand != away && !winning.empty() && winning != moves) {
                play.result = winning.contains(play.hand) ? 1 : -1;
                play.points =
                    whole_points(play.result == 1 && seats_ > 2 ? (play.hand == 0 ? 3 : 6) : 0);
            }
        }
    }

    static void record(Record& record, const Play& play) {
        if (play.hand != away) {
            ++record.rounds[play.result];
            ++record.hands[play.hand];
            record.points.add(play.points);
        }
    }

    void enter(const PlayedRound& round, Contest& contest) {
        for (const Play& play : round.plays) {
            record(records_[play.player], play);
        }
        if (contest.finished) {
            ++contest.late;
            return;
        }
        ++contest.rounds;
        std::multimap<Int128, std::string, std::greater<>> leaders;
        for (const Play& play : round.plays) {
            Record& own = contest.records[play.player];
            record(own, play);
            if (rule_.kind == MatchKind::elimination && play.result < 0) {
                contest.lasted[play.player] = contest.rounds;
            }
            Int128 amount = own.rounds[1];
            if (rule_.kind == MatchKind::elimination) {
                amount = contest.lasted.contains(play.player) ? 0 : 1;
            } else if (rule_.kind != MatchKind::first_to && has_numbers()) {
                amount = own.points.millionths;
            } else if (rule_.kind == MatchKind::first_to_points) {
                amount *= Points::scale;
            }
            leaders.emplace(amount, play.player);
        }
        const bool leads_alone = leaders.count(leaders.begin()->first) == 1;
        const Int128 goal =
            rule_.kind == MatchKind::first_to ? Int128{rule_.count} : rule_.points.millionths;
        contest.finished = rule_.kind == MatchKind::fixed_rounds
                               ? contest.rounds == rule_.count
                               : leads_alone && (rule_.kind == MatchKind::elimination ||
                                                 leaders.begin()->first >= goal);
        if (contest.finished) {
            contest.winner = leads_alone ? leaders.begin()->second : "";
            for (const std::string& player : contest.players) {
                const int result = player == contest.winner ? 1 : -1;
                ++records_[player].matches[leads_alone ? result : 0];
            }
        }
    }

    std::vector<Cells> rows_of(std::size_t number) {
        const PlayedRound& round = rounds_[number];
        const auto row = [&](std::vector<Play> plays) {
            const auto winner = std::find_if(round.plays.begin(), round.plays.end(),
                                             [](const Play& play) { return play.result == 1; });
            const bool by_name =
                winner != round.plays.end() && (plays[0].hand == away || random_() % 2 == 0);
            Cells cells{round.match, std::to_string(number), round.day,
                        by_name ? winner->player
                                : Cells{"lose", "tie", "win"}.at(
                                      static_cast<unsigned>(plays[0].result + 1))};
            for (const Play& play : plays) {
                cells.push_back(play.player);
                cells.push_back(play.hand >= 0 ? game_.names[static_cast<std::size_t>(play.hand)]
                                               : Cells{"", "none"}[play.hand == no_show ? 1 : 0]);
            }
            return cells;
        };
        if (shape_ == Shape::mirrored) {
            return {row(round.plays), row({round.plays[1], round.plays[0]})};
        }
        if (shape_ != Shape::row_per_player) {
            return {row(round.plays)};
        }
        std::vector<Cells> rows;
        rows.reserve(round.plays.size());
        for (const Play& play : round.plays) {
            rows.push_back(row({play}));
        }
        return rows;
    }

    template <typename Counts>
    Json totals_of(const Counts& counts) const {
        std::vector<std::uint64_t> wins(seats_);
        std::vector<PointTotal> points(seats_);
        std::uint64_t rounds = 0;
        std::uint64_t decided = 0;
        for (const PlayedRound& round : rounds_) {
            bool has_winner = false;
            for (std::size_t seat = 0; seat < seats_ && counts(round); ++seat) {
                wins[seat] += round.plays[seat].result == 1 ? 1U : 0U;
                has_winner = has_winner || round.plays[seat].result == 1;
                points[seat].add(round.plays[seat].points);
            }
            rounds += counts(round) ? 1U : 0U;
            decided += has_winner ? 1U : 0U;
        }
        Json json{{"rounds", rounds}, {"wins", wins}, {"draws", rounds - decided}};
        if (has_numbers()) {
            json["points"] = json_of(points);
        }
        return json;
    }

    Json players_json() const {
        std::map<std::tuple<std::int64_t, std::uint64_t, std::string>, Json> ordered;
        for (auto [name, own] : records_) {
            Json json{{"name", name},
                      {"wins", own.rounds[1]},
                      {"losses", own.rounds[-1]},
                      {"draws", own.rounds[0]},
                      {"hands", Json::object()}};
            for (const auto& [hand, count] : own.hands) {
                (hand == no_show ? json["forfeits"]
                                 : json["hands"][game_.names[static_cast<std::size_t>(hand)]]) =
                    count;
            }
            if (has_numbers()) {
                json["points"] = json_of(own.points);
            }
            std::size_t rank = 1;
            for (auto other : records_) {
                rank += other.second.matches[1] > own.matches[1] ? 1U : 0U;
            }
            json.update({{"matches_won", own.matches[1]},
                         {"matches_lost", own.matches[-1]},
                         {"matches_drawn", own.matches[0]},
                         {"rank", rank}});
            ordered[{-static_cast<std::int64_t>(own.rounds[1]), own.rounds[-1], name}] = json;
        }
        Json players;
        for (const auto& entry : ordered) {
            players.push_back(entry.second);
        }
        return players;
    }

    Json contest_json(Contest contest) const {
        Json json{{"id", contest.id},
                  {"score", Json::array()},
                  {"winner", nullptr},
                  {"finished", contest.finished}};
        if (rematch_) {
            json["number"] = contest.number;
        }
        const auto lasted = [&](const std::string& player) {
            return contest.lasted.contains(player) ? contest.lasted.at(player) : contest.rounds + 1;
        };
        for (std::size_t seat = 0; seat < seats_; ++seat) {
            const std::string& player = contest.players[seat];
            json["score"].push_back(contest.records[player].rounds[1]);
            if (player == contest.winner) {
                json["winner"] = seat + 1;
            }
            if (has_numbers()) {
                json["points"].push_back(json_of(contest.records[player].points));
            }
            if (rule_.kind == MatchKind::elimination) {
                json["places"].push_back(
                    1 + std::count_if(contest.players.begin(), contest.players.end(),
                                      [&](auto& other) { return lasted(other) > lasted(player); }));
            }
        }
        json["players"] = contest.players;
        if (contest.late > 0) {
            json["late_rounds"] = contest.late;
        }
        return json;
    }

    std::mt19937 random_;
    Shape shape_;
    std::size_t seats_;
    test::RandomGame game_;
    MatchRule rule_;
    bool rematch_;
    std::vector<PlayedRound> rounds_;
    std::vector<Contest> contests_;
    std::map<std::string, Record> records_;
    std::uint64_t filtered_ = 0;
};

/// As CSV or as JSON Lines, a line for each row below the header.
std::string log_of(const std::vector<Cells>& table, bool json, std::string_view line_end) {
    std::string log = json ? std::string(line_end) : "";
    for (std::size_t row = json ? 1 : 0; row < table.size(); ++row) {
        Json object;
        for (std::size_t i = 0; i < table[row].size(); ++i) {
            const std::string& cell = table[row][i];
            if (json) {
                object[table[0][i]] = cell;
            } else if (cell.find_first_of(",\"") == std::string::npos) {
                log.append(i == 0 ? "" : ",").append(cell);
            } else {
                log.append(",\"").append(cell == "O\"N" ? "O\"\"N" : cell).append("\"");
            }
        }
        log.append(json ? object.dump(-1, ' ', row % 2 == 0) : "").append(line_end);
    }
    return log;
}

struct Output {
    std::string summary;  ///< Or the error.
    std::string rows;
};

Output output_of(const Ruleset& ruleset, const std::string& path, const Options& options) {
    Output output;
    const Judge judge = compile_judge(ruleset);
    const Sinks sinks{.rows = [&](std::string_view rows) { output.rows += rows; }};
    Scorer scorer(ruleset, judge, options, sinks);
    try {
        scorer.score(table::Origin(path));
    } catch (const Failure& failure) {
        output.summary = failure.what();
        return output;
    }
    write_summary_json(std::move(scorer).take_scores(), ruleset,
                       [&](std::string_view text) { output.summary += text; });
    Json summary = Json::parse(output.summary);
    summary.erase("codes");
    summary.erase("logs");
    output.summary = summary.dump();
    return output;
}

/// The last cell of each line of CSV, or the `winner` of each line of JSON.
void expect_winners(const std::string& rows, bool json, Shape shape,
                    const std::vector<PlayedRound>& rounds) {
    Cells lines;
    std::istringstream stream(rows.substr(json ? 0 : rows.find('\n') + 1));
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    // An elimination's round does not wait for those who are out, and so may overtake another's.
    if (shape == Shape::row_per_player) {
        const auto number = [](const std::string& line) {
            return std::stoi(line.substr(line.find_first_of("123456789")));
        };
        std::sort(lines.begin(), lines.end(),
                  [&](const auto& a, const auto& b) { return number(a) < number(b); });
    }
    ASSERT_EQ(lines.size(), rounds.size());
    for (auto next = lines.begin(); const PlayedRound& round : rounds) {
        std::string winners;
        for (std::size_t seat = 0; seat < round.plays.size(); ++seat) {
            winners += round.plays[seat].result == 1 ? ' ' + std::to_string(seat + 1) : "";
        }
        winners = winners.empty() ? "draw" : winners.substr(1);
        const std::string& line = *next++;
        ASSERT_THAT(
            json ? line : line + '\n',
            testing::HasSubstr(json ? R"("winner": ")" + winners + '"' : ',' + winners + '\n'));
    }
}

class ScoreThreadsOnTournaments : public testing::TestWithParam<Shape> {};

TEST_P(ScoreThreadsOnTournaments, AgreeWithANaiveReferee) {
    std::vector<table::Scanner> scanners = table::scanners();
    scanners.push_back({"no scanner", nullptr});
    const test::TempFolder folder;
    for (unsigned seed = 0; seed < 15; ++seed) {
        Tournament tournament(seed + 100 * static_cast<unsigned>(GetParam()), GetParam());
        const Ruleset ruleset = test::ruleset_of(tournament.game().yaml);
        std::vector<Cells> table = tournament.table();
        const bool json = seed % 5 == 4;
        const std::string path =
            folder.write("log", log_of(table, json, seed % 2 == 0 ? "\n" : "\r\n"));
        // Two rows are spoilt, of which the first must be the error.
        std::mt19937 random(seed);
        const std::size_t spoilt = 16 * (1 + random() % (table.size() / 16 - 1)) + 1;
        table[spoilt][6] = table.back()[6] = "pebble";
        const std::string bad_path = folder.write("bad", log_of(table, json, "\n"));

        Options options = tournament.options();
        options.each = RowStyle{.json = seed % 3 == 0};
        const Output plain = output_of(ruleset, path, options);
        SCOPED_TRACE(testing::Message() << "seed " << seed << '\n'
                                        << test::read_text(path).substr(0, 900));
        ASSERT_EQ(plain.summary, tournament.expected());
        ASSERT_NO_FATAL_FAILURE(
            expect_winners(plain.rows, options.each->json, GetParam(), tournament.rounds()));
        for (std::size_t i = 0; i < scanners.size(); ++i) {
            options.tuning = {std::array{1U, 2U, 3U, 8U}[(seed + i) % 4], 100 + random() % 2000,
                              100 + random() % 4000, scanners[i].scan};
            const Output cut_up = output_of(ruleset, path, options);
            ASSERT_EQ(cut_up.summary, plain.summary) << scanners[i].name;
            ASSERT_EQ(cut_up.rows, plain.rows) << scanners[i].name;
        }
        options.tuning.scan = scanners[seed % scanners.size()].scan;
        ASSERT_THAT(output_of(ruleset, bad_path, options).summary,
                    testing::StartsWith(bad_path + ':' + std::to_string(spoilt + 1) + ": in "));
        if (GetParam() == Shape::round_per_row || GetParam() == Shape::rounds_across) {
            // Standings and audits alone take many rows at a time.
            options.match = options.by = std::nullopt;
            options.match_rule.reset();
            options.each.reset();
            options.rematch = false;
            ASSERT_EQ(output_of(ruleset, path, options).summary, tournament.expected(false));
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Shapes, ScoreThreadsOnTournaments,
                         testing::Values(Shape::round_per_row, Shape::row_per_player,
                                         Shape::rounds_across, Shape::mirrored));

TEST(ScoreThreads, TotalsOfRandomGamesAreTheSumOfTheirCells) {
    const test::TempFolder folder;
    for (unsigned seed = 0; seed < 40; ++seed) {
        std::mt19937 random(seed);
        const test::RandomGame game = test::random_game(random);
        std::map<Outcome, std::uint64_t> results;
        std::vector<PointTotal> points(2);
        std::uint64_t off_side = 0;
        std::string log = seed % 2 == 0 ? "a,b\n" : "a,b,note\n";
        for (int row = 0; row < 300; ++row) {
            const std::size_t a = random() % game.names.size();
            const std::size_t b = random() % game.names.size();
            log += game.names[a] + ',' + game.names[b] + (seed % 2 == 0 ? "\n" : ",x\n");
            if (const auto& cell = game.cells[a][b]) {
                ++results[cell->result];
                points[0].add(cell->points[0]);
                points[1].add(cell->points[1]);
            } else {
                ++off_side;
            }
        }
        Json expected{{"rounds", 300 - off_side},
                      {"wins", {results[Outcome::win], results[Outcome::loss]}},
                      {"draws", results[Outcome::draw]}};
        if (game.scoring != Scoring::plain) {
            expected["points"] = json_of(points);
        }
        expected["skipped"] = off_side;
        const Options options{.hands = {"a", "b"},
                              .header = true,
                              .skip_bad = true,
                              .tuning = {1 + seed % 3, 500, 700, best_tuning().scan}};
        EXPECT_EQ(output_of(test::ruleset_of(game.yaml), folder.write("log", log), options).summary,
                  expected.dump())
            << game.yaml;
    }
}

}  // namespace
}  // namespace janken::score
