#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "render/html/prose.hpp"
#include "render/html/rules_view.hpp"
#include "render/view/table.hpp"
#include "tools/phrases/pages.hpp"
#include "tools/phrases/pictures.hpp"

namespace janken::web {
namespace {

std::optional<HandId> picked_hand(const Ruleset& ruleset, Seat seat, const std::string& name) {
    for (const HandId hand : ruleset.matchups.hands_of(seat)) {
        if (printable(ruleset.hands[hand].name) == name) {
            return hand;
        }
    }
    return std::nullopt;
}

/// "spy (attacker)".
std::string seated_label(const Ruleset& ruleset, const Locale& locale, Seat seat, HandId hand) {
    const std::string label = hand_label(ruleset, hand, locale);
    const std::string side = side_label(ruleset, seat, locale);
    return side.empty() || side == label ? label
                                         : say(locale.language, message::on_side, label, side);
}

std::string points_text(const Ruleset& ruleset, PointPair points) {
    return fmt::format("{} : {}", emit::number_text(ruleset, points[0]),
                       emit::number_text(ruleset, points[1]));
}

Html hand_html(const Ruleset& ruleset, const Locale& locale, Seat seat, HandId own) {
    struct Group {
        std::string_view style;
        Phrase heading;
        Html items;
        std::size_t count = 0;
    };
    // The groups are in the order of `loss_draw_win`, with the undecided hands last.
    std::array<Group, 4> groups{{{"loss", message::loses_to, {}},
                                 {"draw", message::draws_against, {}},
                                 {"win", message::wins_against, {}},
                                 {"undecided", message::open_against, {}}}};
    const Matchups& matchups = ruleset.matchups;
    for (const HandId opposed : matchups.hands_of(other(seat))) {
        const bool decided = seat == Seat::first ? is_decided(ruleset, own, opposed)
                                                 : is_decided(ruleset, opposed, own);
        if (opposed == own && matchups.is_plain()) {
            continue;
        }
        const Cell cell = matchups.cell_for(seat, own, opposed);
        Group& group = groups.at(decided ? loss_draw_win(cell.result) : 3);
        group.items += html("<li>{}{}</li>", prose(hand_label(ruleset, opposed, locale)),
                            decided && matchups.has_numbers()
                                ? html(" <small>{}</small>", points_text(ruleset, cell.points))
                                : Html());
        ++group.count;
    }
    Html lists;
    for (const std::size_t place : {2U, 0U, 1U, 3U}) {
        if (const Group& group = groups.at(place); group.count > 0) {
            lists +=
                html(R"(<div><b class="{}">{}</b><ul>{}</ul></div>)", group.style,
                     say(locale.language, group.heading, with_commas(group.count)), group.items);
        }
    }
    return html(R"(<p class="picked-name">{}</p><div class="groups">{}</div>)",
                prose(seated_label(ruleset, locale, seat, own)), lists);
}

Html pair_html(const Ruleset& ruleset, const Locale& locale, HandId first, HandId second) {
    const Language language = locale.language;
    const Html heading =
        html(R"(<p class="picked-name">{}</p>)",
             prose(say(language, message::pair, seated_label(ruleset, locale, Seat::first, first),
                       seated_label(ruleset, locale, Seat::second, second))));
    if (!is_decided(ruleset, first, second)) {
        return html("{}<p>{}</p>", heading, message::no_rule_yet.in(language));
    }
    const Cell cell = ruleset.matchups.cell(first, second);
    std::string verdict = say_pair(ruleset, first, second, locale);
    if (ruleset.seats().has_sides() && cell.result != Outcome::draw) {
        const Seat winner = cell.result == Outcome::win ? Seat::first : Seat::second;
        verdict =
            say(language, message::poster::as_side, verdict, side_label(ruleset, winner, locale));
    }
    Html all = html(R"({}<p><b class="{}">{}</b> {}</p>)", heading, result_word(cell.result),
                    prose(verdict),
                    ruleset.matchups.has_numbers()
                        ? say(language, message::pair_points, points_text(ruleset, cell.points))
                        : "");
    if (const Place place = place_of_cell(ruleset, first, second); place.source) {
        const bool is_override = reason_for(ruleset, first, second).is_override;
        all += html(R"(<p class="place">{}</p>{})",
                    prose(say(language, is_override ? message::by_override : message::by_rule,
                              describe(place))),
                    excerpt(place));
    }
    return all;
}

}  // namespace

Html look_up(const Ruleset& ruleset, const Locale& locale, const Pick& pick) {
    const std::optional<HandId> first = picked_hand(ruleset, Seat::first, pick.first);
    const std::optional<HandId> second = picked_hand(ruleset, Seat::second, pick.second);
    if (first && second) {
        return pair_html(ruleset, locale, *first, *second);
    }
    if (first) {
        return hand_html(ruleset, locale, Seat::first, *first);
    }
    return second ? hand_html(ruleset, locale, Seat::second, *second) : Html();
}

}  // namespace janken::web
