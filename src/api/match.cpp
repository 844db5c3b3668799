#include "api/match.hpp"

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/judge/throw.hpp"
#include "janken/text/prose.hpp"
#include "render/view/view.hpp"
#include "tools/score/scorer.hpp"
#include "tools/score/summary/summary.hpp"

namespace janken {
namespace {

using Moves = std::vector<score::Move>;

/// A player who has no hand is absent, which only an elimination allows.
Moves moves_in_round(const Ruleset& ruleset, const Players& players, std::size_t round,
                     bool eliminates) {
    Moves moves;
    for (const std::vector<std::string>& hands : players.hands) {
        const std::size_t player = moves.size();
        const std::string place = fmt::format(
            "round {}, {}: ", round + 1, player_label(players.names, player, Language::english));
        const bool has_hand = round < hands.size() && !hands[round].empty();
        if (!has_hand && !eliminates) {
            throw Failure(Blame::input, place +
                                            "a hand is missing; each player needs one for "
                                            "every round, with only commas between them");
        }
        try {
            moves.push_back(has_hand ? hand_thrown(ruleset, player, hands[round]) : score::absent);
        } catch (const Failure& failure) {
            throw Failure(failure.blame, place + failure.message);
        }
    }
    return moves;
}

RoundView round_view(const Ruleset& ruleset, const Judge& compiled, const Moves& moves) {
    std::vector<HandId> hands;
    std::vector<std::size_t> players;
    for (std::size_t player = 0; player < moves.size(); ++player) {
        if (score::is_hand(moves[player])) {
            hands.push_back(moves[player]);
            players.push_back(player);
        }
    }
    return {verdict_of(ruleset, hands, winners_of(compiled, hands)), players};
}

MatchView totals_view(const Ruleset& ruleset, const score::Totals& totals) {
    MatchView view{.rounds = totals.rounds};
    for (const score::SeatTotal& seat : totals.seats) {
        view.wins.push_back(seat.wins);
        if (ruleset.matchups.has_numbers()) {
            view.points.push_back(seat.points);
        }
    }
    return view;
}

MatchView match_view(const score::Matches& matches, std::size_t number) {
    const score::Match& match = matches[number];
    const std::span<const PointTotal> points = matches.points(number);
    MatchView view{.rounds = match.rounds,
                   .points = {points.begin(), points.end()},
                   .is_finished = match.finished,
                   .winner = match.winner};
    for (const score::Contestant& contestant : matches.contestants(number)) {
        view.wins.push_back(contestant.wins);
        if (matches.kind() == score::MatchKind::elimination) {
            view.places.push_back(matches.place_of(contestant).value());
        }
    }
    return view;
}

JsonValue series_json(const Ruleset& ruleset, const score::Scores& scores,
                      std::string_view round_lines) {
    std::string text;
    score::write_summary_json(scores, ruleset, [&](std::string_view part) { text += part; });
    text.erase(text.rfind('}'));
    JsonWriter json(text);
    json.key("each").open_array();
    for (const std::string_view line : emit::lines_of(round_lines)) {
        json.raw(line);
    }
    json.close_array().close_object();
    return JsonValue::raw(std::move(text));
}

}  // namespace

JudgedSeries judge_series(const Ruleset& ruleset, const Judge& compiled,
                          const MatchRequest& request) {
    const Players& players = request.players;
    // Of the columns, only the number matters: there is one for each player.
    const score::Options options{.hands = std::vector<std::string>(players.hands.size()),
                                 .players = players.names,
                                 .match_rule = request.rule,
                                 .rematch = request.rematch,
                                 .each = score::RowStyle{.json = true}};
    std::string round_lines;
    const score::Sinks sinks{.rows = [&](std::string_view lines) { round_lines += lines; }};
    score::Scorer scorer(ruleset, compiled, options, sinks);
    std::vector<Moves> rounds(players.round_count());
    for (std::size_t round = 0; round < rounds.size(); ++round) {
        rounds[round] = moves_in_round(ruleset, players, round, score::eliminates(options));
    }
    scorer.score(rounds, players.names);
    const score::Scores scores = std::move(scorer).take_scores();

    SeriesView view{.players = players.names};
    for (const Moves& moves : rounds) {
        view.rounds.push_back(round_view(ruleset, compiled, moves));
    }
    if (!scores.matches) {
        view.matches.push_back(totals_view(ruleset, scores.totals));
    }
    for (std::size_t match = 0; scores.matches && match < scores.matches->size(); ++match) {
        view.matches.push_back(match_view(*scores.matches, match));
    }
    return {view, series_json(ruleset, scores, round_lines)};
}

}  // namespace janken
