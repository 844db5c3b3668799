#include "tools/score/tally/matches.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "table/stream/reader.hpp"

namespace janken::score {
namespace {

/// The one seat with the most of `amount`, if no other has as much.
template <typename Amount>
std::optional<std::uint16_t> sole_leader(std::size_t seats, const Amount& amount) {
    std::size_t best = 0;
    bool level = false;
    for (std::size_t seat = 1; seat < seats; ++seat) {
        if (amount(seat) >= amount(best)) {
            level = amount(seat) == amount(best);
            best = seat;
        }
    }
    return level ? std::nullopt : std::optional(static_cast<std::uint16_t>(best));
}

}  // namespace

Matches::Matches(const Options& options, bool has_numbers)
    : rule_(*options.match_rule),
      rematch_(options.rematch),
      named_(!options.players.empty()),
      has_numbers_(has_numbers),
      seats_(seat_count(options)),
      seat_of_(seats_) {}

void Matches::start_log(std::uint32_t log, std::string file, std::vector<std::string> labels) {
    log_ = log;
    file_ = std::move(file);
    labels_ = std::move(labels);
}

Key Matches::last_match(Key id) const {
    const Key place = id + 1;
    const Key last = place < last_by_id_.size() ? last_by_id_[place] : no_key;
    return last != no_key && matches_[last].log == log_ ? last : no_key;
}

std::optional<Matches::Fault> Matches::admit(const Round& round, const Names& names) {
    admitted_ = last_match(round.match);
    if (admitted_ != no_key && rematch_ && matches_[admitted_].finished) {
        admitted_ = no_key;
    }
    std::iota(seat_of_.begin(), seat_of_.end(), 0);
    if (admitted_ != no_key && named_ && !find_seats(round, contestants(admitted_))) {
        stop_at_other_players(round, names);
    }
    return rule_.kind == MatchKind::elimination ? elimination_fault(round, names) : std::nullopt;
}

bool Matches::find_seats(const Round& round, std::span<const Contestant> seated) {
    const auto stays = [&](std::size_t seat) {
        return round.seats[seat].player == seated[seat].player;
    };
    if (ranges::all_of(seat_of_, stays)) {
        return true;
    }
    std::vector<bool> taken(seats_);
    for (std::size_t seat = 0; seat < seats_; ++seat) {
        taken[seat] = stays(seat) && !is_vacant(seated[seat]);
        seat_of_[seat] = taken[seat] ? seat : no_seat;
    }
    const auto take_seat_of = [&](Key player, std::size_t seat) {
        for (std::size_t step = 0; step < seats_; ++step) {
            const std::size_t other = (seat + step) % seats_;
            if (!taken[other] && seated[other].player == player) {
                taken[other] = true;
                seat_of_[seat] = other;
                return true;
            }
        }
        return false;
    };
    // One who was absent and unnamed so far takes a vacant seat, but nobody joins an elimination.
    const bool may_join = rule_.kind != MatchKind::elimination;
    for (std::size_t seat = 0; seat < seats_; ++seat) {
        const Key player = round.seats[seat].player;
        if (seat_of_[seat] == no_seat && player != no_key && !take_seat_of(player, seat) &&
            !(may_join && take_seat_of(no_key, seat))) {
            return false;
        }
    }
    return true;
}

std::optional<Matches::Fault> Matches::elimination_fault(const Round& round,
                                                         const Names& names) const {
    const auto called = [&](Key player, std::size_t seat) {
        return named_ ? backquoted(names[Role::player][player]) : labels_[seat];
    };
    const auto in_round = [&](std::size_t seat) {
        const auto found = ranges::find(seat_of_, seat);
        return found == seat_of_.end() ? 0 : static_cast<std::size_t>(found - seat_of_.begin());
    };
    const auto missing = [&](Key player, std::size_t seat) {
        return Fault{in_round(seat),
                     called(player, seat) + " is still in the match, but has no hand"};
    };
    if (admitted_ == no_key) {
        for (std::size_t seat = 0; seat < seats_; ++seat) {
            const Seated& seated = round.seats[seat];
            if (seated.move == absent && (!named_ || seated.player != no_key)) {
                return missing(seated.player, seat);
            }
        }
        return std::nullopt;
    }
    const std::span<const Contestant> seated = contestants(admitted_);
    std::vector<bool> plays(seats_);
    for (std::size_t seat = 0; seat < seats_; ++seat) {
        if (round.seats[seat].move != absent) {
            plays[seat_of_[seat]] = true;
        }
    }
    for (std::size_t seat = 0; seat < seats_; ++seat) {
        if (plays[seat] && seated[seat].place > 0) {
            const bool is_over = matches_[admitted_].finished;
            return Fault{
                in_round(seat),
                called(seated[seat].player, seat) + " has a hand, but is out of the match" +
                    (is_over ? compose(", which is over; with {} the next round starts another",
                                       {Option{"rematch"}})
                             : "")};
        }
    }
    for (std::size_t seat = 0; seat < seats_; ++seat) {
        if (!plays[seat] && seated[seat].place == 0 && !is_vacant(seated[seat])) {
            return missing(seated[seat].player, seat);
        }
    }
    return std::nullopt;
}

void Matches::stop_at_other_players(const Round& round, const Names& names) const {
    const auto listed = [&](const auto& seats) {
        std::vector<std::string> players;
        for (const auto& seat : seats) {
            if (seat.player != no_key) {
                players.emplace_back(names[Role::player][seat.player]);
            }
        }
        return printable(list_of(players));
    };
    Message advice =
        compose("{} must name a column that differs for every match", {Option{"match"}});
    if (matches_[admitted_].finished) {
        advice = advice + compose(", or {} start the next", {Option{"rematch"}});
    }
    throw table::failure_at(
        file_, round.line(),
        fmt::format("match {} is between {}, but this round is between {}; ",
                    backquoted(round.match == no_key ? file_ : names[Role::match][round.match]),
                    listed(contestants(admitted_)), listed(round.seats)) +
            advice);
}

void Matches::start_match(const Round& round) {
    const Key before = last_match(round.match);
    admitted_ = static_cast<Key>(matches_.size());
    matches_.push_back({round.match, log_, before == no_key ? 1 : matches_[before].number + 1});
    contestants_.resize(contestants_.size() + seats_);
    points_.resize(has_numbers_ ? contestants_.size() : 0);
    const Key place = round.match + 1;
    if (place >= last_by_id_.size()) {
        last_by_id_.resize(std::size_t{place} + 1, no_key);
    }
    last_by_id_[place] = admitted_;
}

Matches::Entry Matches::enter(const Round& round) {
    if (admitted_ == no_key) {
        start_match(round);
    }
    Match& match = matches_[admitted_];
    if (match.finished) {
        if (++match.late_rounds == 1) {
            match.first_late_line = round.line();
        }
        return {admitted_, false};
    }
    const std::size_t first = admitted_ * seats_;
    for (std::size_t seat = 0; seat < seats_; ++seat) {
        const Seated& seated = round.seats[seat];
        if (seat_of_[seat] != no_seat) {
            Contestant& contestant = contestants_[first + seat_of_[seat]];
            contestant.player = seated.player;
            contestant.wins += seated.result == Outcome::win ? 1U : 0U;
            if (has_numbers_) {
                points_[first + seat_of_[seat]].add(seated.points);
            }
        }
    }
    ++match.rounds;
    decide(match, std::span(contestants_).subspan(first, seats_), round);
    return {admitted_, match.finished};
}

void Matches::decide(Match& match, std::span<Contestant> seated, const Round& round) {
    const bool counts_points = has_numbers_ && rule_.kind != MatchKind::first_to;
    const auto amount = [&](std::size_t seat) {
        return counts_points ? points(admitted_)[seat].millionths
                             : Int128{seated[seat].wins} * Points::scale;
    };
    if (rule_.kind == MatchKind::first_to || rule_.kind == MatchKind::first_to_points) {
        const Int128 goal = rule_.kind == MatchKind::first_to ? Int128{rule_.count} * Points::scale
                                                              : rule_.points.millionths;
        // Several can get there in the same round; they play on until one leads.
        for (std::size_t seat = 0; seat < seats_; ++seat) {
            if (amount(seat) >= goal) {
                match.winner = sole_leader(seats_, amount);
                match.finished = match.winner.has_value();
                break;
            }
        }
    } else if (rule_.kind == MatchKind::fixed_rounds) {
        match.finished = match.rounds == rule_.count;
        // Points may be negative, so a seat that nobody took must not lead with its 0.
        const auto standing = [&](std::size_t seat) {
            return std::pair(!is_vacant(seated[seat]), amount(seat));
        };
        match.winner = match.finished ? sole_leader(seats_, standing) : std::nullopt;
    } else if (!round.drawn) {
        const auto left = static_cast<std::uint32_t>(ranges::count_if(
            round.seats, [](const Seated& some) { return some.result == Outcome::win; }));
        match.finished = left == 1;
        for (std::size_t seat = 0; seat < seats_; ++seat) {
            if (round.seats[seat].result == Outcome::loss) {
                seated[seat_of_[seat]].place = left + 1;
            } else if (round.seats[seat].result == Outcome::win && match.finished) {
                match.winner = static_cast<std::uint16_t>(seat_of_[seat]);
            }
        }
    }
}

std::optional<std::size_t> Matches::still_in(Key id) const {
    const Key last = last_match(id);
    if (last == no_key || matches_[last].finished) {
        return std::nullopt;
    }
    const std::span<const Contestant> seated = contestants(last);
    return ranges::count_if(
        seated, [&](const Contestant& some) { return some.place == 0 && !is_vacant(some); });
}

std::span<const PointTotal> Matches::points(std::size_t match) const {
    return has_numbers_ ? std::span(points_).subspan(match * seats_, seats_)
                        : std::span<const PointTotal>();
}

std::optional<std::size_t> Matches::place_of(const Contestant& contestant) const {
    if (is_vacant(contestant)) {
        return std::nullopt;
    }
    return std::max<std::size_t>(contestant.place, 1);
}

}  // namespace janken::score
