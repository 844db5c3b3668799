#include "render/view/verdict.hpp"

#include "janken/diag/diagnostic.hpp"
#include "janken/judge/throw.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "render/view/table.hpp"
#include "tools/phrases/sentences.hpp"
#include "tools/phrases/verdicts.hpp"

namespace janken {
namespace {

std::vector<Points> points_earned(const Ruleset& ruleset, const Verdict& verdict) {
    const std::vector<HandId>& hands = verdict.hands;
    if (hands.size() == 2) {
        const PointPair points = ruleset.matchups.cell(hands[0], hands[1]).points;
        return {points.begin(), points.end()};
    }
    std::vector<Points> points;
    points.reserve(hands.size());
    for (const HandId hand : hands) {
        points.push_back(
            earned(ruleset, hand, verdict.winners.empty() ? Outcome::draw : Outcome::loss));
    }
    for (const std::size_t winner : verdict.winners) {
        points[winner] = earned(ruleset, hands[winner], Outcome::win);
    }
    return points;
}

/// "player 1 wins", "players 1 and 3 win", "Ann and Cy win" or "a draw".
std::string say_winners(const Verdict& verdict, Language language) {
    if (verdict.winners.empty()) {
        return say(language, message::nobody_wins);
    }
    if (verdict.winners.size() == 1) {
        return say(language, message::one_wins,
                   player_label(verdict.players, verdict.winners[0], language));
    }
    const bool has_names = !verdict.players.empty();
    std::vector<std::string> winners;
    winners.reserve(verdict.winners.size());
    for (const std::size_t position : verdict.winners) {
        winners.push_back(has_names ? printable(verdict.players[position])
                                    : std::to_string(position + 1));
    }
    return say(language, has_names ? message::several_win : message::players_win,
               say_list(winners, language));
}

std::string say_chart_verdict(const Ruleset& ruleset, const Verdict& verdict,
                              const Locale& locale) {
    const Language language = locale.language;
    std::string result = say_winners(verdict, language);
    if (verdict.winners.empty()) {
        result = say(language, message::chart_draw);
    } else if (verdict.players.empty() && ruleset.seats().has_sides()) {
        const std::string side = side_label(ruleset, both_seats.at(verdict.winners[0]), locale);
        result = say(language, message::one_wins, say(language, message::the_side, side));
    }
    const HandId first = verdict.hands[0];
    const HandId second = verdict.hands[1];
    return say(language, message::chart_verdict, hand_label(ruleset, first, locale),
               hand_label(ruleset, second, locale),
               say_numbers(ruleset, Seat::first, first, second, language), result);
}

}  // namespace

Verdict verdict_of(const Ruleset& ruleset, std::vector<HandId> hands,
                   std::vector<std::size_t> winners) {
    Verdict verdict{.hands = std::move(hands), .winners = std::move(winners)};
    if (ruleset.matchups.has_numbers()) {
        verdict.points = points_earned(ruleset, verdict);
    }
    std::vector<HandId> different = different_hands(verdict.hands);
    // With sides or a chart, a line of the file may decide a hand against itself.
    if (different.size() == 1 && reason_for(ruleset, different[0], different[0]).place.source) {
        different.push_back(different[0]);
    }
    verdict.meeting_count = pair_count(different.size());
    for (auto a = different.begin(); a != different.end(); ++a) {
        for (auto b = a + 1; b != different.end() && verdict.meetings.size() < most_listed_pairs;
             ++b) {
            verdict.meetings.emplace_back(*a, *b);
        }
    }
    return verdict;
}

std::string player_label(std::span<const std::string> players, std::size_t position,
                         Language language) {
    return players.empty() ? say(language, message::player, position + 1)
                           : printable(players[position]);
}

std::string say_amounts(std::span<const std::string> amounts, std::span<const std::string> players,
                        Language language) {
    std::vector<std::string> items;
    items.reserve(amounts.size());
    for (const std::string& amount : amounts) {
        items.push_back(say(language, message::amount_for, amount,
                            player_label(players, items.size(), language)));
    }
    return join(items, message::comma.in(language));
}

std::string say_numbers(const Ruleset& ruleset, Seat seat, HandId own, HandId opposed,
                        Language language) {
    const PointPair points = ruleset.matchups.cell_for(seat, own, opposed).points;
    if (ruleset.scoring == Scoring::chart && ruleset.seats().has_sides()) {
        return emit::number_text(ruleset, points.at(index(seat)));
    }
    return say(language, message::own_to_opposed, emit::number_text(ruleset, points[0]),
               emit::number_text(ruleset, points[1]));
}

std::string say_verdict(const Ruleset& ruleset, const Verdict& verdict, const Locale& locale) {
    if (ruleset.scoring == Scoring::chart) {
        return say_chart_verdict(ruleset, verdict, locale);
    }
    const Language language = locale.language;
    const std::vector<HandId> different = different_hands(verdict.hands);
    std::vector<std::string> labels;
    labels.reserve(different.size());
    for (const HandId hand : different) {
        labels.push_back(hand_label(ruleset, hand, locale));
    }
    const std::string cause = different.size() > 2
                                  ? say_list(labels, language)
                                  : say_pair(ruleset, different.front(), different.back(), locale);
    const std::string sentence =
        say(language, message::because, cause, say_winners(verdict, language));
    std::vector<std::string> points;
    points.reserve(verdict.points.size());
    for (const Points each : verdict.points) {
        points.push_back(to_string(each));
    }
    return points.empty() ? sentence
                          : say(language, message::verdict_points, sentence,
                                say_amounts(points, verdict.players, language));
}

}  // namespace janken
