#include "tools/score/tally/matches.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"

namespace janken::score {
namespace {

/// Named players who change seats within a match keep their own score.
std::size_t seat_in(const Match& match, const Round& round, std::size_t seat) {
    const std::vector<std::string>& names = match.players;
    if (names.empty() || names[seat] == round.players[seat]) {
        return seat;
    }
    const auto found = std::find(names.begin(), names.end(), round.players[seat]);
    return static_cast<std::size_t>(found - names.begin());
}

}  // namespace

void Matches::start_file(const std::string& file) {
    file_ = file;
    by_id_.clear();
}

void Matches::enter(const Round& round, std::uint64_t line) {
    auto found = by_id_.find(round.match);
    if (found == by_id_.end()) {
        found = by_id_.emplace(round.match, matches_.size()).first;
        matches_.push_back({.id = round.match.empty() ? file_ : std::string(round.match),
                            .file = file_,
                            .players = {round.players.begin(), round.players.end()},
                            .score = std::vector<std::uint64_t>(round.moves.size())});
    }
    Match& match = matches_[found->second];
    if (!std::is_permutation(match.players.begin(), match.players.end(), round.players.begin())) {
        const std::vector<std::string> others(round.players.begin(), round.players.end());
        throw records::failure_at(
            file_, line,
            fmt::format("match {} is between {}, but this round is between {}; --match must name "
                        "a column that differs for every match",
                        backquoted(match.id), printable(list_of(match.players)),
                        printable(list_of(others))));
    }
    if (match.winner) {
        if (++match.late_rounds == 1) {
            match.first_late_line = line;
        }
        return;
    }
    for (const std::size_t seat : round.winners) {
        ++match.score[seat_in(match, round, seat)];
    }
    // Among three or more, two can get there in the same round; they play on until one leads.
    const auto best = std::max_element(match.score.begin(), match.score.end());
    if (*best >= wins_needed_ && std::count(match.score.begin(), match.score.end(), *best) == 1) {
        match.winner = static_cast<std::size_t>(best - match.score.begin());
    }
}

}  // namespace janken::score
