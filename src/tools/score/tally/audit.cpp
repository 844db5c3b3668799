#include "tools/score/tally/audit.hpp"

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"

namespace janken::score {
namespace {

/// One who is absent has not won, which is all that a word can say of them.
Outcome result_for_audit(const Round& round, std::size_t seat) {
    const Seated& seated = round.seats[seat];
    return seated.move == absent && !round.drawn ? Outcome::loss : seated.result;
}

}  // namespace

Auditor::Auditor(const Rules& rules, const Names& names, const std::vector<std::string>& columns,
                 std::size_t owner)
    : rules_(rules), names_(names), owner_(owner) {
    for (const std::string& column : columns) {
        columns_.push_back(fold(column));
    }
}

void Auditor::learn() {
    while (meanings_.size() < names_[Role::result].size()) {
        const std::string_view text = names_[Role::result][meanings_.size()];
        Meaning meaning{.word = rules_.vocabulary.result(text), .is_empty = text.empty()};
        meaning.first_result = meaning.word && owner_ > 0 ? reversed(*meaning.word) : meaning.word;
        if (const auto column = ranges::find(columns_, fold(text)); column != columns_.end()) {
            meaning.column = static_cast<std::size_t>(column - columns_.begin());
        }
        meanings_.push_back(meaning);
    }
}

bool Auditor::names(const Round& round, std::size_t row, std::size_t seat) const {
    const Key recorded = round.seats[row].recorded;
    const std::string_view name = names_[Role::result][recorded];
    const auto is_player = [&](const Seated& seated) {
        const auto player = names_[Role::player].text_of(seated.player);
        return player == name ||
               (player && rules_.options.merge_names == true && fold(*player) == fold(name));
    };
    const std::optional<std::size_t> column = meanings_[recorded].column;
    return is_player(round.seats[seat]) || (column && seat_at(round, row, *column) == seat &&
                                            ranges::none_of(round.seats, is_player));
}

bool Auditor::is_name_or_excused(const Round& round, std::size_t seat) const {
    const Seated& seated = round.seats[seat];
    for (std::size_t other = 0; other < round.seats.size(); ++other) {
        if (names(round, seat, other)) {
            return true;
        }
    }
    return round.seats[subject_of(round, seat)].move == absent &&
           meanings_[seated.recorded].is_empty;
}

bool Auditor::agrees(const Round& round, std::size_t seat) const {
    const Key recorded = round.seats[seat].recorded;
    if (const auto word = meanings_[recorded].word) {
        return word == result_for_audit(round, subject_of(round, seat));
    }
    for (std::size_t other = 0; other < round.seats.size(); ++other) {
        if (round.seats[other].result == Outcome::win && names(round, seat, other)) {
            return true;
        }
    }
    return meanings_[recorded].is_empty;
}

Message Auditor::unreadable_text(const Round& round, std::size_t seat) const {
    return compose(
        "in the column for {}, {} is not a result or {}; {} names the log's words for a win, a "
        "loss and a draw",
        {Option{"audit"}, backquoted(names_[Role::result][round.seats[seat].recorded]),
         rules_.options.players.empty()
             ? compose("the name of a column of hands, and no {} are named", {Option{"players"}})
             : "a player of this round",
         Option{"audit-words", "W,L,D"}});
}

std::string Auditor::mismatch_text(const Round& round, std::size_t seat) const {
    const Hands& hands = rules_.ruleset.hands;
    const auto shown = [&](Move move) -> std::string {
        if (is_hand(move)) {
            return printable(hands[move].name);
        }
        return move == forfeit ? "a forfeit" : "no hand";
    };
    const Key recorded = round.seats[seat].recorded;
    const std::size_t subject = subject_of(round, seat);
    std::vector<std::string> others;
    std::vector<std::string> winners;
    for (std::size_t other = 0; other < round.seats.size(); ++other) {
        const Seated& seated = round.seats[other];
        if (other != subject && seated.move != absent) {
            others.push_back(shown(seated.move));
        }
        if (seated.result == Outcome::win) {
            winners.push_back(seated.player == no_key
                                  ? fmt::format("player {}", other + 1)
                                  : printable(names_[Role::player][seated.player]));
        }
    }
    std::string verdict = "a draw";
    if (!round.drawn && meanings_[recorded].word) {
        verdict = fmt::format("a {} for player {}",
                              result_for_audit(round, subject) == Outcome::win ? "win" : "loss",
                              subject + 1);
    } else if (!round.drawn) {
        verdict = "a win for " + list_of(winners);
    }
    return fmt::format("{} against {} is {}, but the log says {}", shown(round.seats[subject].move),
                       list_of(others), verdict, backquoted(names_[Role::result][recorded]));
}

}  // namespace janken::score
