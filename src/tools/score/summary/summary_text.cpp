#include <numeric>

#include <fmt/format.h>

#include "io/options.hpp"
#include "io/text_table.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "tools/score/summary/summary.hpp"

namespace janken::score {
namespace {

/// Whether `printable` would leave the text as it is. This test is much quicker.
bool is_plain_ascii(std::string_view text) {
    return ranges::all_of(text, [](char byte) { return byte >= ' ' && byte < '\x7F'; });
}

std::string shown_name(std::string_view name) {
    constexpr std::size_t widest = 40;
    return name.size() <= widest && is_plain_ascii(name) ? std::string(name)
                                                         : shorten(printable(name), widest);
}

std::string syntax_words(const ScoredLog& log) {
    switch (*log.syntax) {
        case table::Syntax::delimited:
            return fmt::format(
                "{} between cells, {}", table::delimiter_name(*log.delimiter),
                log.header_line ? fmt::format("header on line {}", *log.header_line) : "no header");
        case table::Syntax::json_lines: return "JSON Lines";
        case table::Syntax::json_values: return "a series of JSON values";
        default:
            return log.array.empty() ? "a JSON array"
                                     : fmt::format("the JSON array {}", backquoted(log.array));
    }
}

std::string reading_of(const ScoredLog& log) {
    std::vector<std::string> facts;
    if (log.encoding != "UTF-8") {
        facts.push_back(printable(log.encoding));
    }
    if (log.syntax) {
        facts.push_back(syntax_words(log));
    }
    facts.insert(facts.end(), log.readings.begin(), log.readings.end());
    std::vector<std::string> passed;
    const auto add_if_any = [&](std::uint64_t count, std::string_view noun) {
        if (count > 0) {
            passed.push_back(count_of(count, noun));
        }
    };
    add_if_any(log.title_lines, "title line");
    add_if_any(log.rows.empty, "empty row");
    add_if_any(log.rows.mirrored, "mirrored row");
    return fmt::format("{}: {}{}", printable(log.file), join(facts, ", "),
                       passed.empty() ? "" : "; passed over " + list_of(passed));
}

class TextSummary {
public:
    TextSummary(const Scores& scores, const Ruleset& ruleset, const Palette& paint,
                const Sink& sink)
        : scores_(scores),
          ruleset_(ruleset),
          paint_(paint),
          sink_(sink),
          has_numbers_(ruleset.matchups.has_numbers()) {
        const auto names_seats_alike = [&](const ScoredLog& log) {
            return log.rounds == 0 || log.seat_names == seat_names_;
        };
        for (const ScoredLog& log : scores.logs) {
            seat_names_ = log.rounds > 0 ? log.seat_names : seat_names_;
        }
        if (!ranges::all_of(scores.logs, names_seats_alike)) {
            seat_names_.clear();
        }
    }

    void write() const {
        write_totals();
        if (scores_.standings) {
            write_standings();
        }
        if (scores_.matches) {
            write_heading(count_of(scores_.matches->size(), "match", "matches"));
            std::string scratch;
            write_text_table(
                scores_.matches->size(), {"<<<<<"},
                [&](std::size_t match, TableRow& cells) { add_match(match, cells, scratch); },
                sink_);
        }
        if (scores_.groups) {
            write_groups();
        }
        std::string text = "\n";
        for (const ScoredLog& log : scores_.logs) {
            text += paint_(Ink::dim, reading_of(log)) + '\n';
        }
        sink_(text + codes_line());
    }

private:
    /// A seat goes by the title of its column, or else its side, or else its number.
    std::string seat_called(std::size_t seat, const std::vector<std::string>& columns) const {
        if (!columns.empty()) {
            return shown_name(columns[seat]);
        }
        return !ruleset_.seats().has_sides() ? "player " + std::to_string(seat + 1)
                                             : shown_name(ruleset_.seats().sides()[seat].name);
    }

    void write_heading(const std::string& text) const {
        sink_('\n' + paint_(Ink::bold, text) + '\n');
    }

    void write_totals() const {
        const Totals& totals = scores_.totals;
        std::vector<std::string> others;
        if (const std::uint64_t skipped = scores_.rows(&RowCounts::skipped); skipped > 0) {
            others.push_back(paint_(Ink::yellow, count_of(skipped, "bad row")) + " skipped");
        }
        if (const std::uint64_t filtered = scores_.rows(&RowCounts::filtered); filtered > 0) {
            others.push_back(count_of(filtered, "row") + " left out by " + as_flag({"where"}));
        }
        sink_(paint_(Ink::bold, count_of(totals.rounds, "round")) +
              (others.empty() ? "" : ", and ") + list_of(others) + '\n');
        const std::size_t seats = totals.seats.size();
        const auto add_line = [&](std::size_t seat, TableRow& cells) {
            const std::uint64_t count = seat < seats ? totals.seats[seat].wins : totals.draws;
            cells.add(seat < seats ? seat_called(seat, seat_names_) + " wins" : "draws");
            cells.add(with_commas(count));
            cells.add(fmt::format(
                "{:.1f}%", 100 * static_cast<double>(count) / static_cast<double>(totals.rounds)));
            if (has_numbers_ && seat < seats) {
                const std::string points = to_string(totals.seats[seat].points);
                cells.add(points + (points == "1" ? " point" : " points"));
            }
        };
        write_text_table(totals.rounds > 0 ? seats + 1 : 0, {"<"}, add_line, sink_);
        if (scores_.audit && scores_.audit->mismatches == 0) {
            sink_(paint_(Ink::green, "every recorded result agrees") + '\n');
        } else if (scores_.audit) {
            sink_(paint_(Ink::red, count_of(scores_.audit->mismatches, "recorded result differs",
                                            "recorded results differ")) +
                  '\n');
        }
    }

