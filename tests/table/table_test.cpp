#include <random>
#include <sstream>

#include <gmock/gmock.h>

#include "table/results.hpp"
#include "table/stream/reader.hpp"
#include "table/stream/scanner.hpp"
#include "table/table.hpp"

namespace janken::table {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Texts = std::vector<std::string>;
using namespace std::string_literals;

Texts cells_of(std::string_view text, std::string_view delimiter = ",") {
    Row row;
    split_row(text, delimiter, true, row);
    Texts cells;
    for (const Cell& cell : row.cells) {
        cells.emplace_back(cell.text);
    }
    return cells;
}

TEST(Delimited, QuotesOpenOnlyAtTheStartOfACell) {
    EXPECT_THAT(cells_of(R"(a,"b,c", "d""e" ,5" nail,)"),
                ElementsAre("a", "b,c", "d\"e", "5\" nail", ""));
}

TEST(Delimited, SplitsAtRunsOfSpacesWideDelimitersAndLetters) {
    EXPECT_THAT(cells_of("  a \t \"b c\"  d \n", spaces), ElementsAre("a", "b c", "d"));
    EXPECT_THAT(cells_of("石头，布", "，"), ElementsAre("石头", "布"));
    EXPECT_THAT(cells_of("✊🏽✌️R\r\n", no_delimiter),
                ElementsAre("✊🏽", "✌️", "R"));
}

TEST(Delimited, AStrayQuoteSpoilsOnlyItsOwnLine) {
    for (const std::string_view text : {"a,\"b\nc,d\n", "a,\"b\nc,\"d\"\n"}) {
        Row row;
        EXPECT_EQ(split_row(text, ",", true, row)->bytes, 5U);
        EXPECT_THAT(row.fault, HasSubstr("quote"));
    }
}

TEST(Delimited, NoPrefixOfARowIsTakenForTheRow) {
    const std::string_view text = "a，\"b\r\n\"\"c\"，d\n";
    Row row;
    for (std::size_t size = 0; size < text.size(); ++size) {
        EXPECT_FALSE(split_row(text.substr(0, size), "，", false, row)) << size;
    }
    EXPECT_EQ(split_row(text, "，", false, row)->lines, 2U);
}

TEST(Table, KeepsThePlaceOfEachCell) {
    const std::string text = "sep=;\n\na,x; \"b\nc\"\r---;---\r\nd;e";
    const Table table = split_table(text);
    ASSERT_EQ(table.rows.size(), 2U);
    const TableCell& quoted = table.rows[0].cells.at(1);
    EXPECT_EQ(text.substr(quoted.begin, quoted.end - quoted.begin), "\"b\nc\"");
    EXPECT_EQ(table.rows[0].line, 3U);
    EXPECT_EQ(table.rows[1].line, 6U);
}

TEST(Table, GuessesTheDelimiter) {
    EXPECT_EQ(guess_delimiter("a;1,5\nb;2,5\n"), ";");
    EXPECT_EQ(guess_delimiter("big rock,small paper\nbig rock,old well\n"), ",");
    EXPECT_EQ(guess_delimiter("a b\nc d\n"), spaces);
}

TEST(ResultWord, KnowsThreeLanguagesAndNoNumbers) {
    for (const char* word : {"WIN", " Won! ", "Ｗ", "○", "勝ち", "胜", "赢"}) {
        EXPECT_EQ(parse_result(word), Outcome::win) << word;
    }
    for (const char* word : {"lose", "Loss", "L", "×", "負け", "负", "输"}) {
        EXPECT_EQ(parse_result(word), Outcome::loss) << word;
    }
    for (const char* word : {"draw", "tie", "D", "△", "あいこ", "引き分け", "平局"}) {
        EXPECT_EQ(parse_result(word), Outcome::draw) << word;
    }
    for (const char* word : {"", "!", "1", "0", "-", "win|wins", "wi"}) {
        EXPECT_EQ(parse_result(word), std::nullopt) << word;
    }
}

TEST(JsonMembers, KeepNumbersAndEscapeWhatSteersATerminal) {
    const auto members = json_members("{ \"a\":1.50,\n\"b\" : [1,{\"c\":\"x, \\\"\x7F\"}] }");
    ASSERT_EQ(members.size(), 2U);
    EXPECT_EQ(members[0].value, "1.50");
    EXPECT_EQ(members[1].key, "\"b\"");
    EXPECT_EQ(members[1].value, R"([1, {"c": "x, \"\u007f"}])");
}

TEST(Reader, GivesADocumentsRowsWhereverItsBlocksEnd) {
    for (std::size_t block = 1; block < 12; ++block) {
        std::istringstream stream(
            "{\"n\": 12,\r\n\"d\": {\"r\": [\r\n{\"a\": \"]\\\"\"},\r[true]\n]}, \"z\": []}");
        const Origin origin("log", stream);
        Input input(origin, block);
        Reader reader(input, {Syntax::json_document});
        Texts rows;
        for (Row row; reader.next(row);) {
            rows.push_back(std::to_string(row.line) + std::string(row.array) +
                           std::string(row.cells.back().text));
        }
        EXPECT_THAT(rows, ElementsAre("3d.r]\"", "4d.rtrue")) << block;
    }
}

std::vector<std::uint16_t> listed(const Offsets& offsets) {
    return {offsets.begin(), offsets.end()};
}

TEST(Scanner, EveryTargetMarksWhatThePortableOneDoes) {
    const Texts pieces{"a", "グー", ",", ",", "\n", "\r\n", "\r", ",\"x,\"\"y\",", "b c"};
    const Texts odd_pieces{"\"", "\t", " "};
    const std::vector<Scanner> all = scanners();
    std::mt19937 random(1);
    std::size_t marked = 0;
    for (int trial = 0; trial < 1000; ++trial) {
        std::string text;
        for (std::size_t size = random() % 900; text.size() <= size;) {
            text += random() % 200 == 0 ? odd_pieces[random() % 3] : pieces[random() % 9];
        }
        const std::size_t size = text.size() - 1;
        text.append(input_padding, ",\"\n"[trial % 3]);
        const char delimiter = std::array{' ', ',', ',', only_line_ends}[random() % 4];
        Marks expected;
        all.back().scan({text.data(), size}, delimiter, expected);
        marked += expected.line_ends.size();
        for (const Scanner& scanner : all) {
            Marks marks;
            scanner.scan({text.data(), size}, delimiter, marks);
            ASSERT_EQ(listed(marks.delimiters), listed(expected.delimiters)) << scanner.name;
            ASSERT_EQ(listed(marks.line_ends), listed(expected.line_ends)) << scanner.name;
            ASSERT_EQ(marks.stopped, expected.stopped) << scanner.name;
        }
    }
    EXPECT_GT(marked, 10000U);
}

TEST(Scanner, QuotedCellsAndEveryLineEndArePlain) {
    std::string text = "\"a,\"\"\",b\r\nc,d\re,f\n\"g\nh\"\n";
    const std::size_t size = text.size();
    text.append(input_padding, 'x');
    for (const Scanner& scanner : scanners()) {
        Marks marks;
        scanner.scan({text.data(), size}, ',', marks);
        EXPECT_THAT(listed(marks.delimiters), ElementsAre(6, 11, 15)) << scanner.name;
        EXPECT_THAT(listed(marks.line_ends), ElementsAre(9, 13, 17)) << scanner.name;
        EXPECT_TRUE(marks.stopped) << scanner.name;
    }
}

}  // namespace
}  // namespace janken::table
