#include "janken/resolve/compounds.hpp"
#include "render/json/json.hpp"
#include "tools/phrases/sentences.hpp"

namespace janken {
namespace {

JsonObject cell_place_json(const Ruleset& ruleset, HandId a, HandId b) {
    const Place place = place_of_cell(ruleset, a, b);
    const Position position = position_of(*place.source, place.span.begin);
    return {{"file", place.source->name}, {"line", position.line}, {"column", position.column}};
}

JsonObject factor_json(const Ruleset& whole, HandPair cell) {
    const auto [row, column] = cell;
    return JsonObject{{"hands", names_of(whole.hands, std::array{row, column})},
                      {"entry", whole.matchups.cell(row, column).points[0]}}
        .merge(cell_place_json(whole, row, column));
}

JsonObject meeting_json(const Ruleset& ruleset, HandId a, HandId b) {
    constexpr std::array keywords{"cycle",     "ladder", "beats",         "draws",
                                  "otherwise", "chart",  "mirror-winner", "compounds"};
    const Reason& reason = reason_for(ruleset, a, b);
    const std::array told = is_told_backwards(ruleset, a, b) ? std::array{b, a} : std::array{a, b};
    JsonObject json{{"hands", names_of(ruleset.hands, told)},
                    {"result", ruleset.matchups.result(a, b) == Outcome::draw ? "draw" : "win"},
                    {"verb", verb_for(ruleset, a, b)},
                    {"rule", keywords.at(static_cast<std::size_t>(reason.kind))},
                    {"override", reason.is_override}};
    json.merge(cell_place_json(ruleset, a, b));
    if (reason.kind == RuleKind::compound) {
        json.add("factors", json_array(factors_of(ruleset, a, b), [&](HandPair cell) {
                     return factor_json(whole_of(ruleset), cell);
                 }));
    }
    return json;
}

}  // namespace

JsonObject verdict_json(const Ruleset& ruleset, const Verdict& verdict, bool with_why) {
    JsonObject json{
        {"hands", names_of(ruleset.hands, verdict.hands)},
        {"winners", json_array(verdict.winners, [](std::size_t player) { return player + 1; })}};
    if (!verdict.points.empty()) {
        json.add("points", verdict.points);
    }
    if (ruleset.scoring == Scoring::chart) {
        json.add("entry", verdict.points[0]);
    }
    if (!verdict.players.empty()) {
        json.add("players", verdict.players);
    }
    if (with_why) {
        const auto why = [&](HandPair cell) {
            return meeting_json(ruleset, cell.first, cell.second);
        };
        json.add("why", json_array(verdict.meetings, why)).add("pair_count", verdict.meeting_count);
    }
    return json;
}

JsonObject round_json(const Ruleset& ruleset, const PlayedRound& round) {
    JsonObject json{{"you", ruleset.hands[round.player].name},
                    {"computer", ruleset.hands[round.computer].name},
                    {"result", result_word(round.outcome)}};
    if (ruleset.matchups.has_numbers()) {
        json.add("points", round.points);
    }
    return json;
}

}  // namespace janken