    /// "rock 4, paper 2, and 3 others": where there are too many hands for a column each.
    std::string favourite_hands(std::vector<std::pair<Move, std::uint64_t>> thrown) const {
        std::erase_if(thrown, [](const auto& entry) { return entry.first == forfeit; });
        ranges::stable_sort(thrown,
                            [](const auto& a, const auto& b) { return a.second > b.second; });
        std::vector<std::string> items;
        items.reserve(thrown.size());
        for (const auto& [hand, count] : thrown) {
            items.push_back(
                fmt::format("{} {}", shown_name(ruleset_.hands[hand].name), with_commas(count)));
        }
        return list_of(items, "and", 5);
    }

    struct PlayerColumn {
        std::string head;
        char alignment;
        std::function<std::string(Key)> cell;
    };

    std::vector<PlayerColumn> player_columns(const std::vector<Key>& players,
                                             const std::vector<std::size_t>& ranks) const {
        const Standings& standings = *scores_.standings;
        std::vector<PlayerColumn> columns;
        const auto add_count = [&](std::string head, auto count) {
            columns.push_back(
                {std::move(head), '>', [=](Key key) { return with_commas(count(key)); }});
        };
        const auto add_result = [&](const char* head, auto counts, Outcome result) {
            add_count(head, [=, &standings](Key key) {
                return (standings[key].*counts)[loss_draw_win(result)];
            });
        };
        const auto times = [&standings](Move move) {
            return [&standings, move](Key key) { return standings.times(key, move); };
        };
        if (scores_.matches) {
            add_count("rank", [&ranks](Key key) { return ranks[key]; });
        }
        columns.push_back({"player", '<', [this](Key key) {
                               return shown_name(scores_.names[Role::player][key]);
                           }});
        if (scores_.matches) {
            add_result("matches won", &Standing::matches, Outcome::win);
            add_result("lost", &Standing::matches, Outcome::loss);
        }
        if (has_numbers_) {
            columns.push_back({"points", '>',
                               [&standings](Key key) { return to_string(standings[key].points); }});
        }
        add_result("wins", &Standing::rounds, Outcome::win);
        add_result("losses", &Standing::rounds, Outcome::loss);
        add_result("draws", &Standing::rounds, Outcome::draw);
        if (ranges::any_of(players, times(forfeit))) {
            add_count("forfeits", times(forfeit));
        }
        if (constexpr std::size_t most_hand_columns = 9;
            ruleset_.hands.size() > most_hand_columns) {
            columns.push_back({"hands", '<', [this, &standings](Key key) {
                                   return favourite_hands(standings.moves_of(key));
                               }});
        } else {
            for (const HandId hand : HandRange{ruleset_.hands.size()}) {
                add_count(shown_name(ruleset_.hands[hand].name), times(hand));
            }
        }
        return columns;
    }

    void write_standings() const {
        std::vector<Key> players = scores_.standings->ordered(scores_.names[Role::player]);
        const std::vector<std::size_t> ranks = scores_.standings->ranks();
        ranges::stable_sort(players, [&](Key a, Key b) { return ranks[a] < ranks[b]; });
        const std::vector<PlayerColumn> columns = player_columns(players, ranks);
        std::string alignments;
        for (const PlayerColumn& column : columns) {
            alignments += column.alignment;
        }
        write_heading(count_of(players.size(), "player"));
        const auto add_line = [&](std::size_t line, TableRow& cells) {
            for (const PlayerColumn& column : columns) {
                cells.add(line == 0 ? column.head : column.cell(players[line - 1]));
            }
        };
        write_text_table(players.size() + 1, {alignments}, add_line, sink_);
    }

    std::string contestant_called(std::size_t match, std::size_t seat) const {
        const Key player = scores_.matches->contestants(match)[seat].player;
        return player != no_key
                   ? shown_name(scores_.names[Role::player][player])
                   : seat_called(seat, scores_.logs[(*scores_.matches)[match].log].seat_names);
    }

