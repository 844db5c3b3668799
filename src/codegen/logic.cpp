#include "codegen/logic.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "codegen/literals.hpp"
#include "janken/text/prose.hpp"

namespace janken::emit {
namespace {

std::string define_level(Writer& out) {
    return out.function("level", "On one level, every two places draw.", out.last("0"));
}

std::string define_ladder(Writer& out) {
    return out.function(
        "ladder", "On a ladder, each place beats all that follow: the smaller wins.",
        out.when(out.equals("$a", "$b"), out.result("0")) + out.either("$a < $b", "1", "-1"));
}

std::string define_cycle(Writer& out, std::size_t size, std::span<const std::uint32_t> steps) {
    const std::string name = fmt::format("cycle of {}", size);
    std::string body = out.let("$ahead", fmt::format("($b - $a + {0}) % {0}", size));
    const auto why = [&](const std::string& beaten) {
        return fmt::format(
            "In a ring of {0} places, each beats {1}, so all that counts is how far b stands ahead "
            "of a. Adding {0} keeps the remainder from being negative.",
            size, beaten);
    };
    if (!is_reach(steps)) {
        std::vector<std::string> results(size, "0");
        for (const std::uint32_t step : steps) {
            results[step] = "1";
            results[size - step] = "-1";
        }
        const std::string array =
            out.array(out.syntax().integer, "by distance",
                      "The result for a, by how many places b stands ahead of it.", results);
        const auto distances = each(steps, [](std::uint32_t step) { return std::to_string(step); });
        return out.function(name + " in steps", why("those at distance " + list_of(distances)),
                            body + out.last(out.element(array, "$ahead")));
    }
    const std::size_t reach = steps.size();
    const std::string beaten = reach == 1 ? "the next" : fmt::format("the next {}", reach);
    const std::string wins =
        reach == 1 ? out.equals("$ahead", "1") : "$ahead <= " + std::to_string(reach);
    body += out.when(out.equals("$ahead", "0"), out.result("0"));
    if (2 * reach + 1 == size) {
        return out.function(name, why(beaten), body + out.either(wins, "1", "-1"));
    }
    body += out.when(wins, out.result("1"));
    body += out.either("$ahead >= " + std::to_string(size - reach), "-1", "0");
    return out.function(fmt::format("{} reach {}", name, reach),
                        why(beaten + " and draws with those out of reach"), body);
}

/// Defines the function that judges two of a tier's parts, given their numbers.
std::string define_shape(Writer& out, const FormulaTier& tier) {
    if (tier.shape == Shape::cycle) {
        return define_cycle(out, tier.parts.size(), tier.steps);
    }
    return tier.shape == Shape::ladder ? define_ladder(out) : define_level(out);
}

/// Neighbouring parts that one function judges.
struct PartRun {
    std::size_t last;
    std::string function;
};

std::string define_tier(Writer& out, const FormulaTier& tier) {
    // A part of one hand needs no function: both remainders are equal, which every function draws.
    std::vector<PartRun> runs;
    for (std::size_t part = 0; part < tier.parts.size(); ++part) {
        if (tier.parts[part].shape != Shape::hand) {
            std::string function = define_tier(out, tier.parts[part]);
            if (!runs.empty() && runs.back().function == function) {
                runs.pop_back();
            }
            runs.push_back({part, std::move(function)});
        }
    }
    std::string between = define_shape(out, tier);
    if (runs.empty()) {
        return between;
    }
    std::string within;
    for (const PartRun& run : runs) {
        const std::string divisor = std::to_string(tier.divisor);
        const std::string call =
            out.result(out.call(run.function, "$a % " + divisor, "$b % " + divisor));
        within += &run == &runs.back() ? call : out.when("$p <= " + std::to_string(run.last), call);
    }
    return out.function(
        fmt::format("tiers of {}", tier.divisor),
        fmt::format(
            "Each tier has {0} numbers to itself, so dividing by {0} finds a hand's tier. Two "
            "tiers meet as wholes; inside one tier, the remainders decide.",
            tier.divisor),
        out.let("$p", out.quotient("$a", tier.divisor)) +
            out.let("$q", out.quotient("$b", tier.divisor)) +
            out.when(out.equals("$p", "$q"), within) + out.last(out.call(between, "$p", "$q")));
}

std::string define_plain_table(Writer& out, const Game& game) {
    const Matchups& table = game.ruleset.matchups;
    std::vector<std::string> rows(table.size());
    for (const HandId hand : table.hands()) {
        for (const Outcome outcome : table.row(hand)) {
            rows[index(hand)] += static_cast<char>('=' + static_cast<int>(outcome));
        }
    }
    const std::string array = out.array(
        out.syntax().text, "rows",
        fmt::format(
            "How each hand fares against each, in the same order: > wins, = draws{}, < loses.",
            table.seats().has_sides() ? " or never meets" : ""),
        each(rows, double_quoted), game.names);
    return out.function("look up", "The characters <, = and > have the codes 60, 61 and 62.",
                        out.last(out.byte(out.element(array, "$a"), "$b") + " - 61"));
}

/// Packs three results into each character. A result is never 3, so no character needs escaping:
/// the largest is Z, and none is a ? or a backslash.
std::string packed_row(std::span<const Outcome> outcomes) {
    std::string row((outcomes.size() + 2) / 3, '0');
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
        row[i / 3] =
            static_cast<char>(row[i / 3] + ((static_cast<int>(outcomes[i]) + 1) << i % 3 * 2));
    }
    return '"' + row + '"';
}

std::string define_packed_table(Writer& out, const Game& game) {
    const Matchups& table = game.ruleset.matchups;
    const bool is_half = table.symmetric() != nullptr;
    std::vector<std::string> rows;
    for (const HandId hand : table.hands()) {
        rows.push_back(packed_row(table.row(hand).first(is_half ? index(hand) : table.size())));
    }
    const std::string array = out.array(
        out.syntax().text, "rows",
        fmt::format("How each hand fares against {}. A character, less 48, holds three results of "
                    "two bits each, the first in the lowest: 0 loses, 1 draws, 2 wins.",
                    is_half ? "those before it" : "each"),
        rows, game.names);
    const std::string bits = out.function(
        "bits",
        is_half ? "The two bits of a against an earlier b." : "The two bits of a against b.",
        out.let("$three", out.byte(out.element(array, "$a"), out.quotient("$b", 3)) + " - 48") +
            out.last(out.two_bits("$three", "$b % 3")));
    const std::string as_kept = out.call(bits, "$a", "$b") + " - 1";
    if (!is_half) {
        return out.function("look up", "The result for a.", out.last(as_kept));
    }
    return out.function("look up", "Only half the table is kept, since the other half mirrors it.",
                        out.when(out.equals("$a", "$b"), out.result("0")) +
                            out.either("$a > $b", as_kept, "1 - " + out.call(bits, "$b", "$a")));
}

}  // namespace

std::string Logic::number_at(const Writer& out, std::string_view position,
                             std::string_view scope) const {
    return numbers.empty() ? std::string(position)
                           : out.element(std::string(scope) + numbers, position);
}

std::string Logic::result(const Writer& out) const {
    return out.call(entry, number_at(out, "$a"), number_at(out, "$b"));
}

Logic define_logic(Writer& out, const Game& game) {
    if (game.formula == nullptr) {
        return {.entry = game.names.size() <= largest_plain_table ? define_plain_table(out, game)
                                                                  : define_packed_table(out, game)};
    }
    const std::vector<std::uint64_t>& numbers = game.formula->codes;
    const bool are_positions =
        std::is_sorted(numbers.begin(), numbers.end()) && numbers.back() + 1 == numbers.size();
    Logic logic;
    if (!are_positions) {
        logic.numbers = out.array(
            out.syntax().integer, "numbers", "The number that stands for each hand in the formula.",
            each(numbers, [](std::uint64_t number) { return std::to_string(number); }), game.names);
    }
    logic.entry = define_tier(out, game.formula->top);
    return logic;
}

}  // namespace janken::emit
