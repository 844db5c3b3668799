#include "render/text/judge_text.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "io/json.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"

namespace janken {
namespace {

/// Ascending numbers, with their runs shortened: "0, 2 or 5 to 9".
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

/// How `number` gives the place of its part, or that place plus a constant, which cancels.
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

/// For two numbers that no tier inside this one holds both of.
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

/// A sentence a tier, from the inside out, about the numbers a and b. The first that fits decides.
std::vector<std::string> formula_lines(const Formula& formula, std::string_view noun) {
    std::vector<std::string> lines;
    add_inner_lines(formula.top, 0, noun, lines);
    lines.push_back((lines.empty() ? "" : "otherwise, ") + tier_sentence(formula.top, 0, noun));
    return lines;
}

/// "a cycle of 3 parts, each beating the next".
std::string tier_heading(const Structure& tier) {
    const bool is_flat = tier.parts.size() == tier.hands.size();
    const std::string parts = count_of(tier.parts.size(), is_flat ? "hand" : "part");
    if (tier.shape == Shape::level) {
        return parts + " that draw with each other";
    }
    if (tier.shape == Shape::ladder) {
        return fmt::format("a ladder of {}, each beating all that follow", parts);
    }
    std::string victims = "the next";
    if (!is_reach(tier.steps)) {
        victims = fmt::format("those {} places on", number_runs(tier.steps, "and"));
    } else if (tier.steps.size() > 1) {
        victims += " " + with_commas(tier.steps.size());
    }
    return fmt::format("a cycle of {}, each beating {}", parts, victims);
}

void add_outline(const Structure& tier, const Hands& hands, const Formula& formula,
                 const std::string& indent, std::string& text) {
    if (tier.shape == Shape::hand) {
        const HandId hand = tier.hands.front();
        text += fmt::format("{}{} = {}\n", indent, printable(hands[hand].name),
                            formula.codes[index(hand)]);
        return;
    }
    text += fmt::format("{}{}:\n", indent, tier_heading(tier));
    for (const Structure& part : tier.parts) {
        add_outline(part, hands, formula, indent + "  ", text);
    }
}

/// In a game with codes, a reader would take the numbers for those.
std::string codes_remark(const Hands& hands, const Formula& formula) {
    if (hands.by_code.empty()) {
        return "";
    }
    for (const HandId id : HandRange{hands.size()}) {
        const Hand& hand = hands[id];
        const std::uint64_t number = formula.codes[index(id)];
        if (hand.code && !std::cmp_equal(*hand.code, number)) {
            return wrap(fmt::format("These numbers are not the file's codes, so do not feed the "
                                    "formula those: {} has the code {}, but is {} here.",
                                    printable(hand.name), *hand.code, number),
                        96) +
                   "\n";
        }
    }
    return "These numbers are not the file's codes, although here they happen to agree.\n";
}

std::string formula_body(const Ruleset& ruleset, const Judge& compiled, Palette palette) {
    std::string text = "Each hand gets a number from its place in the game:\n";
    add_outline(compiled.structure, ruleset.hands, *compiled.formula, "  ", text);
    text += codes_remark(ruleset.hands, *compiled.formula);

    const std::vector<std::string> lines = formula_lines(*compiled.formula, "number");
    const std::string all = join(lines, "");
    text += "\nWith a for the first player's number and b for the second's";
    text += lines.size() > 1 ? ", use the first line that fits:\n" : ":\n";
    for (const std::string& line : lines) {
        text += fmt::format("  {}\n", palette(Ink::cyan, line));
    }
    if (all.find('%') != std::string::npos) {
        text += all.find('/') == std::string::npos
                    ? "Here % is the remainder.\n"
                    : "Here % is the remainder, and / divides and rounds down.\n";
    }
    return text;
}

/// Why the judge is a table.
std::string table_reason(const Ruleset& ruleset, const Structure& structure) {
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

std::string table_body(const Ruleset& ruleset, const Judge& compiled) {
    std::string reason = table_reason(ruleset, compiled.structure);
    reason.front() = 'T';
    const std::size_t size = ruleset.hands.size();
    return wrap(reason + ".", 96) + "\n\n" +
           fmt::format(
               "The table has a row for the first player's hand and a column for the second's:\n"
               "{} by {}{}. `janken show` prints it.\n",
               with_commas(ruleset.matchups.hands_of(Seat::first).size()),
               with_commas(ruleset.matchups.hands_of(Seat::second).size()),
               ruleset.sides.empty() ? ", in " + count_of(size * size, "byte") : "");
}

/// What a game has beside its results.
std::string remarks(const Ruleset& ruleset, const Judge& compiled) {
    std::string text;
    if (!ruleset.sides.empty()) {
        text += fmt::format("The first player is {}, and the second {}.\n",
                            backquoted(ruleset.sides[0].name), backquoted(ruleset.sides[1].name));
    }
    if (ruleset.matchups.has_numbers()) {
        text += compiled.formula
                    ? "The formula says only who wins. `janken show` prints the points.\n"
                    : "The points are in a table beside it.\n";
    }
    return text;
}

}  // namespace

std::string render_judge(const Ruleset& ruleset, const Judge& compiled, Palette palette) {
    return fmt::format(
        "{}: {}, judged by a {}\n\n{}{}\nVerified against the rules on all {}.\n",
        palette(Ink::bold, printable(title_of(ruleset))), count_of(ruleset.hands.size(), "hand"),
        compiled.formula ? "formula" : "table",
        compiled.formula ? formula_body(ruleset, compiled, palette) : table_body(ruleset, compiled),
        remarks(ruleset, compiled), count_of(compiled.pairs_verified, "ordered pair"));
}

std::string judge_json(const Ruleset& ruleset, const Judge& compiled) {
    Json json = {{"engine", compiled.formula ? "formula" : "table"},
                 {"codes", nullptr},
                 {"formula", nullptr},
                 {"pairs_verified", compiled.pairs_verified}};
    if (compiled.formula) {
        for (const HandId hand : compiled.structure.hands) {
            json["codes"][ruleset.hands[hand].name] = compiled.formula->codes[index(hand)];
        }
        // The sentences call the numbers by the name of their key.
        json["formula"] = join(formula_lines(*compiled.formula, "code"), "\n");
    } else {
        json["reason"] = table_reason(ruleset, compiled.structure);
    }
    return json_line(json);
}

}  // namespace janken