    /// "; 2. Bo, 3. Cy, 3. Di": those who are out, from the last to go.
    std::string places_text(std::size_t match) const {
        const std::span<const Contestant> seated = scores_.matches->contestants(match);
        std::vector<std::size_t> order(seated.size());
        std::iota(order.begin(), order.end(), 0);
        ranges::stable_sort(order,
                            [&](auto a, auto b) { return seated[a].place < seated[b].place; });
        std::string text;
        for (const std::size_t seat : order) {
            if (seated[seat].place > 0) {
                text += fmt::format("{}{}. {}", text.empty() ? "; " : ", ", seated[seat].place,
                                    contestant_called(match, seat));
            }
        }
        return text;
    }

    void add_match(std::size_t number, TableRow& cells, std::string& cell) const {
        const Matches& matches = *scores_.matches;
        const Match& match = matches[number];
        const std::span<const Contestant> seated = matches.contestants(number);
        const auto add_joined = [&](std::string_view between, const auto& part) {
            cell.clear();
            for (std::size_t seat = 0; seat < seated.size(); ++seat) {
                if (!scores_.standings || seated[seat].player != no_key) {
                    cell.append(cell.empty() ? "" : between).append(part(seat));
                }
            }
        };
        cell.clear();
        if (match.id == no_key || scores_.logs.size() > 1) {
            cell.append(scores_.logs[match.log].file).append(match.id == no_key ? "" : ": ");
        }
        cell += match.id == no_key ? "" : scores_.names[Role::match][match.id];
        if (matches.has_rematches()) {
            cell += " #" + std::to_string(match.number);
        }
        cells.add(is_plain_ascii(cell) ? cell : cell = printable(cell));
        if (scores_.standings) {
            add_joined(" v ", [&](std::size_t seat) { return contestant_called(number, seat); });
            cells.add(cell);
        }
        add_joined("-", [&](std::size_t seat) {
            const std::uint64_t wins = seated[seat].wins;
            return wins < 1000 ? std::to_string(wins) : with_commas(wins);
        });
        cells.add(cell);
        if (has_numbers_) {
            add_joined(" to ",
                       [&](std::size_t seat) { return to_string(matches.points(number)[seat]); });
            cells.add(cell += " points");
        }
        cell = match.finished ? "drawn" : "unfinished";
        if (match.winner) {
            (cell = contestant_called(number, *match.winner)) += " wins";
        }
        if (matches.kind() == MatchKind::elimination) {
            cell += places_text(number);
        }
        if (match.late_rounds > 0) {
            cell += fmt::format("; {} after {}, from line {}", count_of(match.late_rounds, "round"),
                                match.winner ? "it was won" : "its end", match.first_late_line);
        }
        cells.add(cell);
    }

    void write_groups() const {
        const std::vector<Group>& groups = scores_.groups->all();
        const auto add_line = [&](std::size_t line, TableRow& cells) {
            const bool head = line == 0;
            const Totals& totals = head ? scores_.totals : groups[line - 1].totals;
            const auto per_seat = [&](std::string_view what, const auto& value) {
                for (std::size_t seat = 0; seat < totals.seats.size(); ++seat) {
                    cells.add(head ? seat_called(seat, seat_names_).append(what)
                                   : value(totals.seats[seat]));
                }
            };
            const std::string_view key =
                head ? "group" : scores_.names[Role::group][groups[line - 1].key];
            cells.add(key.empty() ? "(empty)" : shown_name(key));
            cells.add(head ? "rounds" : with_commas(totals.rounds));
            per_seat(" wins", [](const SeatTotal& seat) { return with_commas(seat.wins); });
            cells.add(head ? "draws" : with_commas(totals.draws));
            if (has_numbers_) {
                per_seat(" points", [](const SeatTotal& seat) { return to_string(seat.points); });
            }
        };
        write_heading(count_of(groups.size(), "group"));
        write_text_table(groups.size() + 1, {"<"}, add_line, sink_);
    }

    /// Programs disagree about the codes, so the reader must be able to check.
    std::string codes_line() const {
        constexpr std::size_t most_shown = 15;
        std::vector<std::string> meanings;
        meanings.reserve(scores_.codes.size());
        for (const auto& [code, hand] : scores_.codes) {
            meanings.push_back(fmt::format("{} = {}", code, shown_name(ruleset_.hands[hand].name)));
        }
        if (meanings.size() > most_shown) {
            const std::size_t more = meanings.size() - most_shown + 1;
            meanings.resize(most_shown);
            meanings.back() = fmt::format("and {} more", with_commas(more));
        }
        return meanings.empty() ? "" : paint_(Ink::dim, "codes: " + join(meanings, ", ")) + '\n';
    }

    const Scores& scores_;
    const Ruleset& ruleset_;
    const Palette& paint_;
    const Sink& sink_;
    bool has_numbers_;
    std::vector<std::string> seat_names_;  ///< If all logs agree on them.
};

}  // namespace

void write_summary_text(const Scores& scores, const Ruleset& ruleset, const Palette& paint,
                        const Sink& sink) {
    TextSummary(scores, ruleset, paint, sink).write();
}

}  // namespace janken::score
