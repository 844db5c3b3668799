#include "apps/serve/game_page.hpp"

#include "janken/text/bidi.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"
#include "render/html/prose.hpp"
#include "render/view/labels.hpp"
#include "render/view/table.hpp"
#include "render/view/view.hpp"
#include "tools/phrases/pages.hpp"
#include "tools/phrases/play.hpp"
#include "tools/phrases/verdicts.hpp"
#include "tools/play/menu.hpp"

namespace janken::web {
namespace {

/// Up to this many hands with short labels, each choice is a large card.
constexpr std::size_t few_hands = 7;

/// With more hands than this, the choices get a search box and no keyboard shortcuts.
constexpr std::size_t many_hands = 15;

constexpr std::size_t badge_colours = 6;

/// The picture and the labels of each hand.
struct Looks {
    std::vector<std::string> labels;    ///< Short, and `isolated`.
    std::vector<std::string> on_cards;  ///< Longer labels, for a page with few cards.
    bool are_short;
    std::vector<Html> pictures;
};

bool is_emoji(const std::string& spelling) {
    const char32_t first = first_code_point(spelling).value;
    const bool pictorial = (first >= 0x231A && first <= 0x23FF) ||
                           (first >= 0x2600 && first <= 0x2BFF) ||
                           (first >= 0x1F000 && first <= 0x1FAFF);
    return pictorial && display_width(spelling) <= 2;
}

Html badge(std::string_view kind, std::string_view text) {
    return html(R"(<span class="picture badge {}{}" aria-hidden="true"><span>{}</span></span>)",
                kind, display_width(text) > 2 ? " full" : "", name_html(text));
}

std::vector<std::string> spellings_of(const Hand& hand) {
    std::vector<std::string> spellings{hand.name};
    spellings.insert(spellings.end(), hand.aliases.begin(), hand.aliases.end());
    for (const auto& [language, label] : hand.labels) {
        spellings.push_back(label);
    }
    return spellings;
}

/// A hand's picture is its first emoji, or else a badge with its initials.
Looks looks_of(const Visit& visit) {
    std::vector<std::string> labels;
    for (const HandId hand : visit.ruleset.matchups.hands()) {
        labels.push_back(hand_label(visit.ruleset, hand, visit.language));
    }
    const std::vector<std::string> initials = emit::initials_of(labels);
    Looks looks{.labels = emit::short_labels(labels, 18),
                .on_cards = emit::short_labels(labels, labels.size() <= few_hands ? 44 : 28),
                .are_short = widest_of(labels) <= 11};
    for (std::size_t i = 0; i < labels.size(); ++i) {
        looks.labels[i] = isolated(looks.labels[i]);
        const std::vector<std::string> spellings = spellings_of(visit.ruleset.hands.list[i]);
        const auto emoji = ranges::find_if(spellings, is_emoji);
        looks.pictures.push_back(
            emoji == spellings.end()
                ? badge(fmt::format("colour-{}", i % badge_colours), initials[i])
                : html(R"(<span class="picture" aria-hidden="true">{}</span>)", *emoji));
    }
    return looks;
}

Html hidden_field(std::string_view name, std::string_view value) {
    return html(R"(<input type="hidden" name="{}" value="{}">)", name, value);
}

/// The last round, which the page shows between the score and the choices.
struct Arena {
    std::string_view state = "waiting";
    std::array<Html, 2> pictures;  ///< The player's, then the computer's.
    std::array<std::string, 2> labels;
    std::string middle = "VS";
    std::string result;
    std::string reason;
};

Arena arena_of_round(const Visit& visit, const Looks& looks, const Standing& standing) {
    const Ruleset& ruleset = visit.ruleset;
    const PlayedRound& round = *standing.round;
    const auto [first, second] = round.by_seat();
    Arena arena{
        .state = result_word(round.outcome),
        .pictures = {looks.pictures[index(round.player)], looks.pictures[index(round.computer)]},
        .labels = {looks.labels[index(round.player)], looks.labels[index(round.computer)]},
        .result = say_outcome(round.outcome, visit.language)};
    if (ruleset.matchups.has_numbers()) {
        arena.middle = fmt::format("{} : {}", emit::number_text(ruleset, round.points[0]),
                                   emit::number_text(ruleset, round.points[1]));
    }
    if (first != second || round.outcome != Outcome::draw) {
        arena.reason = say_pair(ruleset, first, second, visit.locale());
    }
    return arena;
}

Arena arena_of(const Visit& visit, const Looks& looks, const Scene& scene) {
    const Ruleset& ruleset = visit.ruleset;
    if (scene.is_refused) {
        return {.result = std::string(visit(message::not_counted)),
                .reason = std::string(visit(message::new_rules))};
    }
    if (scene.unknown) {
        Arena arena{.state = "unknown",
                    .pictures = {badge("blank", "？"), badge("blank", "？")},
                    .labels = {"？", "？"},
                    .result = std::string(visit(message::unknown)),
                    .reason = std::string(visit(message::choose))};
        if (find_shown_hand(ruleset.hands, *scene.unknown)) {
            arena.reason =
                say(visit.language, message::not_on_your_side, backquoted(*scene.unknown),
                    side_label(ruleset, scene.game.seat, visit.language));
        } else if (!scene.unknown->empty()) {
            arena.reason = say_not_a_hand(ruleset.hands, *scene.unknown, visit.language);
        }
        arena.reason = with_items_isolated(arena.reason);
        return arena;
    }
    if (scene.standing.round) {
        return arena_of_round(visit, looks, scene.standing);
    }
    return {.result = std::string(visit(message::choose)),
            .reason = isolated(emit::one_line(description_of(ruleset, visit.language)))};
}

Html round_html(const Visit& visit, const Scene& scene, const Arena& arena) {
    const auto side = [&](std::size_t place, std::string_view id, const Phrase& who, Seat seat) {
        const std::string label = side_label(visit.ruleset, seat, visit.locale());
        const std::string name = label.empty()
                                     ? std::string(visit(who))
                                     : say(visit.language, message::on_side, visit(who), label);
        return html(R"(<div class="side {0}"><span class="who">{1}</span><span class="stage">)"
                    R"(<span class="fist" aria-hidden="true">✊</span>{2}</span>)"
                    R"(<b id="{0}">{3}</b></div>)",
                    id, prose(name), arena.pictures.at(place), prose(arena.labels.at(place)));
    };
    const std::uint64_t streak = arena.state == "win" ? scene.standing.board.streak : 0;
    // The button stands away from the one that cleared the score, so that a second tap misses it.
    const Html middle =
        scene.standing.cleared.score.rounds() > 0
            ? html(R"(<button id="restore" form="score" name="action" value="undo">{}</button>)",
                   visit(message::undo))
            : html("{}<small>{}</small>", arena.middle,
                   streak < 2 ? "" : say(visit.language, message::streak, streak));
    return html(
        R"(<div id="round" class="{}" aria-live="polite" aria-atomic="true">{})"
        R"(<span class="versus">{}</span>{}<p id="result">{}</p><p id="reason"{}>{}</p>)"
        R"(<p id="unsure-throw">{}</p><p id="lost-throw">{}</p></div>)",
        arena.state, side(0, "you", message::you, scene.game.seat), middle,
        side(1, "computer", message::computer, other(scene.game.seat)), arena.result,
        arena.state == "waiting" && !arena.reason.empty() ? html(R"( tabindex="0")") : Html(),
        prose(arena.reason), visit(message::unsure), visit(message::not_counted));
}

/// "rock beats scissors and lizard", with what each win earns.
std::string victims_of(const Visit& visit, const Looks& looks, Seat seat, HandId hand) {
    const std::size_t most = looks.are_short ? 5 : 2;
    const Matchups& matchups = visit.ruleset.matchups;
    const Phrase& worth =
        visit.ruleset.scoring == Scoring::points ? message::for_points : message::on_side;
    std::vector<std::string> labels;
    std::size_t count = 0;
    for (const HandId opposed : matchups.hands_of(other(seat))) {
        const Cell cell = matchups.cell_for(seat, hand, opposed);
        if (cell.result == Outcome::win && ++count <= most) {
            const std::string& label = looks.labels[index(opposed)];
            labels.push_back(!matchups.has_numbers()
                                 ? label
                                 : say(visit.language, worth, label,
                                       emit::number_text(visit.ruleset, cell.points[0])));
        }
    }
    if (count > most) {
        labels.back() = say(visit.language, message::more_hands, with_commas(count - most + 1));
    }
    const std::string& own = looks.labels[index(hand)];
    return count == 0 ? say(visit.language, message::beats_nothing, own)
                      : say(visit.language, message::beats, own, say_list(labels, visit.language));
}

Html choices(const Visit& visit, const Looks& looks, const Scene& scene) {
    const Ruleset& ruleset = visit.ruleset;
    const std::vector<HandId>& hands = ruleset.matchups.hands_of(scene.game.seat);
    const std::optional<PlayedRound>& round = scene.standing.round;
    const Menu menu(ruleset.hands);
    Html cards;
    bool has_digits = false;
    for (const HandId hand : hands) {
        const std::string& name = ruleset.hands[hand].name;
        const std::string number = whole_number(name) ? name : menu.number_of(hand);
        const bool has_key = number.size() == 1 && hands.size() <= many_hands;
        has_digits = has_digits || has_key;
        cards += html(R"(<label data-spellings="{}"><input type="radio" name="hand" value="{}" )"
                      R"(required{}><span class="card">{}{}<b>{}</b></span>)"
                      R"(<span class="about"><span>{}</span></span>)"
                      "</label>",
                      join(spellings_of(ruleset.hands[hand]), "|"), name,
                      round && round->player == hand ? " checked" : "",
                      has_key ? html(R"(<kbd aria-hidden="true">{}</kbd>)", number) : Html(),
                      looks.pictures[index(hand)], name_html(looks.on_cards[index(hand)]),
                      prose(victims_of(visit, looks, scene.game.seat, hand)));
    }
    const bool are_large = hands.size() <= few_hands && looks.are_short;
    std::string size = are_large ? fmt::format("few of-{}", hands.size()) : "some";
    Html search;
    if (hands.size() > many_hands) {
        size = "many";
        search = html(R"(<input id="search" type="search" placeholder="{0}" aria-label="{0}" )"
                      R"(autocomplete="off"><p id="no-match" role="status" hidden>{1}</p>)",
                      say(visit.language, message::find_among, with_commas(hands.size())),
                      visit(message::no_match));
    }
    return html(R"(<div id="choices" class="{}">{}{})"
                R"(<div id="cards" role="radiogroup" aria-label="{}">{}</div>)"
                R"(<button id="more" type="button" tabindex="-1" hidden>↕ {}</button></div>)"
                R"(<button id="shoot">{}</button><p id="keys">{} {}</p>)",
                size, hidden_field("rules", scene.game.digest), search, visit(message::choose),
                cards, visit(message::more_below), visit(message::shoot), visit(message::keys),
                has_digits ? visit(message::digit_keys) : "");
}

/// The button belongs to a form of its own, so that Enter on a hand does not press it.
Html score_html(const Visit& visit, const Standing& standing) {
    const PlayerScore& score = standing.board.score;
    const auto figure = [&](std::string_view id, const Phrase& label, const auto& value) {
        return html(R"(<span><b id="{}">{}</b> {}</span>)", id, value, visit(label));
    };
    return html(R"({}{}{}{}<button id="again" name="action" value="restart">{}</button>)",
                figure("wins", message::wins, score.wins),
                figure("draws", message::draws, score.draws),
                figure("losses", message::losses, score.losses),
                !visit.ruleset.matchups.has_numbers()
                    ? Html()
                    : figure("points", message::total_points,
                             to_string(score.points[0]) + " : " + to_string(score.points[1])),
                visit(message::start_again));
}

}  // namespace

std::string game_page(const Visit& visit, const Scene& scene) {
    Html notices;
    if (scene.is_stale) {
        notices +=
            html(R"(<p><a href="{}">{}</a></p>)", visit.link("/rules"), visit(message::old_rules));
    }
    if (scene.seen != scene.game.digest) {
        notices += html("<p>{}</p>", visit(message::new_rules));
    }
    if (scene.is_spent) {
        notices += html("<p>{}</p>", visit(message::was_behind));
    }
    const Html fields = html("{}{}", hidden_field("turn", std::to_string(scene.standing.turn)),
                             hidden_field("redirect", "1"));
    const Looks looks = looks_of(visit);
    return framed(visit, Page::game, html(R"(<link rel="stylesheet" href="/assets/game.css">)"),
                  notices,
                  html(R"(<form id="score" method="post" action="{0}" autocomplete="off"
data-seen="{1}">{2}{3}</form>
{4}
<form id="throw" method="post" action="{0}" autocomplete="off">
<div id="fields" hidden>{3}</div>{5}</form>)",
                       visit.link("/"), scene.seen, score_html(visit, scene.standing), fields,
                       round_html(visit, scene, arena_of(visit, looks, scene)),
                       choices(visit, looks, scene)));
}

}  // namespace janken::web
