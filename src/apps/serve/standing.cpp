#include "apps/serve/standing.hpp"

#include <algorithm>

#include "janken/text/fold.hpp"

namespace janken::web {
namespace {

/// A total of points is written in millionths, and may outgrow 64 bits.
PointTotal total_in(const Fields& fields, const std::string& name) {
    const std::string text = fields.first(name);
    const std::string_view digits = std::string_view(text).substr(text.starts_with('-') ? 1 : 0);
    PointTotal total;
    if (digits.size() < 36 && digits.find_first_not_of("0123456789") == std::string_view::npos) {
        for (const char digit : digits) {
            total.millionths = total.millionths * 10 + (text[0] == '-' ? '0' - digit : digit - '0');
        }
    }
    return total;
}

Scoreboard read_scoreboard(const Fields& fields, const std::string& prefix) {
    return {
        {.wins = count_in(fields, prefix + "wins"),
         .losses = count_in(fields, prefix + "losses"),
         .draws = count_in(fields, prefix + "draws"),
         .points = {total_in(fields, prefix + "earned"), total_in(fields, prefix + "conceded")}},
        count_in(fields, prefix + "streak")};
}

}  // namespace

void Standing::add(const PlayedRound& played) {
    board.score.add(played);
    board.streak = played.outcome == Outcome::win ? board.streak + 1 : 0;
    cleared = {};
    round = played;
}

Standing read_standing(std::string_view cookie, const ServedGame& game) {
    const Fields fields(cookie);
    Standing standing{.board = read_scoreboard(fields, ""),
                      .cleared = read_scoreboard(fields, "cleared-"),
                      .digest = digest_in(fields, "played-rules"),
                      .turn = count_in(fields, "turn")};
    const Matchups& matchups = game.ruleset.matchups;
    // Hands count from 1 here, so 0 wraps round to none.
    const std::uint64_t own = count_in(fields, "you") - 1;
    const std::uint64_t opposed = count_in(fields, "computer") - 1;
    if (standing.digest == game.digest && std::max(own, opposed) < matchups.size() &&
        matchups.may_play(game.seat, hand_id(own)) &&
        matchups.may_play(other(game.seat), hand_id(opposed))) {
        const Cell cell = matchups.cell_for(game.seat, hand_id(own), hand_id(opposed));
        standing.round = {hand_id(own), hand_id(opposed), cell.result, cell.points, game.seat};
    }
    return standing;
}

std::string cookie_of(const Standing& standing) {
    std::string cookie;
    const auto add = [&](const std::string& name, const auto& value) {
        cookie += fmt::format("{}={}&", name, value);
    };
    const auto add_board = [&](const std::string& prefix, const Scoreboard& board) {
        add(prefix + "wins", board.score.wins);
        add(prefix + "losses", board.score.losses);
        add(prefix + "draws", board.score.draws);
        add(prefix + "earned", board.score.points[0].millionths);
        add(prefix + "conceded", board.score.points[1].millionths);
        add(prefix + "streak", board.streak);
    };
    add_board("", standing.board);
    if (standing.cleared.score.rounds() > 0) {
        add_board("cleared-", standing.cleared);
    }
    if (standing.round) {
        add("you", index(standing.round->player) + 1);
        add("computer", index(standing.round->computer) + 1);
    }
    add("played-rules", standing.digest);
    add("turn", standing.turn);
    return cookie;
}

std::string digest_in(const Fields& fields, const std::string& name) {
    const std::string text = fields.first(name);
    const bool is_digest =
        text.size() <= 16 && text.find_first_not_of("0123456789abcdef") == std::string::npos;
    return is_digest ? text : "";
}

std::uint64_t count_in(const Fields& fields, const std::string& name) {
    const std::int64_t number = whole_number(fields.first(name)).value_or(0);
    return static_cast<std::uint64_t>(std::max<std::int64_t>(number, 0));
}

}  // namespace janken::web
