#include "tools/score/tally/books.hpp"

#include <ostream>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"

namespace janken::score {
namespace {

std::string_view verdict_words(Outcome outcome) {
    switch (outcome) {
        case Outcome::win: return "a win for player 1";
        case Outcome::loss: return "a loss for player 1";
        default: return "a draw";
    }
}

}  // namespace

Tallies::Tallies(const Hands& hands, const Options& options, const Sinks& sinks)
    : hands_(hands), mismatch_lines_(sinks.mismatches) {
    if (!options.players.empty()) {
        standings.emplace();
    }
    if (options.wins_needed) {
        matches.emplace(*options.wins_needed);
    }
    if (options.audit) {
        mismatches = 0;
    }
    if (options.each) {
        echo_.emplace(sinks.rows, sinks.style);
    }
}

void Tallies::start_file(const Layout& layout) {
    layout_ = &layout;
    if (matches) {
        matches->start_file(layout.file);
    }
    if (echo_) {
        echo_->start_file(layout);
    }
}

void Tallies::enter(const records::Row& row, const Round& round) {
    if (standings) {
        standings->enter(round);
    }
    if (matches) {
        matches->enter(round, row.line);
    }
    if (mismatches && round.recorded != round.outcome_for(0)) {
        ++*mismatches;
        list_mismatch(row, round);
    }
    if (echo_) {
        echo_->write(row, &round);
    }
}

void Tallies::enter_bad(const records::Row& row) {
    if (echo_) {
        echo_->write(row, nullptr);
    }
}

void Tallies::list_mismatch(const records::Row& row, const Round& round) {
    std::vector<std::string> moves;
    for (const Move move : round.moves) {
        moves.push_back(move == forfeit ? "a forfeit" : printable(hands_[move].name));
    }
    mismatch_lines_ << fmt::format(
        "{}:{}: {} against {} is {}, but the log says {}\n", printable(layout_->file), row.line,
        moves[0], list_of(std::span(moves).subspan(1)), verdict_words(round.outcome_for(0)),
        backquoted(trim(row.cells[*layout_->columns.result].text)));
}

}  // namespace janken::score
