// What the adaptive opponent nets in a game of 1,000 rounds, and how long the game takes.
#include <algorithm>
#include <numeric>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>

#include "../play/players.hpp"
#include "janken/load/load.hpp"

namespace janken::test {
namespace {

/// An iteration is one game, with the seeds 0, 1, 2 and so on.
void adaptive_opponent(benchmark::State& state) {
    const std::string game(benchmark_games.at(static_cast<std::size_t>(state.range(0))));
    const std::string player(player_names.at(static_cast<std::size_t>(state.range(1))));
    const Relation relation = relation_of(load_ruleset(game).ruleset.value());
    std::vector<int> nets;
    while (state.KeepRunning()) {
        const std::uint64_t seed = nets.size();
        nets.push_back(computer_net(Computer(relation, Strategy::adaptive, seed),
                                    player_named(player, relation, seed)));
    }
    state.SetLabel(game + " against " + player);
    state.counters["worst"] = *std::min_element(nets.begin(), nets.end());
    state.counters["best"] = *std::max_element(nets.begin(), nets.end());
    state.counters["mean"] = benchmark::Counter(std::reduce(nets.begin(), nets.end()),
                                                benchmark::Counter::kAvgIterations);
}

BENCHMARK(adaptive_opponent)
    ->ArgsProduct({benchmark::CreateDenseRange(0, std::ssize(benchmark_games) - 1, 1),
                   benchmark::CreateDenseRange(0, std::ssize(player_names) - 1, 1)})
    ->Iterations(30)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace janken::test

BENCHMARK_MAIN();
