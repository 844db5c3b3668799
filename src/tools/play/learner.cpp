#include "tools/play/learner.hpp"

#include <array>
#include <numeric>
#include <utility>

#include "janken/text/ranges.hpp"

namespace janken {
namespace {

constexpr std::array<Habit, 11> habits{{
    {Likeness::both, 0, 8},
    {Likeness::both, 0, 128},
    {Likeness::player, 1, 32},
    {Likeness::player, 2, 16},
    {Likeness::player, 20, 1},
    {Likeness::computer, 1, 32},
    {Likeness::computer, 2, 16},
    {Likeness::computer, 20, 1},
    {Likeness::both, 1, 32},
    {Likeness::both, 2, 16},
    {Likeness::both, 20, 1},
}};

constexpr std::size_t depths = 3;

/// The rounds over which a line's results fade.
constexpr std::int64_t short_memory = 6;
constexpr std::int64_t long_memory = 64;

std::size_t wins_of(const Payoffs& payoffs, HandId hand) {
    const std::vector<HandId>& others = payoffs.opposed_hands();
    return static_cast<std::size_t>(ranges::count_if(others, [&](HandId opposed) {
        return payoffs.cell(hand, opposed).result == Outcome::win;
    }));
}

std::vector<std::size_t> by_preference(const Payoffs& payoffs, const Mix& safe) {
    std::vector<std::pair<std::uint64_t, std::size_t>> worth;
    for (const HandId hand : payoffs.own_hands()) {
        worth.emplace_back(safe.weights[index(hand)], wins_of(payoffs, hand));
    }
    std::vector<std::size_t> positions(worth.size());
    std::iota(positions.begin(), positions.end(), 0);
    ranges::stable_sort(positions,
                        [&](std::size_t a, std::size_t b) { return worth[a] > worth[b]; });
    return positions;
}

}  // namespace

Learner::Replier::Replier(const Payoffs& payoffs, const Mixes& safe, Move PastRound::*opposed)
    : payoffs_(payoffs),
      opposed_(opposed),
      preferred_(by_preference(payoffs, safe[index(payoffs.seat())])),
      counters_(payoffs.matchups().size()) {
    for (const HandId hand : payoffs.opposed_hands()) {
        counters_[index(hand)] = best_reply(std::array{PastRound{{hand}, {hand}}});
    }
}

HandId Learner::Replier::best_reply(std::span<const PastRound> rounds) const {
    std::vector<double> gains(preferred_.size());
    for (const PastRound& round : rounds) {
        payoffs_.add_gains(gains, (round.*opposed_).hand);
    }
    return payoffs_.own_hands()[*ranges::max_element(
        preferred_, [&](std::size_t a, std::size_t b) { return gains[a] < gains[b]; })];
}

Learner::Learner(const Payoffs& payoffs, const Mixes& safe, const Yardstick& yardstick)
    : payoffs_(payoffs),
      yardstick_(yardstick),
      computer_(payoffs, safe, &PastRound::player),
      player_(payoffs.turned(), safe, &PastRound::computer),
      lines_(habits.size() * 2 * depths) {
    plan(History());
}

std::optional<HandId> Learner::advice() const {
    const Line& best = *ranges::max_element(
        lines_, [](const Line& a, const Line& b) { return a.merit() < b.merit(); });
    // One win counts in both forms, and is not yet a pattern.
    return best.merit() > 2 * Yardstick::one_win ? std::optional(best.hand) : std::nullopt;
}

void Learner::observe(const History& history) {
    const HandId played = history.rounds().front().player.hand;
    for (Line& line : lines_) {
        const std::int64_t earned = yardstick_.fixed(payoffs_(line.hand, played));
        line.short_form += earned - line.short_form / short_memory;
        line.long_form += earned - line.long_form / long_memory;
    }
    plan(history);
}

void Learner::plan(const History& history) {
    auto line = lines_.begin();
    for (const Habit& habit : habits) {
        const std::vector<PastRound> precedents = history.precedents(habit);
        // Beat what the player will do; or beat the player's answer to what the computer will do.
        for (HandId hand : {computer_.best_reply(precedents),
                            computer_.counter(player_.best_reply(precedents))}) {
            for (std::size_t depth = 0; depth < depths; ++depth, ++line) {
                line->hand = hand;
                hand = computer_.counter(player_.counter(hand));
            }
        }
    }
}

}  // namespace janken
