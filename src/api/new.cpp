#include "api/new.hpp"

#include <fmt/format.h>

#include "janken/check/classic.hpp"
#include "janken/diag/failure.hpp"
#include "janken/load/load.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"

namespace janken {
namespace {

/// The fairest game that these hands can have.
std::string starter_rules(const std::vector<std::string>& hands) {
    const std::size_t size = hands.size();
    if (size == 2) {
        return fmt::format(
            "  # Each beats all that follow. A fair game needs a third hand, and a `cycle`.\n"
            "  - ladder: {}\n",
            yaml_list(hands));
    }
    std::string rules =
        fmt::format("  # Each beats the next, and the last beats the first.\n  - cycle: {}\n",
                    yaml_list(hands));
    if (size > 4) {
        rules += fmt::format("    reach: half  # Not just the next one, but the next {}.\n",
                             (size - 1) / 2);
    }
    if (size % 2 == 0) {
        rules +=
            "\n# With an even number of hands, a fair game needs opposites to draw.\notherwise: "
            "draw\n";
    }
    return rules;
}

/// An expectation that the first exception would break starts as a comment.
std::string starter_ruleset(const std::vector<std::string>& hands) {
    return fmt::format(R"(# After each change, run `janken check` on this file.
version: 1
name: My game

# To give hands other spellings, make this a map with a line for each:
#   rock: {{code: 0, aliases: [r], labels: {{ja: グー}}}}
hands: {}

# Rules are `cycle`, `ladder`, `beats` and `draws`. Together they must decide every pair.
rules:
{}
# Exceptions to the rules go here.
# overrides:
#   - beats: {{{}: {}}}

# What must stay true of the game. A change that breaks it is then an error.
{}
)",
                       yaml_list(hands), starter_rules(hands), yaml_scalar(hands[1]),
                       yaml_scalar(hands[0]),
                       hands.size() == 2 ? "expect: [acyclic]" : "# expect: [balanced, cyclic]");
}

/// Puts rock, scissors and paper a third of the ring apart, so that each one reaches the next.
/// With lizard and Spock, in that order, this gives the well-known game.
std::vector<std::string> in_classic_order(const std::vector<std::string>& hands,
                                          const std::array<HandId, 3>& classic) {
    std::vector<std::string> ring;
    for (const HandId hand : HandRange{hands.size()}) {
        if (!ranges::contains(classic, hand)) {
            ring.push_back(hands[index(hand)]);
        }
    }
    const auto [rock, paper, scissors] = classic;
    const auto size = std::ssize(hands);
    ring.insert(ring.begin(), hands[index(rock)]);
    ring.insert(ring.begin() + size / 3, hands[index(scissors)]);
    ring.insert(ring.begin() + 2 * size / 3, hands[index(paper)]);
    return ring;
}

}  // namespace

Starter new_ruleset(std::vector<std::string> hands) {
    for (const std::string& hand : hands) {
        if (find_invalid_utf8(hand) != std::string::npos) {
            throw Failure(Blame::input, backquoted(hand) + " is not UTF-8 text");
        }
    }
    const Loaded loaded = load_bytes(starter_ruleset(hands), "new.yaml");
    if (!loaded.ruleset) {
        throw Failure(Blame::input,
                      "these hands make no ruleset: " + loaded.diagnostics.front().message);
    }
    Starter starter;
    if (const auto classic = classic_hands(loaded.ruleset->hands)) {
        const auto [rock, paper, scissors] = *classic;
        const Relation& relation = relation_of(*loaded.ruleset);
        if (relation.beats(rock, paper) || relation.beats(paper, scissors) ||
            relation.beats(scissors, rock)) {
            hands = in_classic_order(hands, *classic);
            starter.notes.emplace_back(
                "each hand beats the next, so the order is changed to let "
                "rock beat scissors, and scissors paper");
        }
        if (hands.size() == 4) {
            starter.notes.push_back(
                compose("in a fair game of four, opposites draw, and so do two of the classic "
                        "hands; `janken show well {}` keeps all three wins",
                        {Option{"format", "yaml"}}));
        }
    }
    starter.yaml = starter_ruleset(hands);
    return starter;
}

}  // namespace janken
