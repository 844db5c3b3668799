#include "render/json/verdict_json.hpp"

namespace janken {
namespace {

Json meeting_json(const Ruleset& ruleset, HandId a, HandId b) {
    constexpr std::array keywords{"cycle",     "ladder", "beats",        "draws",
                                  "otherwise", "chart",  "mirror-winner"};
    const Reason& reason = reason_for(ruleset, a, b);
    const Position position = position_of(*reason.place.source, reason.place.span.begin);
    const std::array told = is_told_backwards(ruleset, a, b) ? std::array{b, a} : std::array{a, b};
    return {{"hands", names_of(ruleset.hands, told)},
            {"result", ruleset.matchups.result(a, b) == Outcome::draw ? "draw" : "win"},
            {"verb", verb_for(ruleset, a, b)},
            {"rule", keywords.at(static_cast<std::size_t>(reason.kind))},
            {"override", reason.is_override},
            {"file", reason.place.source->name},
            {"line", position.line},
            {"column", position.column}};
}

}  // namespace

Json verdict_json(const Ruleset& ruleset, const Verdict& verdict, bool with_why) {
    Json json{{"hands", names_of(ruleset.hands, verdict.hands)}, {"winners", Json::array()}};
    for (const std::size_t position : verdict.winners) {
        json["winners"].push_back(position + 1);
    }
    if (!verdict.points.empty()) {
        json["points"] = verdict.points;
    }
    if (with_why) {
        json["why"] = Json::array();
        for (const auto& [a, b] : verdict.meetings) {
            json["why"].push_back(meeting_json(ruleset, a, b));
        }
        json["pair_count"] = verdict.meeting_count;
    }
    return json;
}

}  // namespace janken
