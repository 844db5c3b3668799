#include "render/text/outline.hpp"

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
    std::vector<std::string> facts{"every pair is decided, with no contradiction",
                                   count_of(ruleset.hands.size(), "hand")};
    if (compiled.structure.shape != Shape::irregular) {
        facts.push_back(outline_shape(compiled.structure, ruleset.hands));
    }
    if (ruleset.seats().has_sides()) {
        const auto side = [&](Seat seat) {
            return fmt::format("{} ({})", printable(ruleset.seats().name(seat)),
                               count_of(ruleset.matchups.hands_of(seat).size(), "hand"));
        };
        facts.push_back(fmt::format("{} against {}", side(Seat::first), side(Seat::second)));
    }
    if (ruleset.scoring != Scoring::plain) {
        facts.emplace_back(ruleset.scoring == Scoring::chart ? "a chart" : "with points");
    }
    if (drawn > 0) {
        facts.push_back(count_of(drawn, "pair draws", "pairs draw") + " by `otherwise`");
    }
    return join(facts, "; ");
}

std::vector<std::string> builtin_row(const std::string& name, const Ruleset& ruleset) {
    std::vector<std::string> kinds;
    if (ruleset.seats().has_sides()) {
        kinds.emplace_back("sides");
    }
    if (ruleset.scoring != Scoring::plain) {
        kinds.emplace_back(ruleset.scoring == Scoring::chart ? "chart" : "points");
    }
    return {name, count_of(ruleset.hands.size(), "hand"),
            ruleset.description + (kinds.empty() ? "" : " [" + join(kinds, ", ") + "]")};
}

}  // namespace janken
