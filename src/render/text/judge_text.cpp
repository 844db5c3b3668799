#include "render/text/judge_text.hpp"

#include <utility>
#include <vector>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "render/view/judge_words.hpp"

namespace janken {
namespace {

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

/// Warns that the formula's numbers are not the `code` values of the file, if it has any.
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

std::string table_body(const Ruleset& ruleset, const Judge& compiled) {
    std::string reason = why_a_table(ruleset, compiled.structure);
    reason.front() = 'T';
    const std::size_t size = ruleset.hands.size();
    return wrap(reason + ".", 96) + "\n\n" +
           fmt::format(
               "The table has a row for the first player's hand and a column for the second's:\n"
               "{} by {}{}. `janken show` prints it.\n",
               with_commas(ruleset.matchups.hands_of(Seat::first).size()),
               with_commas(ruleset.matchups.hands_of(Seat::second).size()),
               ruleset.seats().has_sides() ? "" : ", in " + count_of(size * size, "byte"));
}

/// Says who is on which side, and where the points are, in a game that has them.
std::string remarks(const Ruleset& ruleset, const Judge& compiled) {
    std::string text;
    if (const Seats& seats = ruleset.seats(); seats.has_sides()) {
        text +=
            fmt::format("The first player is {}, and the second {}.\n",
                        backquoted(seats.name(Seat::first)), backquoted(seats.name(Seat::second)));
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

}  // namespace janken
