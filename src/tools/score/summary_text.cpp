#include <algorithm>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "tools/score/summary.hpp"

namespace janken::score {
namespace {

using Lines = std::vector<std::vector<std::string>>;

/// `alignments` has a `<` or a `>` for each column; those past its end go to the right.
std::string aligned(const Lines& lines, std::string_view alignments) {
    std::vector<std::size_t> widths;
    for (const auto& cells : lines) {
        widths.resize(std::max(widths.size(), cells.size()));
        for (std::size_t i = 0; i < cells.size(); ++i) {
            widths[i] = std::max(widths[i], display_width(cells[i]));
        }
    }
    std::string text;
    for (const auto& cells : lines) {
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const bool left = i < alignments.size() && alignments[i] == '<';
            text += "  " + (left ? pad_right(cells[i], widths[i]) : pad_left(cells[i], widths[i]));
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

std::string shown_name(std::string_view name) {
    return shorten(printable(name), 40);
}

std::string totals_part(const Totals& totals, const Palette& paint) {
    std::string text = paint(Ink::bold, count_of(totals.rounds, "round"));
    if (totals.skipped > 0) {
        text += fmt::format(", and {} skipped",
                            paint(Ink::yellow, count_of(totals.skipped, "bad row")));
    }
    Lines lines;
    const auto add = [&](const std::string& label, std::uint64_t count) {
        const double share = 100 * static_cast<double>(count) / static_cast<double>(totals.rounds);
        lines.push_back({label, with_commas(count), fmt::format("{:.1f}%", share)});
    };
    if (totals.rounds > 0) {
        for (std::size_t seat = 0; seat < totals.wins.size(); ++seat) {
            add(fmt::format("player {} wins", seat + 1), totals.wins[seat]);
        }
        add("draws", totals.draws);
    }
    return text + '\n' + aligned(lines, "<");
}

/// "rock 4, paper 2, and 3 others": where there are too many hands for a column each.
std::string favourite_hands(const Standing& player, const Hands& hands) {
    std::vector<std::pair<HandId, std::uint64_t>> thrown(player.hands.begin(), player.hands.end());
    std::stable_sort(thrown.begin(), thrown.end(),
                     [](const auto& a, const auto& b) { return a.second > b.second; });
    std::vector<std::string> items;
    items.reserve(thrown.size());
    for (const auto& [hand, count] : thrown) {
        items.push_back(fmt::format("{} {}", shown_name(hands[hand].name), with_commas(count)));
    }
    return list_of(items, "and", 5);
}

std::string standings_part(const std::vector<Standing>& players, const Hands& hands) {
    constexpr std::size_t most_hand_columns = 9;
    const bool hand_columns = hands.size() <= most_hand_columns;
    const bool forfeits = std::any_of(players.begin(), players.end(),
                                      [](const Standing& player) { return player.forfeits > 0; });
    Lines lines{{"player", "wins", "losses", "draws"}};
    if (forfeits) {
        lines[0].emplace_back("forfeits");
    }
    const std::string alignments = '<' + std::string(lines[0].size() - 1, '>');
    for (const std::string& name :
         hand_columns ? names_of(hands) : std::vector<std::string>{"hands"}) {
        lines[0].push_back(shown_name(name));
    }
    for (const Standing& player : players) {
        std::vector<std::string> cells{shown_name(player.name), with_commas(player.wins),
                                       with_commas(player.losses), with_commas(player.draws)};
        if (forfeits) {
            cells.push_back(with_commas(player.forfeits));
        }
        for (const HandId hand : HandRange{hand_columns ? hands.size() : 0}) {
            cells.push_back(with_commas(player.hands.contains(hand) ? player.hands.at(hand) : 0));
        }
        if (!hand_columns) {
            cells.push_back(favourite_hands(player, hands));
        }
        lines.push_back(std::move(cells));
    }
    return aligned(lines, alignments + (hand_columns ? "" : "<"));
}

std::string match_result(const Match& match) {
    if (!match.winner) {
        return "unfinished";
    }
    std::string text = match.players.empty() ? fmt::format("player {}", *match.winner + 1)
                                             : shown_name(match.players[*match.winner]);
    text += " wins";
    if (match.late_rounds > 0) {
        text += fmt::format("; {} after it was won, from line {}",
                            count_of(match.late_rounds, "round"), match.first_late_line);
    }
    return text;
}

std::string matches_part(const std::vector<Match>& matches, bool several_logs) {
    Lines lines;
    for (const Match& match : matches) {
        std::vector<std::string> score;
        score.reserve(match.score.size());
        for (const std::uint64_t wins : match.score) {
            score.push_back(with_commas(wins));
        }
        const bool with_file = several_logs && match.id != match.file;
        std::vector<std::string> cells{(with_file ? printable(match.file) + ": " : "") +
                                       printable(match.id)};
        if (!match.players.empty()) {
            cells.push_back(printable(join(match.players, " v ")));
        }
        cells.push_back(join(score, "-"));
        cells.push_back(match_result(match));
        lines.push_back(std::move(cells));
    }
    return aligned(lines, "<<<<");
}

std::string syntax_words(const Layout& layout) {
    switch (layout.format.syntax) {
        case records::Syntax::delimited:
            return fmt::format(
                "{} between cells, {}", records::delimiter_name(layout.format.delimiter),
                layout.header_line ? fmt::format("header on line {}", *layout.header_line)
                                   : "no header");
        case records::Syntax::json_lines: return "JSON Lines";
        case records::Syntax::json_values: return "a series of JSON values";
        default:
            return layout.array.empty()
                       ? "a JSON array"
                       : fmt::format("the JSON array {}", backquoted(layout.array));
    }
}

std::string reading_of(const ScoredLog& log) {
    const Layout& layout = log.layout;
    std::vector<std::string> facts;
    if (layout.encoding != "UTF-8") {
        facts.push_back(printable(layout.encoding));
    }
    if (layout.width > 0) {
        facts.push_back(syntax_words(layout));
    }
    facts.push_back(layout.columns.hands.empty()
                        ? "no rounds"
                        : fmt::format("hands in {} {}", layout.is_text() ? "columns" : "keys",
                                      list_columns(layout.names, layout.columns.hands)));
    std::vector<std::string> passed;
    if (layout.titles > 0) {
        passed.push_back(count_of(layout.titles, "title line"));
    }
    if (log.totals.empty_rows > 0) {
        passed.push_back(count_of(log.totals.empty_rows, "empty row"));
    }
    return fmt::format("{}: {}{}", printable(layout.file), join(facts, ", "),
                       passed.empty() ? "" : "; passed over " + list_of(passed));
}

}  // namespace

std::string summary_text(const Scorer& scorer, const Palette& paint) {
    const Tallies& tallies = scorer.tallies();
    std::string text = totals_part(scorer.totals(), paint);
    if (tallies.mismatches == 0U) {
        text += paint(Ink::green, "every recorded result agrees") + '\n';
    } else if (tallies.mismatches) {
        text += paint(Ink::red, count_of(*tallies.mismatches, "recorded result differs",
                                         "recorded results differ")) +
                '\n';
    }
    if (tallies.standings) {
        const std::vector<Standing> players = tallies.standings->ranked();
        text += fmt::format("\n{}\n{}", paint(Ink::bold, count_of(players.size(), "player")),
                            standings_part(players, scorer.hands()));
    }
    if (tallies.matches) {
        const std::vector<Match>& matches = tallies.matches->all();
        text +=
            fmt::format("\n{}\n{}", paint(Ink::bold, count_of(matches.size(), "match", "matches")),
                        matches_part(matches, scorer.logs().size() > 1));
    }
    text += '\n';
    for (const ScoredLog& log : scorer.logs()) {
        text += paint(Ink::dim, reading_of(log)) + '\n';
    }
    return text;
}

std::string skipped_text(const Totals& totals) {
    std::string text;
    for (const BadRow& row : totals.first_skipped) {
        text += fmt::format("skipped {}:{}: {}\n", printable(row.file), row.line, row.cause);
    }
    if (const std::uint64_t more = totals.skipped - totals.first_skipped.size(); more > 0) {
        text += fmt::format("skipped {}\n", count_of(more, "more row"));
    }
    return text;
}

std::string quoted_rounds_text(const Scorer& scorer) {
    std::string text;
    for (const auto& [layout, totals] : scorer.logs()) {
        if (totals.quoted_rounds > 0) {
            text += fmt::format(
                "warning: {}:{}: a quote in this row closes on a later line; if it is a stray one, "
                "remove it, as quotes hide {} in this log\n",
                printable(layout.file), totals.first_quoting_line,
                count_of(totals.quoted_rounds, "line that looks like a round",
                         "lines that look like rounds"));
        }
    }
    return text;
}

}  // namespace janken::score
