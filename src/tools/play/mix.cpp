#include "tools/play/mix.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "janken/analysis/strength.hpp"
#include "janken/text/ranges.hpp"
#include "tools/solve/equilibrium.hpp"

namespace janken {
namespace {

Mix mix_of(const Equilibrium& equilibrium) {
    Mix mix;
    for (const Fraction& share : equilibrium.shares) {
        mix.weights.push_back(static_cast<std::uint64_t>(std::ldexp(share.value, 32)));
    }
    return mix;
}

/// One player in fictitious play, which estimates an equilibrium: each player keeps adding the best
/// reply to the other's mix so far.
template <typename Sum>
struct FictitiousPlayer {
    const std::vector<HandId>& hands;
    Mix mix;
    std::vector<Sum> gains;  ///< What each of `hands` gains on the other's mix.
    Sum best = 0;

    FictitiousPlayer(const Matchups& matchups, Seat seat)
        : hands(matchups.hands_of(seat)),
          mix{std::vector<std::uint64_t>(matchups.size())},
          gains(hands.size()) {}

    HandId reply() {
        const auto found = ranges::find(gains, best);
        const HandId hand = hands[static_cast<std::size_t>(found - gains.begin())];
        ++mix.weights[index(hand)];
        return hand;
    }

    void add(const auto& gain_at) {
        Sum most = std::numeric_limits<Sum>::lowest();
        for (std::size_t i = 0; i < gains.size(); ++i) {
            gains[i] += gain_at(i);
            most = std::max(most, gains[i]);
        }
        best = most;
    }
};

/// Without sides or numbers one player can play itself in whole numbers, for ten times the steps.
/// The total work is fixed, so a larger game gets a rougher estimate.
Mix estimated_plain_mix(const Matchups& matchups) {
    const std::size_t steps = 200'000'000 / matchups.size();
    FictitiousPlayer<std::int32_t> player(matchups, Seat::first);
    for (std::size_t step = 0; step < steps; ++step) {
        player.add([row = matchups.row(player.reply())](std::size_t i) {
            return -static_cast<std::int32_t>(row[i]);
        });
    }
    player.mix.weakness = static_cast<double>(player.best) / static_cast<double>(steps);
    return player.mix;
}

Mixes estimated_mixes(const Matchups& matchups) {
    const std::size_t steps = 20'000'000 / matchups.size();
    FictitiousPlayer<double> first(matchups, Seat::first);
    FictitiousPlayer<double> second(matchups, Seat::second);
    const auto gain = [&](HandId a, HandId b) {
        return static_cast<double>(advantage(matchups.cell(a, b)).millionths);
    };
    for (std::size_t step = 0; step < steps; ++step) {
        second.add([&, a = first.reply()](std::size_t i) { return -gain(a, second.hands[i]); });
        first.add([&, b = second.reply()](std::size_t i) { return gain(first.hands[i], b); });
    }
    // The game's value lies between what the two best replies gain.
    first.mix.weakness = second.mix.weakness =
        (first.best + second.best) / static_cast<double>(steps) / Points::scale;
    return {first.mix, second.mix};
}

}  // namespace

Mixes uniform_mixes(const Matchups& matchups) {
    Mixes mixes;
    for (const Seat seat : both_seats) {
        for (const HandId hand : matchups.hands()) {
            mixes[index(seat)].weights.push_back(matchups.may_play(seat, hand) ? 1 : 0);
        }
    }
    return mixes;
}

Mixes safe_mixes(const Ruleset& ruleset) {
    static_assert(most_hands_solved_in_play <= most_solved_hands);
    const Matchups& matchups = ruleset.matchups;
    const Payoffs first(matchups, Seat::first);
    Mixes even = uniform_mixes(matchups);
    if (!matchups.seats().has_sides() && is_balanced(matchups)) {
        return even;
    }
    if (std::max(first.own_hands().size(), first.opposed_hands().size()) <=
        most_hands_solved_in_play) {
        const Solution solution = solve_game(ruleset).value();
        return {mix_of(solution.seats[0]), mix_of(solution.seats[1])};
    }
    if (matchups.is_plain()) {
        const Mix mix = estimated_plain_mix(matchups);
        return {mix, mix};
    }
    const bool is_best = assured_gain(first, even[0]) + assured_gain(first.turned(), even[1]) >= 0;
    return is_best ? even : estimated_mixes(matchups);
}

double assured_gain(const Payoffs& payoffs, const Mix& mix) {
    double least = std::numeric_limits<double>::max();
    for (const HandId opposed : payoffs.opposed_hands()) {
        Int128 sum = 0;
        for (const HandId own : payoffs.own_hands()) {
            sum +=
                Int128{advantage(payoffs.cell(own, opposed)).millionths} * mix.weights[index(own)];
        }
        least = std::min(least, static_cast<double>(sum));
    }
    return least / static_cast<double>(std::reduce(mix.weights.begin(), mix.weights.end())) /
           Points::scale;
}

HandId draw_hand(const Mix& mix, std::mt19937_64& random) {
    // The total is at most 2^32, so the remainder's bias is below one part in 2^32.
    std::uint64_t lot = random() % std::reduce(mix.weights.begin(), mix.weights.end());
    std::size_t hand = 0;
    while (lot >= mix.weights[hand]) {
        lot -= mix.weights[hand++];
    }
    return hand_id(hand);
}

}  // namespace janken
