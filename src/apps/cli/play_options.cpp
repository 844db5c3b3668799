#include "apps/cli/play_options.hpp"

#include <random>

#include "apps/cli/common.hpp"

namespace janken {

Operand played_operand() {
    Operand operand = ruleset_operand();
    operand.help = "A built-in's name, a file, or - for standard input; by default classic";
    operand.fewest = 0;
    return operand;
}

std::string played_ruleset(const Arguments& arguments) {
    return arguments.operands.empty() ? "classic" : arguments.operands.front();
}

Flag opponent_option() {
    return {.name = "--opponent",
            .value = "KIND",
            .help = "Uniform, the default; unexploitable; learning your habits; or the strongest",
            .choices = {strategy_names.begin(), strategy_names.end()}};
}

Strategy chosen_strategy(const Arguments& arguments) {
    return find_strategy(arguments.value("--opponent").value_or("")).value_or(Strategy::random);
}

Flag side_option() {
    return {.name = "--side",
            .value = "NAME",
            .help = "Yours, in a game with sides; by default the first"};
}

Flag seed_option() {
    return {.name = "--seed", .value = "N", .help = "Make the computer's luck the same each time"};
}

std::uint64_t chosen_seed(const Arguments& arguments) {
    if (const auto seed = arguments.number("--seed")) {
        return *seed;
    }
    std::random_device device;
    return std::uint64_t{device()} << 32U | device();
}

}  // namespace janken
