// However the work is cut up, the result is that of a reader which takes one byte at a time.
#include <map>
#include <random>

#include <gmock/gmock.h>

#include "support/files.hpp"
#include "support/games.hpp"
#include "tools/score/memo.hpp"
#include "tools/score/scorer.hpp"

namespace janken::score {
namespace {

using Strings = std::vector<std::string>;

const std::map<std::string, int> hand_of_spelling{
    {"rock", 0},     {"Rock", 0},   {"グー", 0}, {"r", 0},      {"✊🏽", 0},
    {"scissors", 1}, {"チョキ", 1}, {"剪刀", 1}, {"✌️", 1}, {"Ｓｃｉｓｓｏｒｓ", 1},
    {"paper", 2},    {"PAPER", 2},  {"布", 2},   {"p", 2},      {"none", 3}};

struct Verdict {
    std::array<std::uint64_t, 3> results{};  ///< Draws, and each player's wins.
    std::uint64_t skipped = 0;
    std::vector<std::uint64_t> first_bad_lines;

    std::string text() const {
        return testing::PrintToString(std::tuple(results, skipped, first_bad_lines));
    }
};

/// Of four columns, the hands are in the first and third.
void judge_simply(const Strings& cells, std::size_t width, std::uint64_t line, Verdict& verdict) {
    if (cells.size() == 1 && cells[0].empty()) {
        return;
    }
    const std::size_t second = width / 2;
    if (cells.size() <= second || cells.size() > width || !hand_of_spelling.contains(cells[0]) ||
        !hand_of_spelling.contains(cells[second])) {
        if (++verdict.skipped <= bad_rows_shown) {
            verdict.first_bad_lines.push_back(line);
        }
        return;
    }
    const int a = hand_of_spelling.at(cells[0]);
    const int b = hand_of_spelling.at(cells[second]);
    const bool first_wins = a != 3 && (b == 3 || (a + 1) % 3 == b);
    const std::size_t winner = first_wins ? 1 : 2;
    ++verdict.results.at(a == b ? 0 : winner);
}

Verdict read_simply(const std::string& log, char delimiter, std::size_t width) {
    Verdict verdict;
    Strings cells(1);
    bool quoted = false;
    std::uint64_t line = 1;
    std::uint64_t row_line = 1;
    for (std::size_t at = 0; at < log.size(); ++at) {
        const char byte = log[at];
        const bool ends_line = byte == '\n' || (byte == '\r' && log[at + 1] != '\n');
        line += ends_line ? 1 : 0;
        if (quoted && byte == '"' && log[at + 1] == '"') {
            cells.back() += log[++at];
        } else if (byte == '"' && (quoted || cells.back().empty())) {
            quoted = !quoted;
        } else if (!quoted && byte == delimiter) {
            cells.emplace_back();
        } else if (!quoted && ends_line) {
            judge_simply(cells, width, row_line, verdict);
            cells.assign(1, "");
            row_line = line;
        } else if (quoted || byte != '\r') {
            cells.back() += byte;
        }
    }
    judge_simply(cells, width, row_line, verdict);
    return verdict;
}

std::string random_log(std::mt19937& random, char delimiter, std::size_t width, int rows) {
    const std::string d(1, delimiter);
    const auto pick = [&](const Strings& texts) { return texts[random() % texts.size()]; };
    const std::size_t rarity = 3 + random() % 200;
    const auto rarely = [&] { return random() % rarity == 0; };
    const auto hand = [&] {
        const std::string spelling =
            rarely() ? pick({"scissorsX", "scissor", "roc", "ro\"\"ck", "Ｓｃｉｓｓｏｒｘ"})
                     : std::next(hand_of_spelling.begin(), static_cast<int>(random() % 15))->first;
        return random() % 4 == 0 ? '"' + spelling + '"' : spelling;
    };
    // Inside the quotes stand whole rounds, which a thread that starts there would count.
    const std::string round = width == 2 ? "r" + d + "p" : "r" + d + "x" + d + "p" + d + "x";
    const Strings notes{"x", "山田", "\"a" + d + "\"\"b\"\"\"",
                        std::string(random() % 150 + 1, 'y')};
    const Strings odd_notes{"5\"", "\"\n" + round + "\r\n" + round + "\r\"", "\"\"\"\n\"\"\""};
    const Strings line_ends =
        random() % 2 == 0 ? Strings{"\n", "\r\n", "\r"} : Strings{pick({"\n", "\r\n", "\r"})};
    std::string log = round + '\n' + round + '\n';
    for (int row = 0; row < rows; ++row) {
        Strings cells{hand(), pick(rarely() ? odd_notes : notes), hand(), pick(notes)};
        if (width == 2 && !rarely()) {
            std::swap(cells[1], cells[2]);
        }
        cells.resize(rarely() ? random() % 6 : width, "z");
        for (std::size_t i = 0; i < cells.size(); ++i) {
            log.append(i == 0 ? "" : d).append(cells[i]);
        }
        log += row + 1 < rows || random() % 2 == 0 ? pick(line_ends) : "";
    }
    return log;
}

std::string scored(const std::string& path, const Options& options) {
    static const Ruleset classic = test::builtin("classic");
    static const Judge judge = compile_judge(classic);
    const Sinks sinks;
    Scorer scorer(classic, judge, options, sinks);
    try {
        scorer.score(table::Origin(path));
    } catch (const Failure& failure) {
        return failure.what();
    }
    const Scores scores = std::move(scorer).take_scores();
    const Totals& totals = scores.totals;
    EXPECT_EQ(totals.rounds, totals.draws + totals.seats[0].wins + totals.seats[1].wins);
    Verdict verdict{{totals.draws, totals.seats[0].wins, totals.seats[1].wins},
                    scores.rows(&RowCounts::skipped)};
    for (const SkippedRow& row : scores.first_skipped) {
        verdict.first_bad_lines.push_back(row.line);
    }
    return verdict.text();
}

void expect_agreement(const std::string& path, Options options, const Verdict& expected) {
    options.skip_bad = true;
    ASSERT_EQ(scored(path, options), expected.text());
    options.skip_bad = false;
    if (expected.skipped > 0) {
        ASSERT_THAT(
            scored(path, options),
            testing::StartsWith(path + ':' + std::to_string(expected.first_bad_lines[0]) + ':'));
    }
}

TEST(ScoreThreads, AgreeWithASimpleReaderOnEveryTarget) {
    std::vector<table::Scanner> scanners = table::scanners();
    scanners.push_back({"no scanner", nullptr});
    const test::TempFolder folder;
    for (unsigned seed = 0; seed < 16; ++seed) {
        std::mt19937 random(seed);
        const char delimiter = ",\t; "[seed % 4];
        const std::size_t width = seed % 3 == 0 ? 2 : 4;
        const std::string log = random_log(random, delimiter, width, seed < 12 ? 300 : 4000);
        const std::string path = folder.write("log", log);
        const Verdict expected = read_simply(log, delimiter, width);
        Options options{.hands = {"1", width == 2 ? "2" : "3"},
                        .delimiter = std::string(1, delimiter),
                        .multiline = true,
                        .forfeits = {"none"}};
        for (const table::Scanner& scanner : scanners) {
            for (const std::size_t threads : {1U, 2U, 3U, 8U}) {
                const std::size_t scale = log.size() / 100;
                options.tuning = {threads, 1 + random() % (4 * scale), 1 + random() % (16 * scale),
                                  scanner.scan};
                // Counting by a column takes the rows in order, as plain totals do not.
                options.by = threads == 3 ? std::optional<std::string>("1") : std::nullopt;
                SCOPED_TRACE(testing::Message() << "seed " << seed << ", " << scanner.name << ", "
                                                << threads << " threads");
                ASSERT_NO_FATAL_FAILURE(expect_agreement(path, options, expected));
            }
        }
    }
}

TEST(ScoreThreads, AgreeWhereverASliceOrABlockEnds) {
    std::mt19937 random(99);
    const std::string log =
        random_log(random, ',', 4, 12) + "\nr,\"\r\nr,x,p,x\r\n\",p,x\r\n\r\nr,x,q,x";
    const test::TempFolder folder;
    const std::string path = folder.write("log", log);
    Options options{
        .hands = {"1", "3"}, .multiline = true, .forfeits = {"none"}, .tuning = best_tuning()};
    for (std::size_t size = 1; size <= 130; ++size) {
        SCOPED_TRACE(size);
        options.tuning.block = size;
        options.tuning.slice = size;
        options.tuning.threads = 2;
        ASSERT_NO_FATAL_FAILURE(expect_agreement(path, options, read_simply(log, ',', 4))) << log;
    }
}

TEST(ScoreThreads, GiveTheTrueLineDeepInJsonLines) {
    std::string log;
    for (int line = 1; line <= 5000; ++line) {
        log += line == 4321 ? R"({"a": "rock", "b": "paper")" : R"({"a": "グー", "b": "paper"})";
        log += line % 2 == 0 ? "\n" : "\r\n";
    }
    const test::TempFolder folder;
    for (const std::size_t threads : {1U, 2U, 5U}) {
        expect_agreement(folder.write("log", log),
                         {.tuning = {threads, 777, 300, best_tuning().scan}},
                         {{0, 0, 4999}, 1, {4321}});
    }
}

TEST(ScoreJson, ALineWithAnyOneByteSpoiltIsBadOrKeepsItsHands) {
    const test::TempFolder folder;
    const Options options{.hands = {"a", "x.b"}, .tuning = best_tuning()};
    const std::string good =
        R"({"n": [1, {"m": "\"z"}], "a": "r", "x": {"b": "\u0073", "c": true}})"
        "\n";
    const std::string five_lines = good + good + good + good + good;
    int refused = 0;
    for (std::size_t at = 0; at + 1 < good.size(); ++at) {
        for (const char foreign : {'\x1F', '"', '\\', '\x80', '}', '[', ',', ':'}) {
            std::string log = five_lines;
            log[3 * good.size() + at] = foreign;
            const std::string verdict = scored(folder.write("log", log), options);
            refused += verdict.find("log:4: ") != std::string::npos ? 1 : 0;
            EXPECT_THAT(verdict, testing::AnyOf(testing::HasSubstr("log:4: "),
                                                testing::Eq(Verdict{{0, 5, 0}}.text())))
                << log;
        }
    }
    EXPECT_GT(refused, 300);
}

