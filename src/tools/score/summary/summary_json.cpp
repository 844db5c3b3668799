// The lists of players, matches and groups may have millions of items, so each goes to the sink as
// it is written.
#include "io/json_writer.hpp"
#include "tools/score/summary/summary.hpp"

namespace janken::score {
namespace {

void write_if_any(JsonWriter& json, std::string_view key, std::uint64_t count) {
    if (count > 0) {
        json.member(key, count);
    }
}

void write_totals(JsonWriter& json, const Totals& totals, const Ruleset& ruleset) {
    json.member("rounds", totals.rounds);
    json.key("wins").array(totals.seats, [](const SeatTotal& seat) { return seat.wins; });
    json.member("draws", totals.draws);
    if (ruleset.matchups.has_numbers()) {
        json.key("points").array(totals.seats, [](const SeatTotal& seat) { return seat.points; });
    }
}

void write_player(JsonWriter& json, Key key, std::size_t rank, const Scores& scores,
                  const Ruleset& ruleset) {
    const Standing& player = (*scores.standings)[key];
    json.member("name", scores.names[Role::player][key])
        .member("wins", player.of(Outcome::win))
        .member("losses", player.of(Outcome::loss))
        .member("draws", player.of(Outcome::draw));
    json.key("hands").open_object();
    for (const auto& [move, count] : scores.standings->moves_of(key)) {
        if (is_hand(move)) {
            json.member(ruleset.hands[move].name, count);
        }
    }
    json.close_object();
    write_if_any(json, "forfeits", scores.standings->times(key, forfeit));
    if (ruleset.matchups.has_numbers()) {
        json.member("points", player.points);
    }
    if (scores.matches) {
        json.member("matches_won", player.matches_of(Outcome::win))
            .member("matches_lost", player.matches_of(Outcome::loss))
            .member("matches_drawn", player.matches_of(Outcome::draw))
            .member("rank", rank);
    }
}

/// A player may be in thousands of matches, so each name is escaped only once.
std::vector<JsonValue> names_as_json(const Dictionary& names) {
    std::vector<JsonValue> values;
    values.reserve(names.size());
    for (std::size_t key = 0; key < names.size(); ++key) {
        values.emplace_back(names[key]);
    }
    return values;
}

void write_match(JsonWriter& json, std::size_t number, const std::vector<JsonValue>& players,
                 const Scores& scores, const Ruleset& ruleset) {
    const Matches& matches = *scores.matches;
    const Match& match = matches[number];
    const std::span<const Contestant> seated = matches.contestants(number);
    const std::string& file = scores.logs[match.log].file;
    json.member("id", scores.names[Role::match].text_of(match.id).value_or(file));
    json.key("score").array(seated, [](const Contestant& some) { return some.wins; });
    json.member("winner", match.winner_from_one()).member("finished", match.finished);
    if (matches.has_rematches()) {
        json.member("number", match.number);
    }
    if (ruleset.matchups.has_numbers()) {
        json.member("points", matches.points(number));
    }
    if (matches.kind() == MatchKind::elimination) {
        json.key("places").array(seated,
                                 [&](const Contestant& some) { return matches.place_of(some); });
    }
    if (scores.logs.size() > 1) {
        json.member("file", file);
    }
    if (scores.standings) {
        json.key("players").open_array();
        for (const Contestant& some : seated) {
            json.raw(some.player == no_key ? std::string_view("null")
                                           : players[some.player].text());
        }
        json.close_array();
    }
    write_if_any(json, "late_rounds", match.late_rounds);
}

void write_log(JsonWriter& json, const ScoredLog& log) {
    json.member("file", log.file)
        .member("delimiter", log.delimiter)
        .member("header_line", log.header_line);
    json.key("columns").array(log.hand_columns, [](const auto& column) {
        return column.second.empty() ? JsonValue(column.first + 1) : JsonValue(column.second);
    });
    write_if_any(json, "title_lines", log.title_lines);
    write_if_any(json, "empty_rows", log.rows.empty);
    write_if_any(json, "filtered_rows", log.rows.filtered);
    write_if_any(json, "mirrored_rows", log.rows.mirrored);
    write_if_any(json, "quoted_rounds", log.rows.quoted_rounds);
    if (log.looks_mirrored) {
        json.member("looks_mirrored", true);
    }
}

}  // namespace

void write_summary_json(const Scores& scores, const Ruleset& ruleset, const Sink& sink) {
    std::string text;
    JsonWriter json(text);
    const auto write_objects = [&](std::string_view key, std::size_t count, const auto& members) {
        json.key(key).open_array();
        for (std::size_t i = 0; i < count; ++i) {
            json.open_object();
            members(i);
            json.close_object();
            drain_if_full(text, sink);
        }
        json.close_array();
    };
    write_totals(json.open_object(), scores.totals, ruleset);
    json.member("skipped", scores.rows(&RowCounts::skipped));
    write_if_any(json, "filtered", scores.rows(&RowCounts::filtered));
    if (scores.audit) {
        json.member("mismatches", scores.audit->mismatches);
    }
    if (scores.standings) {
        const std::vector<std::size_t> ranks = scores.standings->ranks();
        const std::vector<Key> order = scores.standings->ordered(scores.names[Role::player]);
        write_objects("players", order.size(), [&](std::size_t i) {
            write_player(json, order[i], ranks[order[i]], scores, ruleset);
        });
    }
    if (scores.matches) {
        const std::vector<JsonValue> players = names_as_json(scores.names[Role::player]);
        write_objects("matches", scores.matches->size(),
                      [&](std::size_t i) { write_match(json, i, players, scores, ruleset); });
    }
    if (scores.groups) {
        const std::vector<Group>& groups = scores.groups->all();
        write_objects("groups", groups.size(), [&](std::size_t i) {
            json.member("key", scores.names[Role::group][groups[i].key]);
            write_totals(json, groups[i].totals, ruleset);
        });
    }
    if (!scores.codes.empty()) {
        json.key("codes").open_object();
        for (const auto& [code, hand] : scores.codes) {
            json.member(std::to_string(code), ruleset.hands[hand].name);
        }
        json.close_object();
    }
    write_objects("logs", scores.logs.size(),
                  [&](std::size_t i) { write_log(json, scores.logs[i]); });
    json.close_object().end_line();
    sink(text);
}

}  // namespace janken::score
