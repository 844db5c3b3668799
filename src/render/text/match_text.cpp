#include "render/text/match_text.hpp"

#include <fmt/format.h>

#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "tools/phrases/play.hpp"
#include "tools/phrases/verdicts.hpp"

namespace janken {
namespace {

std::string round_line(const Ruleset& ruleset, const SeriesView& series, std::size_t number,
                       const Locale& locale) {
    const RoundView& round = series.rounds[number];
    Verdict verdict = round.verdict;
    // Once a player is out, positions in the throw no longer say who is who.
    if (!series.players.empty() || round.players.size() < series.matches[0].wins.size()) {
        for (const std::size_t player : round.players) {
            verdict.players.push_back(player_label(series.players, player, locale.language));
        }
    }
    return fmt::format("{:>{}}. {}\n", number + 1, std::to_string(series.rounds.size()).size(),
                       say_verdict(ruleset, verdict, locale));
}

/// "1. Bo, 2. Ann, 3. Cy, 3. Di".
std::string say_places(const MatchView& match, std::span<const std::string> players,
                       Language language) {
    std::vector<std::pair<std::size_t, std::size_t>> ranked;
    ranked.reserve(match.places.size());
    for (const std::size_t place : match.places) {
        ranked.emplace_back(place, ranked.size());
    }
    ranges::sort(ranked);
    std::vector<std::string> items;
    items.reserve(ranked.size());
    for (const auto& [place, player] : ranked) {
        items.push_back(fmt::format("{}. {}", place, player_label(players, player, language)));
    }
    return join(items, message::comma.in(language));
}

std::string score_lines(const MatchView& match, std::span<const std::string> players,
                        Language language) {
    if (!match.places.empty()) {
        return say(language, message::places_line, say_places(match, players, language)) + '\n';
    }
    const auto line_of = [&](const Phrase& phrase, const auto& numbers, const auto& spell) {
        std::vector<std::string> amounts(numbers.size());
        std::transform(numbers.begin(), numbers.end(), amounts.begin(), spell);
        return amounts.empty()
                   ? std::string()
                   : say(language, phrase, say_amounts(amounts, players, language)) + '\n';
    };
    return line_of(message::wins_line, match.wins, with_commas) +
           line_of(message::points_line, match.points,
                   [](PointTotal total) { return to_string(total); });
}

std::string say_match_result(const MatchView& match, std::span<const std::string> players,
                             Language language) {
    if (match.winner) {
        return say(language, message::match_goes_to,
                   player_label(players, *match.winner, language));
    }
    return say(language,
               match.is_finished == true ? message::match_drawn : message::match_unfinished);
}

}  // namespace

std::string render_series(const Ruleset& ruleset, const SeriesView& series, const Locale& locale,
                          Palette palette) {
    const Language language = locale.language;
    std::string text;
    std::size_t told = 0;
    const auto tell_rounds_until = [&](std::uint64_t end) {
        for (; told < end; ++told) {
            text += round_line(ruleset, series, told, locale);
        }
    };
    for (const MatchView& match : series.matches) {
        text += told == 0 ? "" : "\n";
        tell_rounds_until(told + match.rounds);
        text += score_lines(match, series.players, language);
        if (match.is_finished.has_value()) {
            text += palette(Ink::bold, say_match_result(match, series.players, language)) + '\n';
        }
    }
    if (told < series.rounds.size()) {
        text += '\n' + say(language, message::late_rounds) + '\n';
        tell_rounds_until(series.rounds.size());
    }
    return text;
}

}  // namespace janken
