#include "render/view/judge_words.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "janken/text/prose.hpp"

namespace janken {
namespace {

/// An expression for the index of the part that holds `number`. It may be off by a constant, which
/// cancels when one player's term is subtracted from the other's.
std::string part_term(char number, std::uint64_t lowest, std::uint64_t divisor) {
    if (divisor == 1) {
        return {number};
    }
    return lowest % divisor == 0 ? fmt::format("{} / {}", number, divisor)
                                 : fmt::format("({} - {}) / {}", number, lowest, divisor);
}

std::string cycle_sentence(const FormulaTier& tier, std::uint64_t lowest) {
    const auto size = static_cast<std::uint32_t>(tier.parts.size());
    std::vector<std::uint32_t> wins;
    std::vector<std::uint32_t> draws;
    for (std::uint32_t remainder = 0; remainder < size; ++remainder) {
        if (std::binary_search(tier.steps.begin(), tier.steps.end(), size - remainder)) {
            wins.push_back(remainder);
        } else if (!std::binary_search(tier.steps.begin(), tier.steps.end(), remainder)) {
            draws.push_back(remainder);
        }
    }
    return fmt::format("take ({} - {} + {}) % {}: a draws on {}; loses on {}; wins on {}",
                       part_term('a', lowest, tier.divisor), part_term('b', lowest, tier.divisor),
                       size, size, number_runs(draws, "or"), number_runs(tier.steps, "or"),
                       number_runs(wins, "or"));
}

/// How a tier judges two numbers that lie in different parts of it.
std::string tier_sentence(const FormulaTier& tier, std::uint64_t lowest, std::string_view noun) {
    if (tier.shape == Shape::cycle) {
        return cycle_sentence(tier, lowest);
    }
    return tier.shape == Shape::ladder
               ? fmt::format("the smaller {0} wins, and equal {0}s draw", noun)
               : "it is a draw";
}

/// Adds the lines of the tiers inside this one, and gives this one's highest number.
std::uint64_t add_inner_lines(const FormulaTier& tier, std::uint64_t lowest, std::string_view noun,
                              std::vector<std::string>& lines) {
    std::uint64_t highest = lowest;
    for (const FormulaTier& part : tier.parts) {
        highest = add_inner_lines(part, lowest, noun, lines);
        if (part.shape != Shape::hand) {
            lines.push_back(fmt::format("if both are {} to {}, {}", lowest, highest,
                                        tier_sentence(part, lowest, noun)));
        }
        lowest += tier.divisor;
    }
    return highest;
}

}  // namespace

std::string number_runs(std::span<const std::uint32_t> numbers, std::string_view conjunction) {
    std::vector<std::string> runs;
    for (std::size_t begin = 0, end = 1; begin < numbers.size(); begin = end++) {
        while (end < numbers.size() && numbers[end] == numbers[end - 1] + 1) {
            ++end;
        }
        if (end - begin < 3) {
            end = begin + 1;
            runs.push_back(std::to_string(numbers[begin]));
        } else {
            runs.push_back(fmt::format("{} to {}", numbers[begin], numbers[end - 1]));
        }
    }
    return list_of(runs, conjunction, runs.size());
}

std::vector<std::string> formula_lines(const Formula& formula, std::string_view noun) {
    std::vector<std::string> lines;
    add_inner_lines(formula.top, 0, noun, lines);
    lines.push_back((lines.empty() ? "" : "otherwise, ") + tier_sentence(formula.top, 0, noun));
    return lines;
}

std::string why_a_table(const Ruleset& ruleset, const Structure& structure) {
    if (make_formula(structure)) {
        return "the game has a formula, but the table was asked for";
    }
    std::string reason = "the game has no formula: " + why_no_formula(structure);
    const Structure* const irregular = find_irregular(structure);
    if (irregular != &structure && depth_of(structure) <= deepest_formula) {
        reason += fmt::format(" ({})", list_hands(ruleset.hands, irregular->hands));
    }
    return reason;
}

}  // namespace janken
