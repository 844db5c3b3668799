#include "render/html/look_up.hpp"

#include "janken/analysis/open_meetings.hpp"
#include "janken/diag/failure.hpp"
#include "janken/resolve/compounds.hpp"
#include "janken/text/bidi.hpp"
#include "janken/text/prose.hpp"
#include "render/html/prose.hpp"
#include "render/view/opponents.hpp"
#include "render/view/verdict.hpp"
#include "tools/phrases/pages.hpp"
#include "tools/phrases/play.hpp"
#include "tools/phrases/sentences.hpp"
#include "tools/play/menu.hpp"

namespace janken::web {
namespace {

/// Nothing for an empty spelling. Throws a `Failure` for one that is no hand of this seat.
std::optional<HandId> picked_hand(const Ruleset& ruleset, const Locale& locale, Seat seat,
                                  const std::string& spelling) {
    const std::optional<HandId> hand = find_shown_hand(ruleset.hands, spelling);
    if (!hand && !spelling.empty()) {
        throw Failure(Blame::input, say_not_a_hand(ruleset.hands, spelling, locale));
    }
    if (hand && !ruleset.matchups.may_play(seat, *hand)) {
        throw Failure(Blame::input,
                      say(locale.language, message::not_on_your_side, backquoted(spelling),
                          side_label(ruleset, seat, Locale(locale.tag))));
    }
    return hand;
}

/// The game with a hand for each spelling that joins parts, if the pick has any.
std::optional<Ruleset> with_picked_hands(const Ruleset& ruleset, const Pick& pick) {
    const bool may_join = ruleset.combine && open_meetings(ruleset).count == 0;
    return may_join ? with_joined_hands(ruleset, std::array{pick.first, pick.second})
                    : std::nullopt;
}

/// Only the first `filed` hands are listed, since any others were joined for this pick.
Html hand_html(const Ruleset& ruleset, std::size_t filed, const Locale& locale, Seat seat,
               HandId own) {
    Html lists;
    for (Opponents& group : opponents_of(ruleset, seat, own)) {
        std::erase_if(group.hands, [&](HandId hand) { return index(hand) >= filed; });
        Html items;
        for (const HandId opposed : group.hands) {
            items += html("<li>{}{}</li>", prose(hand_label(ruleset, opposed, locale)),
                          group.is_decided && ruleset.matchups.has_numbers()
                              ? html(" <small>{}</small>",
                                     say_numbers(ruleset, seat, own, opposed, locale.language))
                              : Html());
        }
        if (!group.hands.empty()) {
            lists +=
                html(R"(<div><b class="{}">{}</b><ul>{}</ul></div>)", group.style,
                     say(locale.language, group.heading, with_commas(group.hands.size())), items);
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
    const Outcome result = ruleset.matchups.result(first, second);
    std::vector<std::size_t> winners;
    if (result != Outcome::draw) {
        winners.push_back(result == Outcome::win ? 0 : 1);
    }
    const Verdict verdict = verdict_of(ruleset, {first, second}, winners);
    Html all = html(R"({}<p><b class="{}">{}</b></p>)", heading, result_word(result),
                    prose(say_verdict(ruleset, verdict, locale)));
    if (const Place place = place_of_cell(ruleset, first, second); place.source) {
        const bool is_override = reason_for(ruleset, first, second).is_override;
        all += html(R"(<p class="place">{}</p>{})",
                    prose(say(language, is_override ? message::by_override : message::by_rule,
                              with_items_isolated(describe(place)))),
                    excerpt(place));
    }
    return all;
}

Html picked_html(const Ruleset& ruleset, std::size_t filed, const Locale& locale,
                 const Pick& pick) {
    const std::optional<HandId> first = picked_hand(ruleset, locale, Seat::first, pick.first);
    const std::optional<HandId> second = picked_hand(ruleset, locale, Seat::second, pick.second);
    if (first && second) {
        return pair_html(ruleset, locale, *first, *second);
    }
    if (first) {
        return hand_html(ruleset, filed, locale, Seat::first, *first);
    }
    return second ? hand_html(ruleset, filed, locale, Seat::second, *second) : Html();
}

}  // namespace

Html look_up(const Ruleset& ruleset, const Locale& locale, const Pick& pick) {
    try {
        const std::optional<Ruleset> joined = with_picked_hands(ruleset, pick);
        return picked_html(joined ? *joined : ruleset, ruleset.hands.size(), locale.isolating(),
                           pick);
    } catch (const Failure& failure) {
        return html(R"(<p class="picked-name">{}</p>)", prose_with_code(failure.what()));
    }
}

}  // namespace janken::web
