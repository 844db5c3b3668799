#include "tools/render/text/verdict.hpp"

#include <algorithm>

#include "janken/judge/throw.hpp"
#include "janken/text/prose.hpp"
#include "tools/play/sentences.hpp"
#include "tools/render/diagnostics/diagnostic_text.hpp"
#include "tools/render/output/json.hpp"

namespace janken {
namespace {

constexpr Message same_hand_note{"Every hand draws with itself, so no rule is needed.",
                                 "同じ手どうしは常にあいこなので、規則はいりません。",
                                 "相同的手势总是平局，不需要规则。"};
constexpr Message many_hands_note{
    "A hand is out if a chain of wins leads to it from another, and none leads back.\n"
    "The rest win; if none is out, it is a draw.",
    "ほかの手から勝ちの連鎖が届き、その手へは連鎖を返せない手が負けです。\n"
    "残りの手が勝ちで、負ける手がなければあいこです。",
    "若另一手势能经连续的胜负关系压过某手势，而反过来不能，该手势出局。\n"
    "其余的获胜；无人出局则为平局。"};
constexpr Message override_note{"{} (an override)", "{}（上書き）", "{}（覆盖规则）"};
constexpr Message more_pairs_note{"{}; and {} more", "{}、ほか{}組", "{}，另有{}对"};
constexpr Message first_pairs_note{"These are the first {} of {} pairs.",
                                   "最初の{}組だけを示しました（全{}組）。",
                                   "以上是前{}对（共{}对）。"};

/// The pairs of different hands in a throw, winner first.
struct Meetings {
    std::vector<HandPair> listed;  ///< The first `most_listed_pairs`.
    std::size_t count = 0;
};

Meetings meetings_of(const Relation& relation, std::span<const HandId> thrown) {
    const std::vector<HandId> hands = different_hands(thrown);
    Meetings meetings{.count = pair_count(hands.size())};
    for (auto a = hands.begin(); a != hands.end(); ++a) {
        for (auto b = a + 1; b != hands.end() && meetings.listed.size() < most_listed_pairs; ++b) {
            meetings.listed.push_back(relation.beats(*b, *a) ? HandPair(*b, *a) : HandPair(*a, *b));
        }
    }
    return meetings;
}

const char* rule_keyword(RuleKind kind) {
    switch (kind) {
        case RuleKind::cycle: return "cycle";
        case RuleKind::ladder: return "ladder";
        case RuleKind::beats: return "beats";
        case RuleKind::draws: return "draws";
        case RuleKind::chart: return "chart";
        case RuleKind::mirror: return "mirror-winner";
        case RuleKind::otherwise: break;
    }
    return "otherwise";
}

Json meeting_json(const Ruleset& ruleset, HandId a, HandId b) {
    const Reason& reason = reason_for(ruleset, a, b);
    const Position position = position_of(*reason.place.source, reason.place.span.begin);
    return {{"hands", names_of(ruleset.hands, std::array{a, b})},
            {"result", relation_of(ruleset).beats(a, b) ? "win" : "draw"},
            {"verb", verb_for(ruleset, a, b)},
            {"rule", rule_keyword(reason.kind)},
            {"override", reason.is_override},
            {"file", reason.place.source->name},
            {"line", position.line},
            {"column", position.column}};
}

/// A rule, and the pairs of the throw that it decided.
struct Citation {
    const Reason* reason;
    std::vector<std::string> pairs;
};

std::string citation_label(const Citation& citation, Language language) {
    const std::size_t shown = std::min<std::size_t>(citation.pairs.size(), 6);
    std::string label = join(std::span(citation.pairs).first(shown), message::comma.in(language));
    if (shown < citation.pairs.size()) {
        label = say(language, more_pairs_note, label, with_commas(citation.pairs.size() - shown));
    }
    return citation.reason->is_override ? say(language, override_note, label) : label;
}

}  // namespace

std::string verdict_json(const Ruleset& ruleset, std::span<const HandId> thrown,
                         std::span<const std::size_t> winners, bool with_why) {
    Json json = {{"hands", names_of(ruleset.hands, thrown)}, {"winners", Json::array()}};
    for (const std::size_t position : winners) {
        json["winners"].push_back(position + 1);
    }
    if (with_why) {
        const Meetings meetings = meetings_of(relation_of(ruleset), thrown);
        json["why"] = Json::array();
        for (const auto& [a, b] : meetings.listed) {
            json["why"].push_back(meeting_json(ruleset, a, b));
        }
        json["pair_count"] = meetings.count;
    }
    return json_line(json);
}

std::string render_why(const Ruleset& ruleset, std::span<const HandId> thrown, Language language,
                       Palette palette) {
    const Meetings meetings = meetings_of(relation_of(ruleset), thrown);
    std::vector<Citation> citations;
    for (const auto& [a, b] : meetings.listed) {
        const Reason& reason = reason_for(ruleset, a, b);
        auto citation = std::find_if(citations.begin(), citations.end(), [&](const Citation& old) {
            return old.reason->place == reason.place;
        });
        if (citation == citations.end()) {
            citation = citations.insert(citation, {.reason = &reason});
        }
        citation->pairs.push_back(say_pair(ruleset, a, b, language));
    }

    std::string text;
    for (const Citation& citation : citations) {
        text += render_place(citation.reason->place, citation_label(citation, language), palette);
    }
    if (meetings.count > most_listed_pairs) {
        text += say(language, first_pairs_note, with_commas(most_listed_pairs),
                    with_commas(meetings.count)) +
                "\n";
    }
    if (meetings.count != 1) {
        text += say(language, meetings.count == 0 ? same_hand_note : many_hands_note) + "\n";
    }
    return text;
}

}  // namespace janken
