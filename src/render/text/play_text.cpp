#include "render/text/play_text.hpp"

#include <fmt/format.h>

#include "janken/text/prose.hpp"
#include "tools/phrases/play.hpp"
#include "tools/phrases/sentences.hpp"
#include "tools/phrases/verdicts.hpp"

namespace janken {

std::string say_score(const Ruleset& ruleset, const PlayerScore& score, Language language) {
    const std::string results = say(language, message::score, with_commas(score.wins),
                                    with_commas(score.losses), with_commas(score.draws));
    return ruleset.matchups.has_numbers()
               ? say(language, message::with_points, results, to_string(score.points[0]),
                     to_string(score.points[1]))
               : results;
}

std::string render_round(const Ruleset& ruleset, const PlayedRound& round, const PlayerScore& score,
                         const Locale& locale, Palette palette) {
    constexpr std::array inks{Ink::red, Ink::yellow, Ink::green};
    const Language language = locale.language;
    const auto thrown = [&](const Phrase& who, HandId hand) {
        return say(language, message::because, who.in(language),
                   palette(Ink::bold, hand_label(ruleset, hand, locale)));
    };
    std::string result =
        palette(inks.at(loss_draw_win(round.outcome)), say_outcome(round.outcome, language));
    if (round.player != round.computer || round.outcome != Outcome::draw) {
        const auto [first, second] = round.by_seat();
        result = say(language, message::remark, result, say_pair(ruleset, first, second, locale));
    }
    if (ruleset.matchups.has_numbers()) {
        result += "   " + say(language, message::points, to_string(round.points[0]),
                              to_string(round.points[1]));
    }
    const std::string running =
        say(language, message::running_score, say_score(ruleset, score, language));
    return fmt::format("{}   {}\n{}\n{}\n\n", thrown(message::you, round.player),
                       thrown(message::computer, round.computer), result,
                       palette(Ink::dim, running));
}

}  // namespace janken
