// The chance that a throw is a draw. Only the set of different hands thrown matters, and all sets
// of one size are equally likely.
#include <algorithm>
#include <random>
#include <vector>

#include "janken/judge/throw.hpp"
#include "tools/solve/game_report.hpp"

namespace janken {
namespace {

/// The budget for an exact answer, in units of `judging_work`. It takes about a second.
constexpr double most_judging_work = 6e7;

double judging_work(std::size_t hands) {
    return static_cast<double>(100 + hands * hands);
}

double chance_for_two(const Matchups& matchups) {
    std::size_t draws = 0;
    for (const HandId a : matchups.hands_of(Seat::first)) {
        for (const HandId b : matchups.hands_of(Seat::second)) {
            draws += matchups.result(a, b) == Outcome::draw ? 1U : 0U;
        }
    }
    return static_cast<double>(draws) / static_cast<double>(matchups.hands_of(Seat::first).size() *
                                                            matchups.hands_of(Seat::second).size());
}

bool can_try_every_set(std::size_t hands, std::size_t players) {
    double sets = 1;
    double work = 0;
    for (std::size_t k = 1; k <= std::min(hands, players) && work <= most_judging_work; ++k) {
        sets = sets * static_cast<double>(hands - k + 1) / static_cast<double>(k);
        work += sets * judging_work(k);
    }
    return work <= most_judging_work;
}

/// By k: the chance that the players throw just the hands of one given set of k.
std::vector<long double> chances_by_size(std::size_t hands, std::size_t players) {
    std::vector<long double> chances(std::min(hands, players) + 1);
    chances[0] = 1;
    for (std::size_t player = 0; player < players; ++player) {
        // This player throws one of the k. Those before threw all k, or all but that one.
        for (std::size_t k = chances.size() - 1; k > 0; --k) {
            chances[k] = (chances[k] + chances[k - 1]) * k / hands;
        }
        chances[0] = 0;
    }
    return chances;
}

/// Extends `set` with later hands in every way, and counts in `draws`, by size, the sets that draw.
void count_drawn_sets(const Judge& judge, std::vector<HandId>& set,
                      std::vector<std::size_t>& draws) {
    for (std::size_t next = set.empty() ? 0 : index(set.back()) + 1;
         next < judge.table.size() && set.size() + 1 < draws.size(); ++next) {
        set.push_back(hand_id(next));
        draws[set.size()] += set.size() == 1 || winners_of(judge, set).empty() ? 1U : 0U;
        count_drawn_sets(judge, set, draws);
        set.pop_back();
    }
}

double exact_chance(const Judge& judge, std::size_t players) {
    const std::vector<long double> chances = chances_by_size(judge.table.size(), players);
    std::vector<std::size_t> draws(chances.size());
    std::vector<HandId> set;
    count_drawn_sets(judge, set, draws);
    long double chance = 0;
    for (std::size_t k = 0; k < draws.size(); ++k) {
        chance += chances[k] * draws[k];
    }
    return std::min(static_cast<double>(chance), 1.0);
}

DrawChance estimated_chance(const Judge& judge, std::size_t players, const Progress& progress) {
    const std::size_t hands = judge.table.size();
    const double work = judging_work(std::min(hands, players)) + 10 * static_cast<double>(players);
    const auto samples =
        1000 * static_cast<std::size_t>(std::clamp(most_judging_work / work / 1000, 1.0, 200.0));
    std::mt19937_64 random(1);
    std::vector<HandId> thrown(players);
    std::size_t draws = 0;
    for (std::size_t sample = 0; sample < samples; ++sample) {
        progress("judging random throws", sample);
        std::generate(thrown.begin(), thrown.end(),
                      [&] { return hand_id(static_cast<std::size_t>(random() % hands)); });
        draws += winners_of(judge, thrown).empty() ? 1U : 0U;
    }
    return {players, static_cast<double>(draws) / static_cast<double>(samples), samples};
}

}  // namespace

DrawChance draw_chance(const Ruleset& ruleset, std::size_t players, const Progress& progress) {
    if (players == 2) {
        return {players, chance_for_two(ruleset.matchups)};
    }
    const Judge judge = compile_judge(ruleset, Engine::table);
    if (can_try_every_set(ruleset.hands.size(), players)) {
        return {players, exact_chance(judge, players)};
    }
    return estimated_chance(judge, players, progress);
}

}  // namespace janken
