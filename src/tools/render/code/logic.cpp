#include "tools/render/code/logic.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "janken/text/prose.hpp"
#include "tools/render/code/literals.hpp"
#include "tools/render/code/writer.hpp"

namespace janken::emit {
namespace {

/// Up to here a table is written for people to read, a character to a cell.
constexpr std::size_t largest_plain_table = 64;

std::string define_level(Writer& out) {
    return out.function("level", "On one level, every two places draw.",
                        std::string(out.unused()) + out.result("0"));
}

std::string define_ladder(Writer& out) {
    return out.function("ladder",
                        "On a ladder, each place beats all that follow: the smaller wins.",
                        out.when(out.equals("$a", "$b"), out.result("0")) +
                            out.result(out.choice("$a < $b", "1", "-1")));
}

std::string define_cycle(Writer& out, std::size_t size, std::span<const std::uint32_t> steps) {
    const std::string name = fmt::format("cycle of {}", size);
    std::string body = out.let("$ahead", fmt::format("($b - $a + {0}) % {0}", out.number(size)));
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
            out.array("int", "by distance",
                      "The result for a, by how many places b stands ahead of it.", results);
        const auto distances = each(steps, [](std::uint32_t step) { return std::to_string(step); });
        return out.function(name + " in steps", why("those at distance " + list_of(distances)),
                            body + out.result(out.element(array, "$ahead")));
    }
    const std::size_t reach = steps.size();
    const std::string beaten = reach == 1 ? "the next" : fmt::format("the next {}", reach);
    const std::string wins =
        reach == 1 ? out.equals("$ahead", out.number(1)) : "$ahead <= " + out.number(reach);
    body += out.when(out.equals("$ahead", out.number(0)), out.result("0"));
    if (2 * reach + 1 == size) {
        return out.function(name, why(beaten), body + out.result(out.choice(wins, "1", "-1")));
    }
    body += out.when(wins, out.result("1"));
    body += out.result(out.choice("$ahead >= " + out.number(size - reach), "-1", "0"));
    return out.function(fmt::format("{} reach {}", name, reach),
                        why(beaten + " and draws with those out of reach"), body);
}

/// The function that judges two of a tier's parts, given their numbers.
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
    // A part that is one hand needs no function: its remainders are equal, and any draws those.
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
        const std::string call = out.result(
            fmt::format("{0}($a % {1}, $b % {1})", run.function, out.number(tier.divisor)));
        within += &run == &runs.back() ? call : out.when("$p <= " + out.number(run.last), call);
    }
    return out.function(
        fmt::format("tiers of {}", tier.divisor),
        fmt::format(
            "Each tier has {0} codes to itself, so dividing by {0} finds a hand's tier. Two "
            "tiers meet as wholes; inside one tier, the remainders decide.",
            tier.divisor),
        out.let("$p", out.quotient("$a", tier.divisor)) +
            out.let("$q", out.quotient("$b", tier.divisor)) +
            out.when(out.equals("$p", "$q"), within) + out.result(between + "($p, $q)"));
}

std::string define_plain_table(Writer& out, const Game& game) {
    const Relation& table = *game.compiled.table.symmetric();
    std::vector<std::string> rows(table.size());
    for (const HandId hand : table.hands()) {
        for (const Outcome outcome : table.row(hand)) {
            rows[index(hand)] += static_cast<char>('=' + static_cast<int>(outcome));
        }
    }
    const std::string array =
        out.array("", "rows",
                  "How each hand fares against each, in the same order: > wins, = draws, < loses.",
                  each(rows, c_literal), game.names);
    return out.function("look up", "The characters <, = and > have the codes 60, 61 and 62.",
                        out.result(out.byte(out.element(array, "$a"), "$b") + " - 61"));
}

/// A result is 0 to 2, never 3, so a character is at most Z, and is never a ? or a backslash.
std::string packed_row(std::span<const Outcome> outcomes) {
    std::string row((outcomes.size() + 2) / 3, '0');
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
        row[i / 3] =
            static_cast<char>(row[i / 3] + ((static_cast<int>(outcomes[i]) + 1) << i % 3 * 2));
    }
    return row;
}

std::string define_packed_table(Writer& out, const Game& game) {
    const Relation& table = *game.compiled.table.symmetric();
    std::vector<std::string> rows;
    for (const HandId hand : table.hands()) {
        rows.push_back(packed_row(table.row(hand).first(index(hand))));
    }
    const std::string array = out.array(
        "", "rows",
        "How each hand fares against those before it. A character, less 48, holds three results of "
        "two bits each, the first in the lowest: 0 loses, 1 draws, 2 wins.",
        each(rows, c_literal), game.names);
    const std::string bits = out.function(
        "bits", "The two bits of a against an earlier b.",
        out.let("$three", out.byte(out.element(array, "$a"), out.quotient("$b", 3)) + " - 48") +
            out.result("($three >> ($b % 3 * 2)) & 3"));
    return out.function(
        "look up", "Only half the table is kept, since the other half mirrors it.",
        out.when(out.equals("$a", "$b"), out.result("0")) +
            out.result(out.choice("$a > $b", bits + "($a, $b) - 1", "1 - " + bits + "($b, $a)")));
}

std::string define_entry(Writer& out, const Game& game) {
    if (game.compiled.formula) {
        return define_tier(out, game.compiled.formula->top);
    }
    return game.names.size() <= largest_plain_table ? define_plain_table(out, game)
                                                    : define_packed_table(out, game);
}

}  // namespace

std::string Logic::number_at(std::string_view position, std::string_view scope) const {
    return numbers.empty() ? std::string(position)
                           : fmt::format("{}{}[{}]", scope, numbers, position);
}

Logic logic_of(const Game& game, const Syntax& syntax) {
    Writer out(syntax);
    std::string numbers;
    const bool are_positions = std::is_sorted(game.numbers.begin(), game.numbers.end()) &&
                               game.numbers.back() + 1 == game.numbers.size();
    if (syntax.has_enumeration && !are_positions) {
        numbers = out.array(
            syntax.type, "codes", "The number that stands for each hand in the formula.",
            each(game.numbers, [&](std::uint64_t n) { return out.number(n); }), game.names);
    }
    const std::string entry = define_entry(out, game);
    return {.definitions = out.definitions(), .entry = entry, .numbers = numbers};
}

}  // namespace janken::emit
