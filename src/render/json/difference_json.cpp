#include "render/json/difference_json.hpp"

#include <ostream>

#include <fmt/format.h>

#include "io/json.hpp"
#include "janken/text/quote.hpp"
#include "tools/phrases/sentences.hpp"

namespace janken {
namespace {

Json side_changes_json(const Comparison& compared) {
    Json sides = Json::array();
    for (const SideChange& change : compared.difference.sides) {
        const auto name_in = [&](const Ruleset& game) {
            return game.sides.empty() ? Json() : Json(game.sides[index(change.seat)].name);
        };
        sides.push_back({{"player", index(change.seat) + 1},
                         {"old", name_in(compared.old_game)},
                         {"new", name_in(compared.new_game)},
                         {"added", names_of(compared.new_game.hands, change.joined)},
                         {"removed", names_of(compared.new_game.hands, change.left)}});
    }
    return sides;
}

void add_spellings(const Comparison& compared, Json& json) {
    const Difference& found = compared.difference;
    const Hands& old_hands = compared.old_game.hands;
    const Hands& hands = compared.new_game.hands;
    json["moved"] = names_of(hands, found.moved);
    json["codes"] = Json::array();
    json["spellings"] = Json::array();
    for (const HandId hand : found.recoded) {
        const auto code = hands[hand].code;
        json["codes"].push_back({{"hand", hands[hand].name},
                                 {"old", old_hands[found.old(hand)].code.value()},
                                 {"new", code ? Json(*code) : Json()}});
    }
    for (const LostSpelling& lost : found.lost) {
        json["spellings"].push_back({{"spelling", lost.spelling},
                                     {"old", old_hands[lost.old_hand].name},
                                     {"new", lost.now ? Json(hands[*lost.now].name) : Json()}});
    }
}

void write_changed_json(std::ostream& out, const Comparison& compared) {
    const Hands& hands = compared.new_game.hands;
    const Difference& found = compared.difference;
    std::string_view separator;
    for (const auto& [a, b] : found.changed) {
        const Cell before = compared.old_game.matchups.cell(found.old(a), found.old(b));
        const Cell now = compared.new_game.matchups.cell(a, b);
        out << fmt::format(R"({}{{"hands": [{}, {}], "old": "{}", "new": "{}")", separator,
                           double_quoted(hands[a].name), double_quoted(hands[b].name),
                           result_word(before.result), result_word(now.result));
        if (compared.has_numbers()) {
            out << fmt::format(R"(, "old_points": [{}, {}], "new_points": [{}, {}])",
                               to_string(before.points[0]), to_string(before.points[1]),
                               to_string(now.points[0]), to_string(now.points[1]));
        }
        out << '}';
        separator = ", ";
    }
}

}  // namespace

void write_difference_json(std::ostream& out, const Comparison& compared) {
    const Difference& found = compared.difference;
    Json json{{"same", compared.same},
              {"added", names_of(compared.new_game.hands, found.added)},
              {"removed", names_of(compared.old_game.hands, found.removed)}};
    if (compared.has_sides()) {
        json["sides"] = side_changes_json(compared);
    }
    if (compared.strict) {
        add_spellings(compared, json);
    }
    json["changed"] = Json::array();
    const std::string line = json_line(json);
    const std::size_t inside_changed = line.rfind(']');
    out << line.substr(0, inside_changed);
    write_changed_json(out, compared);
    out << line.substr(inside_changed);
}

}  // namespace janken
