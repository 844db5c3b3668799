// Cells that hold a result: in a matrix, in a table's column, or in a map of maps.
#include <fmt/format.h>

#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "tools/import/question.hpp"
#include "tools/import/readers/readers.hpp"
#include "tools/import/vocabulary.hpp"

namespace janken::importer {
namespace {

void refuse_unexplained_codes(std::span<const ResultCell> cells, const Reading& reading) {
    const Snippet* example = nullptr;
    std::size_t codes = 0;
    std::size_t filled = 0;
    for (const ResultCell& result : cells) {
        if (result.named) {
            continue;
        }
        filled += is_filler(result.cell->text) ? 0U : 1U;
        if (is_code(result.cell->text) && codes++ == 0) {
            example = result.cell;
        }
    }
    if (2 * codes > filled) {
        throw Question(
            example->span,
            fmt::format("the results are codes, such as {}; say what they mean\n"
                        "  --words W,L,D  if they stand for a win, a loss and a draw, as in "
                        "--words 1,-1,0\n"
                        "  --chart        if they are payoffs, win rates or damage multipliers\n"
                        "  --larger-wins  the same, to keep only who wins{}",
                        backquoted(example->text),
                        reading.has_columns && reading.options.columns.empty()
                            ? "\n  --columns A,B  if they are no results, and column A always "
                              "beats column B"
                            : ""));
    }
}

/// Where ◎ is the mark for a win, ○ is an ordinary result.
void refuse_two_circles(std::span<const ResultCell> cells) {
    const Snippet* twofold = nullptr;
    const Snippet* plain = nullptr;
    for (const ResultCell& result : cells) {
        const std::string& text = result.cell->text;
        twofold = twofold == nullptr && text == "◎" ? result.cell : twofold;
        plain = text == "○" || text == "◯" || text == "〇" ? result.cell : plain;
    }
    if (twofold != nullptr && plain != nullptr) {
        throw Question(twofold->span,
                       fmt::format("both `◎` and `{0}` could mean a win; give the marks for a "
                                   "win, a loss and a draw, as in --words ◎,△,{0}",
                                   plain->text));
    }
}

/// A cell may name the winner. A number does not: it is more likely a code.
bool is_name_of(HandId hand, const Snippet& cell, const Reading& reading) {
    return !is_code(cell.text) && fold(cell.text) == fold(reading.name(hand));
}

void read_words(std::span<const ResultCell> cells, Reading& reading) {
    for (const auto& [hand, other, named, cell] : cells) {
        if (const auto outcome = named ? named : result_of(cell->text, reading.options)) {
            reading.state(hand, other, *outcome, cell->span);
        } else if (is_blank_cell(cell->text, hand == other)) {
            reading.blanks.push_back({{hand, other}, cell->span});
        } else if (is_name_of(hand, *cell, reading) || is_name_of(other, *cell, reading)) {
            const bool first_wins = is_name_of(hand, *cell, reading);
            if (hand != other) {
                reading.state(hand, other, first_wins ? Outcome::win : Outcome::loss, cell->span);
            }
        } else {
            reading.refuse(
                Code::bad_value, fmt::format("{} is not a result", backquoted(cell->text)),
                cell->span,
                result_of(cell->text.substr(0, cell->text.find(' ')), {})
                    ? "write only the result; add any points to the ruleset, under `points`"
                    : "write win, lose or draw, or give the file's own words with --words W,L,D");
        }
    }
}

/// In the source's order. A hand with no cell at all is the first side's, and so has gaps.
SeatHands sides_of(std::span<const ResultCell> cells, const Reading& reading) {
    SeatHands sides;
    const std::vector<bool> none(reading.names().size());
    std::array<std::vector<bool>, 2> is_seated{none, none};
    const auto seat = [&](std::size_t side, HandId hand) {
        if (!is_seated.at(side)[index(hand)]) {
            is_seated.at(side)[index(hand)] = true;
            sides.at(side).push_back(hand);
        }
    };
    for (const ResultCell& result : cells) {
        seat(0, result.hand);
        seat(1, result.other);
    }
    for (const HandId hand : reading.hands()) {
        if (!is_seated[1][index(hand)]) {
            seat(0, hand);
        }
    }
    return sides;
}

}  // namespace

std::string read_cells(std::span<const ResultCell> cells, Reading& reading) {
    reading.has_result_cells = true;
    const std::vector<std::string>& words = reading.options.words;
    if (reading.options.has_sides()) {
        reading.take_sides(sides_of(cells, reading));
    }
    if (reading.options.has_numbers()) {
        return read_numbers(cells, reading);
    }
    if (words.empty()) {
        refuse_unexplained_codes(cells, reading);
        refuse_two_circles(cells);
    }
    read_words(cells, reading);
    return words.empty() ? ""
                         : fmt::format(": {} wins, {} loses and {} draws", backquoted(words[0]),
                                       backquoted(words[1]), backquoted(words[2]));
}

}  // namespace janken::importer
