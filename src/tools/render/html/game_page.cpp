#include "tools/render/html/game_page.hpp"

#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/unicode.hpp"
#include "tools/play/menu.hpp"

namespace janken::web {
namespace {

/// Up to this many hands, each choice says what it beats.
constexpr std::size_t few_hands = 7;

/// Beyond this many, the choices are small, and can be searched.
constexpr std::size_t many_hands = 15;

constexpr std::size_t badge_colours = 6;

bool is_emoji(const std::string& spelling) {
    const char32_t first = first_code_point(spelling).value;
    const bool pictorial = (first >= 0x231A && first <= 0x23FF) ||
                           (first >= 0x2600 && first <= 0x2BFF) ||
                           (first >= 0x1F000 && first <= 0x1FAFF);
    return pictorial && display_width(spelling) <= 2;
}

/// As much of the start of a label as fills two cells: "Sp", or "奴".
std::string_view initials(std::string_view label) {
    std::size_t end = 0;
    while (end < label.size()) {
        const std::size_t next = end + first_code_point(label.substr(end)).size;
        if (display_width(label.substr(0, next)) > 2) {
            break;
        }
        end = next;
    }
    return label.substr(0, end);
}

Html badge(std::string_view kind, std::string_view text) {
    return html(R"(<span class="picture badge {}" aria-hidden="true"><span>{}</span></span>)", kind,
                text);
}

/// The hand's first emoji, or else a badge with its initials.
Html picture(const Visit& visit, HandId id) {
    const Hand& hand = visit.ruleset.hands[id];
    std::vector<std::string> spellings{hand.name};
    spellings.insert(spellings.end(), hand.aliases.begin(), hand.aliases.end());
    for (const std::string& spelling : spellings) {
        if (is_emoji(spelling)) {
            return html(R"(<span class="picture" aria-hidden="true">{}</span>)", spelling);
        }
    }
    return badge(fmt::format("colour-{}", index(id) % badge_colours),
                 initials(hand_label(visit.ruleset, id, visit.language)));
}

Html side(std::string_view id, std::string_view who, const Html& image, std::string_view label) {
    return html(R"(<div class="side {0}"><span class="who">{1}</span><span class="stage">)"
                R"(<span class="fist" aria-hidden="true">✊</span>{2}</span>)"
                R"(<b id="{0}">{3}</b></div>)",
                id, who, image, label);
}

Html round_html(const Visit& visit, const Scene& scene) {
    const Ruleset& ruleset = visit.ruleset;
    const auto arena = [&](std::string_view state, const auto& show, std::string_view result,
                           std::string_view reason) {
        return html(
            R"(<div id="round" class="{}">{}<span class="versus" aria-hidden="true">VS</span>{})"
            R"(<p id="result">{}</p><p id="reason">{}</p></div>)",
            state, show("you", visit(message::you), &PlayedRound::player),
            show("computer", visit(message::computer), &PlayedRound::computer), result, reason);
    };
    if (scene.round) {
        const PlayedRound& round = *scene.round;
        const auto show = [&](std::string_view id, std::string_view who, auto member) {
            return side(id, who, picture(visit, round.*member),
                        hand_label(ruleset, round.*member, visit.language));
        };
        return arena(result_word(round.outcome), show, say_outcome(round.outcome, visit.language),
                     round.player == round.computer
                         ? ""
                         : say_pair(ruleset, round.player, round.computer, visit.language));
    }
    if (scene.unknown) {
        const auto show = [](std::string_view id, std::string_view who, auto /*member*/) {
            return side(id, who, badge("blank", "？"), "？");
        };
        return arena("unknown", show, visit(message::unknown),
                     scene.unknown->empty()
                         ? std::string(visit(message::choose))
                         : say_not_a_hand(ruleset.hands, *scene.unknown, visit.language));
    }
    const auto show = [](std::string_view id, std::string_view who, auto /*member*/) {
        return side(id, who, {}, "");
    };
    return arena("waiting", show, visit(message::choose), shorten(ruleset.description, 240));
}

Html victims(const Visit& visit, HandId hand) {
    const Ruleset& ruleset = visit.ruleset;
    std::vector<std::string> labels;
    for (const HandId other : relation_of(ruleset).hands()) {
        if (relation_of(ruleset).beats(hand, other)) {
            labels.push_back(hand_label(ruleset, other, visit.language));
        }
    }
    return labels.empty() ? Html()
                          : html("<small>{}</small>", say(visit.language, message::hand_beats,
                                                          say_list(labels, visit.language)));
}

Html choice(const Visit& visit, const Menu& menu, HandId hand, bool chosen) {
    const Ruleset& ruleset = visit.ruleset;
    const std::string number = menu.number_of(hand);
    const bool has_key = number.size() == 1 && ruleset.hands.size() <= many_hands;
    return html(R"(<label><input type="radio" name="hand" value="{}" required{}>)"
                R"(<span class="card">{}{}<b>{}</b>{}</span></label>)"
                "\n",
                ruleset.hands[hand].name, chosen ? " checked" : "",
                has_key ? html(R"(<kbd aria-hidden="true">{}</kbd>)", number) : Html(),
                picture(visit, hand), hand_label(ruleset, hand, visit.language),
                ruleset.hands.size() <= few_hands ? victims(visit, hand) : Html());
}

Html choices(const Visit& visit, const Scene& scene) {
    const Relation& relation = relation_of(visit.ruleset);
    const Menu menu(visit.ruleset.hands);
    Html list;
    for (const HandId hand : relation.hands()) {
        list += choice(visit, menu, hand, scene.round && scene.round->player == hand);
    }
    std::string_view size = relation.size() <= few_hands ? "few" : "some";
    Html search;
    if (relation.size() > many_hands) {
        size = "many";
        search = html(R"(<input id="search" type="search" placeholder="{0}" aria-label="{0}" )"
                      R"(autocomplete="off">)",
                      visit(message::find_hand));
    }
    return html(R"(<div id="choices" class="{}" data-snapshot="{}">{})"
                R"(<div class="cards" role="radiogroup" aria-label="{}">{}</div></div>)",
                size, visit.version, search, visit(message::choose), list);
}

Html scoreboard_html(const Visit& visit, const Scoreboard& board) {
    const auto field = [](std::string_view name, std::uint64_t count) {
        return html(R"(<input type="hidden" name="{}" value="{}">)", name, count);
    };
    const auto figure = [&](std::string_view name, const Message& label, std::uint64_t count) {
        return html(R"(<div class="{0}"><b id="{0}">{1}</b> {2}{3}</div>)", name, count,
                    visit(label), field(name, count));
    };
    const Html streak = board.streak < 2 ? Html()
                                         : html(R"(<span class="streak">🔥 {}</span>)",
                                                say(visit.language, message::streak, board.streak));
    return html(R"(<div id="score">{}{}{}{}{}</div>)",
                figure("wins", message::wins, board.score.wins),
                figure("draws", message::draws, board.score.draws),
                figure("losses", message::losses, board.score.losses), streak,
                field("streak", board.streak));
}

}  // namespace

std::string game_page(const Visit& visit, const Scene& scene) {
    const Html notice = !visit.is_stale ? Html()
                                        : html(R"(<p class="notice"><a href="{}">{}</a></p>)",
                                               visit.link("/rules"), visit(message::old_rules));
    return framed(visit, Page::game,
                  html(R"(<main><form id="game" method="post" action="{0}">
<div id="notices">{1}</div>
<section class="arena" aria-live="polite">{2}</section>
{3}
{4}
<button id="shoot">{5}</button>
<footer><span class="keys">{6}</span> <a href="{0}">{7}</a></footer>
</form></main>)",
                       visit.link("/"), notice, round_html(visit, scene),
                       scoreboard_html(visit, scene.board), choices(visit, scene),
                       visit(message::shoot), visit(message::keys), visit(message::start_again)));
}

}  // namespace janken::web
