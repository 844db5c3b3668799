#include "tools/render/text/outline.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"

namespace janken {
namespace {

std::string outline_part(const Structure& part, const Hands& hands) {
    if (part.shape == Shape::hand) {
        return printable(hands[part.hands.front()].name);
    }
    if (part.hands.size() > 4) {
        return fmt::format("({} and {} more)", printable(hands[part.hands.front()].name),
                           with_commas(part.hands.size() - 1));
    }
    return fmt::format("({})", printable(join(names_of(hands, part.hands), ", ")));
}

std::vector<std::string> outline_parts(const Structure& top, const Hands& hands) {
    constexpr std::size_t most = 9;
    std::vector<std::string> parts;
    for (std::size_t i = 0; i < top.parts.size(); ++i) {
        if (top.parts.size() <= most || i < most / 2 || i + 1 == top.parts.size()) {
            parts.push_back(outline_part(top.parts[i], hands));
        } else if (i == most / 2) {
            parts.emplace_back("...");
        }
    }
    return parts;
}

std::string outline_shape(const Structure& top, const Hands& hands) {
    const std::vector<std::string> parts = outline_parts(top, hands);
    if (top.shape == Shape::ladder) {
        return "the ladder " + join(parts, " > ");
    }
    if (top.shape == Shape::level) {
        return "draws between " + list_of(parts);
    }
    if (top.shape != Shape::cycle) {
        return "no single cycle or ladder of " + list_hands(hands, top.hands, 6);
    }
    if (!is_reach(top.steps)) {
        return fmt::format("the cycle {}, each beating those {} places on", join(parts, ", "),
                           shorten(fmt::format("{}", fmt::join(top.steps, ", ")), 40));
    }
    return fmt::format(
        "the cycle {} > {}{}", join(parts, " > "), parts.front(),
        top.steps.size() > 1 ? ", each beating the next " + with_commas(top.steps.size()) : "");
}

}  // namespace

std::string outline_of(const Ruleset& ruleset, const Judge& compiled) {
    const std::size_t drawn = ruleset.otherwise_count;
    return fmt::format(
        "{}; {}; {}judged by a {}", count_of(ruleset.hands.size(), "hand"),
        outline_shape(compiled.structure, ruleset.hands),
        drawn == 0 ? "" : count_of(drawn, "pair draws", "pairs draw") + " by `otherwise`; ",
        compiled.formula ? "formula" : "table");
}

}  // namespace janken
