#include "tools/render/output/json.hpp"
#include "tools/score/summary.hpp"

namespace janken::score {
namespace {

Json json_of(const Standing& player, const Hands& hands) {
    Json thrown = Json::object();
    for (const auto& [hand, count] : player.hands) {
        thrown[hands[hand].name] = count;
    }
    Json json{{"name", player.name},
              {"wins", player.wins},
              {"losses", player.losses},
              {"draws", player.draws},
              {"hands", thrown}};
    if (player.forfeits > 0) {
        json["forfeits"] = player.forfeits;
    }
    return json;
}

Json json_of(const Match& match, bool several_logs) {
    Json json{{"id", match.id},
              {"score", match.score},
              {"winner", match.winner ? Json(*match.winner + 1) : Json()}};
    if (several_logs) {
        json["file"] = match.file;
    }
    if (!match.players.empty()) {
        json["players"] = match.players;
    }
    if (match.late_rounds > 0) {
        json["late_rounds"] = match.late_rounds;
    }
    return json;
}

Json json_of(const ScoredLog& log) {
    const Layout& layout = log.layout;
    Json columns = Json::array();
    for (const std::size_t column : layout.columns.hands) {
        const bool named = column < layout.names.size() && !layout.names[column].empty();
        columns.push_back(named ? Json(layout.names[column]) : Json(column + 1));
    }
    Json json{{"file", layout.file},
              {"delimiter", layout.is_text() ? Json(layout.format.delimiter) : Json()},
              {"header_line", layout.header_line ? Json(*layout.header_line) : Json()},
              {"columns", columns}};
    if (layout.titles > 0) {
        json["title_lines"] = layout.titles;
    }
    if (log.totals.empty_rows > 0) {
        json["empty_rows"] = log.totals.empty_rows;
    }
    if (log.totals.quoted_rounds > 0) {
        json["quoted_rounds"] = log.totals.quoted_rounds;
    }
    return json;
}

}  // namespace

std::string summary_json(const Scorer& scorer) {
    const Totals& totals = scorer.totals();
    const Tallies& tallies = scorer.tallies();
    Json json{{"rounds", totals.rounds},
              {"wins", totals.wins},
              {"draws", totals.draws},
              {"skipped", totals.skipped}};
    if (tallies.mismatches) {
        json["mismatches"] = *tallies.mismatches;
    }
    if (tallies.standings) {
        json["players"] = Json::array();
        for (const Standing& player : tallies.standings->ranked()) {
            json["players"].push_back(json_of(player, scorer.hands()));
        }
    }
    if (tallies.matches) {
        json["matches"] = Json::array();
        for (const Match& match : tallies.matches->all()) {
            json["matches"].push_back(json_of(match, scorer.logs().size() > 1));
        }
    }
    json["logs"] = Json::array();
    for (const ScoredLog& log : scorer.logs()) {
        json["logs"].push_back(json_of(log));
    }
    return json_line(json);
}

}  // namespace janken::score
