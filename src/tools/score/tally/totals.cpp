#include "tools/score/tally/totals.hpp"

#include <algorithm>
#include <bit>

namespace janken::score {
namespace {

/// A number for a pair that looks random, from SplitMix64.
std::uint64_t fingerprint(Move a, Move b) {
    std::uint64_t bits = (std::uint64_t{index(a)} << 16U | index(b)) * 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9U;
    return bits ^ bits >> 27U;
}

}  // namespace

std::uint64_t imbalance_of(Move a, Move b) {
    return fingerprint(a, b) - fingerprint(b, a);
}

void Totals::add(const Round& round) {
    ++rounds;
    draws += round.drawn ? 1U : 0U;
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        seats[seat].wins += round.seats[seat].result == Outcome::win ? 1U : 0U;
        seats[seat].points.add(round.seats[seat].points);
    }
}

void Totals::add(const Totals& other) {
    rounds += other.rounds;
    draws += other.draws;
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        seats[seat].wins += other.seats[seat].wins;
        seats[seat].points.millionths += other.seats[seat].points.millionths;
    }
}

Duels::Duels(const Rules& rules)
    : rules_(rules), mask_(std::bit_ceil(rules.ruleset.hands.size() + 3) - 1) {
    if (constexpr std::size_t most_moves = 128; mask_ < most_moves) {
        counts_.resize((mask_ + 1) * (mask_ + 1));
    }
}

void Duels::add(std::span<const Move> moves) {
    const Table counts = table();
    for (std::size_t i = 0; i < moves.size() && has_table(); i += 2) {
        ++counts.counts[counts.place_of(moves[i], moves[i + 1])];
    }
    for (std::size_t i = 0; i < moves.size() && !has_table(); i += 2) {
        add_to(judged_, moves[i], moves[i + 1], 1);
    }
}

void Duels::add(const Duels& other) {
    for (std::size_t i = 0; i < counts_.size(); ++i) {
        counts_[i] += other.counts_[i];
    }
    judged_.totals.add(other.judged_.totals);
    judged_.imbalance += other.judged_.imbalance;
}

void Duels::clear() {
    std::fill(counts_.begin(), counts_.end(), 0);
    judged_ = {};
}

Duels::Sum Duels::sum() const {
    const auto move_at = [&](std::size_t bits) {
        return bits < rules_.ruleset.hands.size() ? hand_id(bits) : forfeit;
    };
    Sum sum = judged_;
    for (std::size_t i = 0; i < counts_.size(); ++i) {
        if (counts_[i] > 0) {
            add_to(sum, move_at(i / (mask_ + 1)), move_at(i & mask_), counts_[i]);
        }
    }
    return sum;
}

void Duels::add_to(Sum& sum, Move a, Move b, std::uint64_t times) const {
    const Cell cell = cell_of(rules_, a, b);
    const auto count = [&](Outcome result) {
        return times * static_cast<std::uint64_t>(cell.result == result);
    };
    Totals& totals = sum.totals;
    totals.rounds += times;
    totals.draws += count(Outcome::draw);
    totals.seats[0].wins += count(Outcome::win);
    totals.seats[1].wins += count(Outcome::loss);
    if (rules_.ruleset.matchups.has_numbers()) {
        totals.seats[0].points.add(cell.points[0], times);
        totals.seats[1].points.add(cell.points[1], times);
    }
    sum.imbalance += imbalance_of(a, b) * times;
}

}  // namespace janken::score
