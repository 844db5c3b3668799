#include "tools/balance/chart_refusal.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "tools/balance/chart_rewrite.hpp"
#include "tools/balance/refusal.hpp"
#include "tools/solve/equilibrium.hpp"

namespace janken {
namespace {

std::string list_levels(const Ruleset& game, std::span<const Points> levels) {
    const bool is_percent = is_mostly_percent(game);
    std::vector<std::string> texts;
    for (const Points level : levels) {
        texts.push_back(chart_number(level, is_percent));
    }
    return (levels.size() == 1 ? "the level " : "the levels ") + list_of(texts);
}

/// "fire and water as attacker": some nodes, with their sides.
std::string list_nodes(const Ruleset& game, const PlainChart& chart,
                       std::span<const std::size_t> nodes) {
    std::vector<std::string> groups;
    for (const Seat seat : game.seats().distinct()) {
        std::vector<HandId> hands;
        for (const std::size_t node : nodes) {
            if ((node < chart.entries.rows) == (seat == Seat::first)) {
                hands.push_back(chart.hand_of(node));
            }
        }
        if (!hands.empty()) {
            groups.push_back(
                list_hands(game.hands, hands, 6) +
                (game.seats().has_sides() ? " as " + backquoted(game.seats().name(seat)) : ""));
        }
    }
    return join(groups, ", with ");
}

}  // namespace

std::optional<Refusal> obstacle_in_chart(const ChartTask& task, const PlainChart& chart) {
    const Loaded& file = task.file;
    for (const Diagnostic& gap : file.diagnostics) {
        if (gap.code == Code::gap) {
            return Refusal{"a chart needs all its entries before it is balanced: " + gap.message,
                           {{gap.label, gap.place}},
                           "give the missing entries a number to start from, with `otherwise`"};
        }
    }
    if (chart.entries.cells.empty()) {
        return Refusal{.cause = "`balance` ignores compounds, and a player has no other hands",
                       .advice = "balance the chart of their parts, in a file without `without`"};
    }
    const auto most_hands = std::max(chart.entries.rows, chart.entries.columns);
    if (task.options.least &&
        task.options.least->millionths * static_cast<std::int64_t>(most_hands) > Points::scale) {
        return Refusal{
            fmt::format("{} cannot each have a share of {}", count_of(most_hands, "hand"),
                        chart_number(*task.options.least, true)),
            {},
            compose("give a {} of at most 1/{}", {Option{"least"}, std::to_string(most_hands)})};
    }
    if (expects(file.document, Property::constant_sum) && !chart.entries.has_sides() &&
        !mirror_sum(chart.entries)) {
        return Refusal{"the entries are expected to have a constant sum, and do not",
                       expectation_note(file, Property::constant_sum),
                       "correct the entries that `janken check` names, and balance again"};
    }
    return std::nullopt;
}

std::optional<Refusal> obstacle_to_search(const ChartTask& task, const PlainChart& chart,
                                          std::span<const Points> levels) {
    if (levels.empty()) {
        return Refusal{
            fmt::format("the chart is not {}, and with more than {} different numbers it has no "
                        "levels for its entries to move between",
                        task.goal == Goal::balanced ? "balanced" : "all played", most_own_levels),
            {},
            compose("use {} for one buff or nerf for each hand; or list some numbers in {}",
                    {Option{"per-hand"}, Option{"levels"}}),
            false};
    }
    if (expects(task.file.document, Property::acyclic)) {
        return Refusal{"a game without a cycle is fair only if every pair draws",
                       expectation_note(task.file, Property::acyclic),
                       "take `acyclic` out of `expect`", false};
    }
    const std::size_t hands = std::max(chart.entries.rows, chart.entries.columns);
    if (hands > most_solved_hands) {
        return Refusal{fmt::format("a chart is balanced by cells up to the limit of {} hands for "
                                   "each player, and this one has {}",
                                   with_commas(most_solved_hands), with_commas(hands)),
                       {},
                       compose("use {}", {Option{"per-hand"}}),
                       false};
    }
    return std::nullopt;
}

Refusal no_chart(const ChartTask& task, const PlainChart& chart, const ChartPuzzle& puzzle,
                 std::span<const Points> levels, bool proved) {
    const Loaded& file = task.file;
    const Ruleset& game = *file.game();
    const std::string goal = task.goal == Goal::balanced ? "balanced" : "all played";
    const std::string with = list_levels(game, levels);
    Refusal refusal{.notes = expectation_note(file, Property::keeps_parent), .proved = proved};
    std::vector<Message> ways{compose("give other {}", {Option{"levels"}})};
    if (!refusal.notes.empty()) {
        ways.emplace_back("take `keeps-parent` out of `expect`");
    }
    if (!file.document.expected_rules.empty() || puzzle.cyclic ||
        expects(file.document, Property::decisive)) {
        ways.emplace_back("ask for less under `expect`");
    }
    if (task.no_draws) {
        ways.push_back(compose("leave out {}", {Option{"no-draws"}}));
    }
    if (puzzle.stuck) {
        const HandId a = chart.hands[0][puzzle.stuck->first];
        const HandId b = chart.hands[1][puzzle.stuck->second];
        refusal.cause =
            fmt::format("with {}, {} against {} cannot have the result that it must", with,
                        backquoted(game.hands[a].name), backquoted(game.hands[b].name));
        refusal.notes.push_back({describe_pair(game, a, b), place_of_cell(game, a, b)});
    } else if (puzzle.open.empty()) {
        refusal.cause =
            fmt::format("the chart is not {}, and with {} no entry may move", goal, with);
    } else if (proved) {
        refusal.cause = fmt::format(
            "the chart cannot be {} with {}: every way to move the {} that may change was ruled "
            "out",
            goal, with, count_of(puzzle.open.size(), game.seats().meeting_noun()));
    } else {
        refusal.cause = fmt::format(
            "the search ran out before it found a chart that is {} with {}; there may still be one",
            goal, with);
        ways.push_back(compose("try another {}", {Option{"seed"}}));
    }
    if (Dice dice(0);
        task.goal == Goal::balanced && !puzzle.stuck &&
        !expects(file.document, Property::balanced) &&
        nearest_all_played_chart(puzzle, {}, dice, task.progress, usual_chart_work / 10).chart) {
        ways.insert(ways.begin(), compose("use {}", {Option{"goal", "all-played"}}));
    }
    refusal.advice = either(ways);
    return refusal;
}

Refusal no_factors(const Ruleset& game, const PlainChart& chart, const StayAhead& ahead) {
    const Message advice =
        compose("change some of those entries; or balance by cells, with {}", {Option{"levels"}});
    if (ahead.nodes.empty()) {
        return {"no factors were found; the chart's entries may differ too much in size",
                {},
                compose("balance by cells, with {}", {Option{"levels"}}),
                false};
    }
    std::vector<std::size_t> behind;
    for (std::size_t node = 0; node < chart.entries.nodes(); ++node) {
        if (!std::binary_search(ahead.nodes.begin(), ahead.nodes.end(), node)) {
            behind.push_back(node);
        }
    }
    const bool names_weak = behind.size() < ahead.nodes.size();
    const std::vector<std::size_t>& named = names_weak ? behind : ahead.nodes;
    const Hand& first = game.hands[chart.hand_of(named.at(0))];
    return {
        fmt::format("no factors balance this chart: {} would stay too {}, since no factor moves "
                    "an entry of 0{}",
                    list_nodes(game, chart, named), names_weak ? "weak" : "strong",
                    link_of(chart.entries) == Link::logit ? " or a certain win" : ""),
        {{"", first.place}},
        advice};
}

Refusal faulty_answer(const ChartTask& task, const Loaded& answer) {
    const auto error = ranges::find_if(answer.diagnostics, is_error);
    if (error == answer.diagnostics.end() || error->code == Code::syntax ||
        error->code == Code::contradiction) {
        return {"the answer cannot be written into this file",
                {},
                "give each hand one row under `chart`, which names each column at most once, and "
                "use no tags or `?`",
                false};
    }
    if (error->code != Code::expectation_failed) {
        return {.cause = "the answer would not be a sound ruleset: " + error->message,
                .proved = false};
    }
    // The note points into the old file, which is the one that the user has.
    std::vector<Note> notes;
    for (const auto& [property, span] : answer.document.expected_properties) {
        if (span == error->place.span) {
            notes = expectation_note(task.file, property);
        }
    }
    return {
        "the answer breaks an expectation: " + error->message, notes,
        task.options.per_hand
            ? compose("take that out of `expect`; or balance by cells, with {}", {Option{"levels"}})
            : "take that out of `expect`",
        task.options.per_hand};
}

}  // namespace janken