TEST(ScoreThreads, AFileThatShrinksIsAnError) {
    const Ruleset classic = test::builtin("classic");
    const Judge judge = compile_judge(classic);
    std::string log;
    for (int row = 0; row < 100000; ++row) {
        log += "r,p\n";
    }
    const test::TempFolder folder;
    for (const std::size_t threads : {1U, 3U}) {
        const table::Origin origin(folder.write("log", log));
        std::filesystem::resize_file(origin.name(), 300000);
        const Options options{.tuning = {threads, 10000, 4096, best_tuning().scan}};
        const Sinks sinks;
        Scorer scorer(classic, judge, options, sinks);
        EXPECT_THAT([&] { scorer.score(origin); },
                    testing::ThrowsMessage<Failure>(testing::HasSubstr("shrank")));
    }
}

TEST(ScoreMemo, StaysRightWhenItIsFull) {
    Memo<std::size_t> memo(Expected::spellings);
    const auto hash = [](std::string_view text) { return std::hash<std::string_view>()(text); };
    for (std::size_t i = 0; i < 100000; ++i) {
        const std::string text =
            std::to_string(i % 50000) + std::string(i % 10 == 0 ? 300 : i % 5, '\0');
        ASSERT_EQ(memo.recall(text, hash), hash(text));
    }
}

}  // namespace
}  // namespace janken::score
