#include "render/text/formats.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "io/escape.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/unicode.hpp"
#include "render/view/table.hpp"

namespace janken {
namespace {

using emit::Mark;
using emit::Table;

/// A chart's cell is its bare number, which a spreadsheet can use and `import` can read back.
std::string sheet_entry(const Table& table, HandId row, HandId column) {
    return table.is_chart() && table.mark(row, column) != Mark::undecided
               ? table.number(row, column)
               : table.entry(row, column);
}

std::string markdown_text(std::string_view text) {
    // Markdown's own marks, and those of GitHub's links, mentions, emoji and mathematics.
    constexpr std::string_view active = "\\`*_[]<>|~&$#@:.!";
    std::string escaped;
    for (const char byte : text) {
        escaped.append(active.find(byte) == std::string_view::npos ? 0 : 1, '\\').push_back(byte);
    }
    return escaped;
}

std::string markdown_entry(const Table& table, HandId row, HandId column) {
    const bool is_bold = table.is_chart() && table.mark(row, column) == Mark::win;
    return is_bold ? "**" + table.number(row, column) + "**" : sheet_entry(table, row, column);
}

std::string markdown_key(const Table& table) {
    std::string key = table.is_chart() ? "The row's hand wins where its number is bold."
                                       : "The row's hand wins (W), loses (L) or draws (D).";
    for (const std::string& sentence : emit::key_to(table, Language::english)) {
        // The sentence's own full stop starts no link, so it is not escaped.
        key += fmt::format(" {}.", markdown_text(sentence.substr(0, sentence.size() - 1)));
    }
    return key;
}

/// A quoted NFG string. It is ASCII, since pygambit decodes it so. It has no backslash, since
/// Gambit reads one as an escape and OpenSpiel does not. Gambit also refuses a label with a space
/// at either end, or with two in a row.
std::string nfg_string(std::string_view text) {
    std::string quoted = "\"";
    while (!text.empty()) {
        const CodePoint next = first_code_point(text);
        const bool is_stray_space =
            next.value == ' ' && (quoted.size() == 1 || text.size() == 1 || quoted.back() == ' ');
        if (next.size > 1 || next.value == '"' || next.value == '\\' || is_stray_space) {
            quoted += fmt::format("<U+{:04X}>", std::uint32_t{next.value});
        } else {
            quoted += text.front();
        }
        text.remove_prefix(next.size);
    }
    return quoted + '"';
}

/// The title lists the hands, since NFG's payoff form has no names for strategies, and OpenSpiel
/// refuses a comment.
std::string nfg_title(const Table& table) {
    const Ruleset& ruleset = table.ruleset;
    const auto in_ascii = [](const std::string& text, const std::string& english) {
        return is_ascii(text) || !is_ascii(english) ? text : english;
    };
    const auto list = [&](const std::vector<HandId>& hands) {
        std::vector<std::string> labels;
        labels.reserve(hands.size());
        for (const HandId hand : hands) {
            labels.push_back(
                in_ascii(table.label(hand), hand_label(ruleset, hand, Language::english)));
        }
        return join(labels, ", ");
    };
    const std::string title =
        in_ascii(title_of(ruleset, table.locale), title_of(ruleset, Language::english));
    return fmt::format("{} ({}{})", emit::one_line(title), list(table.rows),
                       table.has_sides() ? " against " + list(table.columns) : "");
}

}  // namespace

std::string write_csv(const View& view) {
    const Table table = emit::table_as_filed(view.ruleset, Locale(view.language));
    const auto name = [&](HandId hand) {
        return csv_cell(label_of(view.ruleset.hands[hand], view.language));
    };
    // Hands may be numbers too, and then only the corner tells a chart's names from its entries.
    std::string text =
        table.is_chart() && !table.has_sides() ? "row \\ column" : csv_cell(table.corner());
    for (const HandId column : table.columns) {
        text.append(",").append(name(column));
    }
    for (const HandId row : table.rows) {
        text.append("\n").append(name(row));
        for (const HandId column : table.columns) {
            text += ',';
            if (table.has_numbers()) {
                text += sheet_entry(table, row, column);
            } else {
                text += letter_of(table.mark(row, column));
            }
        }
    }
    text += '\n';
    return text;
}

std::string write_markdown(const View& view) {
    constexpr std::size_t most_aligned = 32;
    const Table table = emit::table_as_filed(view.ruleset, Locale(view.language));
    const bool aligned = table.labels.size() <= most_aligned;
    const auto name = [&](HandId hand) { return markdown_text(table.label(hand)); };
    const auto width_of = [&](const std::string& text) {
        return aligned ? std::max<std::size_t>(3, display_width(text)) : 1;
    };
    const std::string corner = markdown_text(table.corner());
    std::size_t side = width_of(corner);
    for (const HandId row : table.rows) {
        side = std::max(side, width_of(name(row)) + 4);
    }
    std::string text = fmt::format("| {} |", pad_right(corner, side));
    std::string rule = fmt::format("| {} |", std::string(side, '-'));
    std::vector<std::size_t> widths;
    for (const HandId column : table.columns) {
        std::size_t width = width_of(name(column));
        for (std::size_t row = 0; aligned && row < table.rows.size(); ++row) {
            width = std::max(width, markdown_entry(table, table.rows[row], column).size());
        }
        text += fmt::format(" {} |", pad_right(name(column), width));
        rule += fmt::format(" :{}: |", std::string(std::max<std::size_t>(width, 3) - 2, '-'));
        widths.push_back(width);
    }
    text += fmt::format("\n{}\n", rule);
    for (const HandId row : table.rows) {
        text += fmt::format("| {} |", pad_right("**" + name(row) + "**", side));
        for (std::size_t column = 0; column < widths.size(); ++column) {
            const std::string entry = markdown_entry(table, row, table.columns[column]);
            text.append(1, ' ').append(entry);
            text.append(widths[column] - std::min(widths[column], entry.size()) + 1, ' ') += '|';
        }
        text += '\n';
    }
    text += fmt::format("\n{}\n", markdown_key(table));
    return text;
}

std::string write_nfg(const View& view) {
    const Ruleset& ruleset = view.ruleset;
    const Table table = emit::table_as_filed(ruleset, Locale(view.language));
    const auto player = [&](Seat seat) {
        return nfg_string(table.has_sides() ? side_label(ruleset, seat, Language::english)
                                            : fmt::format("Player {}", index(seat) + 1));
    };
    std::string text = fmt::format("NFG 1 R {} {{ {} {} }} {{ {} {} }}\n\n",
                                   nfg_string(nfg_title(table)), player(Seat::first),
                                   player(Seat::second), table.rows.size(), table.columns.size());
    constexpr std::array<std::string_view, 4> payoffs_by_mark{"-1 1 ", "0 0 ", "1 -1 ", "? ? "};
    // Player 1's strategy changes fastest, so a line is one hand of player 2's.
    for (const HandId second : table.columns) {
        for (const HandId first : table.rows) {
            const Mark mark = table.mark(first, second);
            if (table.has_numbers() && mark != Mark::undecided) {
                const PointPair points = ruleset.matchups.cell(first, second).points;
                text += fmt::format("{} {} ", to_string(points[0]), to_string(points[1]));
            } else {
                text += payoffs_by_mark.at(static_cast<std::size_t>(mark));
            }
        }
        text.back() = '\n';
    }
    return text;
}

}  // namespace janken
