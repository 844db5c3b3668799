// Cells that hold a result: in a matrix, in a table's column, or in a map of maps.
#include <map>

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "tools/import/readers/readers.hpp"
#include "tools/import/vocabulary.hpp"

namespace janken::importer {
namespace {

void refuse_unexplained_codes(std::span<const ResultCell> cells, const Reading& reading) {
    const Snippet* example = nullptr;
    std::size_t codes = 0;
    std::size_t filled = 0;
    for (const ResultCell& result : cells) {
        filled += is_filler(result.cell->text) ? 0U : 1U;
        if (is_code(result.cell->text) && codes++ == 0) {
            example = result.cell;
        }
    }
    if (2 * codes > filled) {
        throw Failure(
            Blame::call,
            fmt::format("{}: the results are codes, such as {}; say what they mean\n"
                        "  --words W,L,D  if they stand for a win, a loss and a draw, as in "
                        "--words 1,-1,0\n"
                        "  --larger-wins  if they are payoffs, win rates or damage multipliers",
                        printable(describe({reading.source, example->span})),
                        backquoted(example->text)));
    }
}

/// Where ◎ is the mark for a win, ○ is an ordinary result.
void refuse_two_circles(std::span<const ResultCell> cells, const Reading& reading) {
    const Snippet* twofold = nullptr;
    const Snippet* plain = nullptr;
    for (const ResultCell& result : cells) {
        const std::string& text = result.cell->text;
        twofold = twofold == nullptr && text == "◎" ? result.cell : twofold;
        plain = text == "○" || text == "◯" || text == "〇" ? result.cell : plain;
    }
    if (twofold != nullptr && plain != nullptr) {
        throw Failure(
            Blame::call,
            fmt::format("{0}: both `◎` and `{1}` could mean a win; give the marks for a "
                        "win, a loss and a draw, as in --words ◎,△,{1}",
                        printable(describe({reading.source, twofold->span})), plain->text));
    }
}

/// A cell may name the winner. A number does not: it is more likely a code.
bool is_name_of(HandId hand, const Snippet& cell, const Reading& reading) {
    return !is_code(cell.text) && fold(cell.text) == fold(reading.name(hand));
}

void read_words(std::span<const ResultCell> cells, Reading& reading) {
    for (const auto& [hand, other, cell] : cells) {
        if (const auto outcome = result_of(cell->text, reading.options)) {
            reading.state(hand, other, *outcome, cell->span);
        } else if (is_filler(cell->text) || (hand == other && fold(cell->text) == "x")) {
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
                "write win, lose or draw, or give the file's own words with --words W,L,D");
        }
    }
}

Outcome outcome_between(double number, double mirror) {
    return static_cast<Outcome>(static_cast<int>(number > mirror) -
                                static_cast<int>(number < mirror));
}

/// The value of `--blank`, to be compared with `cell`, which holds `number`.
double blank_beside(const Snippet& cell, double number, const Reading& reading) {
    const auto place = [&] { return printable(describe({reading.source, cell.span})); };
    if (!reading.options.blank) {
        throw Failure(
            Blame::call,
            fmt::format("{}: the mirror cell of {} is empty; say what an empty cell holds\n"
                        "  --blank 1    among damage multipliers\n"
                        "  --blank 0    among payoffs, or where 1 marks a win\n"
                        "  --blank 50%  among win rates (--blank 50 if they have no % sign)",
                        place(), backquoted(cell.text)));
    }
    const std::string& text = *reading.options.blank;
    const double blank = read_number(text).value();
    const bool in_percent = fold(text).ends_with('%');
    if (in_percent != fold(cell.text).ends_with('%') && (in_percent ? number : blank) > 1) {
        throw Failure(
            Blame::call,
            fmt::format("{}: {} and --blank {} are on different scales; write both with a "
                        "% sign, or neither",
                        place(), backquoted(cell.text), printable(text)));
    }
    return blank;
}

/// Decides the pairs that have one number or none.
void compare_with_blanks(std::span<const ResultCell> cells, Reading& reading) {
    for (const auto& [hand, other, cell] : cells) {
        if (hand != other && !reading.claims().decides(hand, other) && !is_filler(cell->text)) {
            const double number = read_number(cell->text).value();
            reading.state(hand, other,
                          outcome_between(number, blank_beside(*cell, number, reading)),
                          cell->span);
        }
    }
    if (!reading.options.blank) {
        return;
    }
    for (const HandId b : reading.hands()) {
        for (const HandId a : hands_before(b)) {
            if (!reading.claims().decides(a, b)) {
                reading.state(a, b, Outcome::draw, reading.names()[index(b)].span);
            }
        }
    }
}

void compare_numbers(std::span<const ResultCell> cells, Reading& reading) {
    std::map<HandPair, double> numbers;
    for (const auto& [hand, other, cell] : cells) {
        reading.blanks.push_back({{hand, other}, cell->span});
        if (hand == other || is_filler(cell->text)) {
            continue;
        }
        const auto number = read_number(cell->text);
        if (!number) {
            reading.refuse(Code::bad_value,
                           fmt::format("{} is not a plain number", backquoted(cell->text)),
                           cell->span,
                           "--larger-wins compares numbers such as -1, 0.5, 62% and 1/2; write "
                           "1,250 as 1250 or as 1.25");
            continue;
        }
        numbers[{hand, other}] = *number;
        if (const auto mirror = numbers.find({other, hand}); mirror != numbers.end()) {
            reading.state(hand, other, outcome_between(*number, mirror->second), cell->span);
        }
    }
    if (reading.unreadable.empty()) {
        compare_with_blanks(cells, reading);
    }
}

}  // namespace

std::string read_cells(std::span<const ResultCell> cells, Reading& reading) {
    reading.has_result_cells = true;
    const std::vector<std::string>& words = reading.options.words;
    if (reading.options.larger_wins) {
        compare_numbers(cells, reading);
        const std::optional<std::string>& blank = reading.options.blank;
        return ", and the larger of two mirrored numbers wins" +
               (blank ? ", with " + backquoted(*blank) + " for an empty cell" : "");
    }
    if (words.empty()) {
        refuse_unexplained_codes(cells, reading);
        refuse_two_circles(cells, reading);
    }
    read_words(cells, reading);
    return words.empty() ? ""
                         : fmt::format(": {} wins, {} loses and {} draws", backquoted(words[0]),
                                       backquoted(words[1]), backquoted(words[2]));
}

}  // namespace janken::importer
