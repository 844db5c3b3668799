#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "render/text/formats.hpp"
#include "render/view/opponents.hpp"
#include "render/view/verdict.hpp"
#include "tools/phrases/play.hpp"
#include "tools/phrases/sentences.hpp"
#include "tools/phrases/verdicts.hpp"

namespace janken {
namespace {

/// "  Beats 2: scissors, lizard". A long list is broken between its items.
std::string opponents_line(const View& view, Seat seat, HandId hand, const Opponents& group) {
    const Locale locale(view.language);
    const Language language = locale.language;
    std::string text;
    std::string line =
        "  " + say(language, message::because,
                   say(language, group.heading, with_commas(group.hands.size())), "");
    for (const HandId opposed : group.hands) {
        std::string item = hand_label(view.ruleset, opposed, locale);
        if (group.is_decided && view.ruleset.matchups.has_numbers()) {
            item = say(language, message::remark, item,
                       say_numbers(view.ruleset, seat, hand, opposed, language));
        }
        item += opposed == group.hands.back() ? "" : message::comma.in(language);
        if (display_width(line + item) > view.columns) {
            text.append(line, 0, line.find_last_not_of(' ') + 1) += '\n';
            line = "    ";
        }
        line += item;
    }
    return text + line + '\n';
}

}  // namespace

std::string write_hand(const View& view, HandId hand) {
    std::vector<std::string> parts;
    for (const Seat seat : view.ruleset.seats().distinct()) {
        if (!view.ruleset.seats().may_play(seat, hand)) {
            continue;
        }
        const std::string label = seated_label(view.ruleset, Locale(view.language), seat, hand);
        parts.push_back(view.palette(Ink::bold, label) + '\n');
        for (const Opponents& group : opponents_of(view.ruleset, seat, hand)) {
            parts.back() += group.hands.empty() ? "" : opponents_line(view, seat, hand, group);
        }
    }
    return join(parts, "\n");
}

}  // namespace janken
