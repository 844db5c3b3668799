// Plays the opponents against the players of tests/play/players.hpp, for opponent_section.py.
//
//     opponent_bench tuning|held-out|exploiters RULESET OPPONENT GAMES
//
// Prints a line for each player: its name, and the computer's net in each game, between tabs.
#include <exception>
#include <iostream>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "../play/players.hpp"
#include "janken/load/load.hpp"

namespace janken::test {
namespace {

std::vector<NamedPlayer> players_of(std::string_view group, Strategy strategy) {
    if (group == "exploiters") {
        return {{"baiting with one hand", exploiting(strategy, favouring(0))},
                {"baiting with a rotation", exploiting(strategy, rotating)},
                {"baiting at random", exploiting(strategy, noisy(100, rotating))}};
    }
    return group == "tuning" ? tuning_players() : held_out_players();
}

void print_nets(const std::vector<std::string>& words) {
    const Ruleset ruleset = load_ruleset(words.at(1)).ruleset.value();
    const Strategy strategy = find_strategy(words.at(2)).value();
    for (const auto& [name, player] : players_of(words.at(0), strategy)) {
        fmt::print("{}", name);
        for (std::uint64_t seed = 0; seed < std::stoull(words.at(3)); ++seed) {
            fmt::print("\t{}", computer_net(ruleset, strategy, player, seed));
        }
        fmt::print("\n");
    }
}

}  // namespace
}  // namespace janken::test

int main(int argc, char** argv) {
    try {
        janken::test::print_nets({argv + 1, argv + argc});
    } catch (const std::exception& failure) {
        std::cerr << "usage: opponent_bench GROUP RULESET OPPONENT GAMES (" << failure.what()
                  << ")\n";
        return 2;
    }
}
