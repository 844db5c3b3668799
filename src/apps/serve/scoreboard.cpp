#include "apps/serve/scoreboard.hpp"

#include <algorithm>

#include "janken/text/fold.hpp"

namespace janken::web {

Scoreboard read_scoreboard(const Fields& form) {
    const auto count = [&](const std::string& name) {
        const std::int64_t number = whole_number(form.first(name)).value_or(0);
        return static_cast<std::uint64_t>(std::max<std::int64_t>(number, 0));
    };
    return {{count("wins"), count("losses"), count("draws")}, count("streak")};
}

void record(Scoreboard& board, Outcome outcome) {
    board.score.add(outcome);
    if (outcome != Outcome::draw) {
        board.streak = outcome == Outcome::win ? board.streak + 1 : 0;
    }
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

}  // namespace janken::web
