#include "tools/score/write/each.hpp"

#include <set>

#include <fmt/format.h>

#include "io/escape.hpp"
#include "io/json_writer.hpp"
#include "janken/text/quote.hpp"

namespace janken::score {
namespace {

std::vector<std::string> round_header(const Options& options) {
    std::vector<std::string> names{"line"};
    for (std::size_t seat = 1; !options.players.empty() && seat <= seat_count(options); ++seat) {
        names.push_back(fmt::format("player_{}", seat));
    }
    for (std::size_t seat = 1; seat <= seat_count(options); ++seat) {
        names.push_back(fmt::format("hand_{}", seat));
    }
    return names;
}

void append_number(std::string& out, std::uint64_t number) {
    const fmt::format_int digits(number);
    out.append(digits.data(), digits.size());
}

}  // namespace

EachWriter::EachWriter(const Rules& rules, const Scores& scores, const Sink& sink)
    : rules_(rules),
      scores_(scores),
      sink_(sink),
      format_{.style = *rules.options.each, .has_matches = rules.options.match_rule.has_value()} {}

std::optional<RowFormat> EachWriter::start_log(const Layout& layout) {
    by_rounds_ = layout.shape != Shape::round_per_row;
    format_.keys.clear();
    std::set<std::string> used;
    for (std::size_t i = 0; !by_rounds_ && i < layout.titles.size(); ++i) {
        if (!table::is_utf8(layout.titles[i])) {
            throw table::failure_at(layout.file, layout.header_line.value_or(1),
                                    "the header is not UTF-8; " + table::encoding_hint());
        }
        std::string key = name_beside_verdict(layout.titles[i], layout.titles, format_);
        while (key.empty() || !used.insert(key).second) {
            key += fmt::format("{}{}", key.empty() ? "" : "_", i + 1);
        }
        format_.keys.push_back(double_quoted(key));
    }
    if (!format_.style.json && layout.width > 0) {
        start_table(layout);
    }
    return by_rounds_ ? std::nullopt : std::optional(format_);
}

void EachWriter::start_table(const Layout& layout) {
    const std::vector<std::string> names =
        by_rounds_ ? round_header(rules_.options) : layout.titles;
    const std::size_t width = by_rounds_ ? names.size() : layout.width;
    if (header_) {
        if (*header_ != names || width_ != width) {
            throw layout.failure(
                compose("its columns differ from the first log's, so {} cannot write both as one "
                        "table; use {}",
                        {Option{"each"}, Option{"format", "json"}}));
        }
        return;
    }
    header_ = names;
    width_ = width;
    // A spreadsheet splits only on these delimiters by itself.
    const std::string& delimiter = layout.format.dialect.delimiter;
    format_.delimiter = delimiter == ";" || delimiter == "\t" ? delimiter[0] : ',';
    for (std::size_t i = 0; !names.empty() && i < width; ++i) {
        const std::string name =
            i < names.size() ? name_beside_verdict(names[i], names, format_) : "";
        append_csv_cell(text_, layout.is_text() ? unguarded(name) : name, format_);
        text_ += format_.delimiter;
    }
    text_ += names.empty() ? "" : "winner\n";
}

void EachWriter::write(const Round& round, std::string_view cells,
                       const std::optional<Matches::Entry>& entry) {
    if (by_rounds_) {
        append_round(round);
    } else {
        text_ += cells;
    }
    if (format_.style.json) {
        text_ += R"("winner": ")";
        append_winners(round, " ");
        text_ += round.drawn ? R"(draw", "winners": [)" : R"(", "winners": [)";
        append_winners(round, ", ");
        text_ += ']';
        if (entry) {
            append_match(*entry);
        }
        text_ += "}\n";
    } else if (round.seats.size() == 2) {
        // Results are random, so a choice among them is made without a branch.
        constexpr std::array<std::array<char, 8>, 3> endings{{{",2\n"}, {",draw\n"}, {",1\n"}}};
        std::array<char, 8> ending = endings[loss_draw_win(round.seats[0].result)];
        ending[0] = format_.delimiter;
        text_.append(ending.data(), ending.size());
        text_.erase(text_.size() - 5 + 3 * static_cast<std::size_t>(round.drawn));
    } else {
        text_ += format_.delimiter;
        append_winners(round, " ");
        text_ += round.drawn ? "draw\n" : "\n";
    }
    drain_if_full(text_, sink_);
}

void EachWriter::write_bad(std::uint64_t line, std::string_view cells) {
    if (!by_rounds_) {
        text_ += cells;
    } else if (format_.style.json) {
        text_ += fmt::format(R"({{"line": {}, {}"hands": null, )", line,
                             rules_.options.players.empty() ? "" : R"("players": null, )");
    } else {
        append_number(text_, line);
        text_.append(width_ - 1, format_.delimiter);
    }
    append_no_winner(text_, format_);
    drain_if_full(text_, sink_);
}

void EachWriter::flush() {
    if (!text_.empty()) {
        sink_(text_);
        text_.clear();
    }
}

void EachWriter::append_round(const Round& round) {
    const Dictionary& players = scores_.names[Role::player];
    const bool named = !rules_.options.players.empty();
    if (format_.style.json) {
        JsonWriter json(text_ += '{');
        json.member("line", round.line());
        if (named) {
            json.key("players").array(
                round.seats, [&](const Seated& seated) { return players.text_of(seated.player); });
        }
        json.key("hands").array(round.seats, [&](const Seated& seated) {
            return seated.move == absent
                       ? std::nullopt
                       : std::optional(rules_.vocabulary.spelling_of(seated.move));
        });
        text_ += ", ";
        return;
    }
    append_number(text_, round.line());
    for (const Seated& seated : std::span(round.seats).first(named ? round.seats.size() : 0)) {
        text_ += format_.delimiter;
        append_csv_cell(text_, players.text_of(seated.player).value_or(""), format_);
    }
    for (const Seated& seated : round.seats) {
        text_ += format_.delimiter;
        append_csv_cell(text_, rules_.vocabulary.spelling_of(seated.move), format_);
    }
}

void EachWriter::append_winners(const Round& round, std::string_view separator) {
    std::string_view before;
    for (std::size_t seat = 0; seat < round.seats.size(); ++seat) {
        if (round.seats[seat].result == Outcome::win) {
            text_ += std::exchange(before, separator);
            append_number(text_, seat + 1);
        }
    }
}

void EachWriter::append_match(const Matches::Entry& entry) {
    const Matches& matches = *scores_.matches;
    JsonWriter json(text_);
    json.key("match_score").array(matches.contestants(entry.match), [](const Contestant& some) {
        return some.wins;
    });
    if (rules_.ruleset.matchups.has_numbers()) {
        json.member("match_points", matches.points(entry.match));
    }
    if (entry.ended_it) {
        json.member("match_winner", matches[entry.match].winner_from_one());
    }
}

}  // namespace janken::score
