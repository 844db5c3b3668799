#include <random>
#include <sstream>

#include <gmock/gmock.h>

#include "table/columns.hpp"
#include "table/dialect.hpp"
#include "table/lexicon.hpp"
#include "table/stream/reader.hpp"
#include "table/stream/scanner.hpp"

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
    const std::vector<Row> rows = read_rows(text, guess_dialect(text));
    ASSERT_EQ(rows.size(), 2U);
    EXPECT_EQ(rows[0].cells.at(1).raw, "\"b\nc\"");
    EXPECT_EQ(rows[0].cells.at(1).raw.data(), text.data() + text.find('"'));
    EXPECT_EQ(rows[0].line, 3U);
    EXPECT_EQ(rows[1].line, 6U);
}

/// Each row's cells, with slashes between them.
Texts table_of(std::string_view text) {
    Texts lines;
    for (const Row& row : read_rows(text, guess_dialect(text))) {
        lines.emplace_back();
        for (const Cell& cell : row.cells) {
            lines.back().append(cell.text).append("/");
        }
    }
    return lines;
}

TEST(Table, ReadsMarkdownWithoutItsMarkupAndBorder) {
    EXPECT_THAT(table_of("Cup\n\n| | **a** |\n|-|:-:|\n| [x](y) | \"b\\|c |\n| a_b_c | `d` |\n"),
                ElementsAre("Cup/", "/a/", "x/\"b|c/", "a_b_c/d/"));
    EXPECT_THAT(table_of("  | a\n--+---\nb | c\n"), ElementsAre("/a/", "b/c/"));
}

TEST(Table, AnUnderscoreInsideAWordIsText) {
    EXPECT_EQ(without_markup("_loss_rate_"), "loss_rate");
    EXPECT_EQ(without_markup("__a__b__ _c"), "a__b _c");
}

TEST(Table, ReadsABox) {
    EXPECT_THAT(table_of("┌───┬─────┐\r\n│ a ┆ b c │\r\n╞═══╪═════╡\r\n│ 1 ┆ 'x' │\r\n└───┴─────┘"),
                ElementsAre("a/b c/", "1/x/"));
}

TEST(Table, PipesWithoutARuleAreQuotedAsCommasAre) {
    EXPECT_THAT(table_of("\"a|\"\"\"|*b*\n'=c|d\n"), ElementsAre("a|\"/*b*/", "=c/d/"));
}

TEST(Columns, EveryOfferedReferenceFindsItsColumns) {
    const Heading heading{"log", {"2", "1", "a, \"b\"", "x", "x", "X", "", "-y", "5", "4"}, 11};
    for (std::size_t a = 0; a < heading.width; ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            const std::vector columns{a, b};
            const std::string list = references_to(heading.titles, columns);
            EXPECT_EQ(find_columns(heading, *split_list(list), "hands"), columns) << list;
        }
    }
}

TEST(Lexicon, ATitleHasWords) {
    EXPECT_THAT(words_of("homeHand_2"), ElementsAre("home", "hand", "2"));
    EXPECT_THAT(words_of("Ｐ１ BMove"), ElementsAre("p", "1", "b", "move"));
}

TEST(JsonCells, AnUnclosedObjectIsBrokenJson) {
    for (std::string text : {"{\"a\": 1", " [1, 2", "{\"a\": {\"b\": 1}"}) {
        const std::size_t size = text.size();
        text.append(input_padding, ' ');
        Row row;
        EXPECT_FALSE(JsonCells({}).read({text.data(), size}, row));
        EXPECT_THAT(row.fault, HasSubstr("a bracket"));
    }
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
