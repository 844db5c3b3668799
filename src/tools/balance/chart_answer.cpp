#include "tools/balance/chart_answer.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "janken/diag/failure.hpp"
#include "janken/text/ranges.hpp"
#include "tools/balance/chart_refusal.hpp"
#include "tools/balance/chart_rewrite.hpp"
#include "tools/balance/refusal.hpp"

namespace janken {
namespace {

void require_fitting_options(const ChartTask& task) {
    const auto refuse = [](const Option& one, const Option& another) {
        throw Failure(Blame::call, compose("give either {} or {}, not both", {one, another}));
    };
    const ChartOptions& options = task.options;
    const Option per_hand{"per-hand"};
    if (options.per_hand && first_given(options) != per_hand) {
        refuse(per_hand, first_given(options).value());
    } else if (options.per_hand && task.goal == Goal::all_played) {
        refuse(per_hand, {"goal", "all-played"});
    } else if (options.per_hand && task.no_draws) {
        refuse(per_hand, {"no-draws"});
    } else if (options.least && task.goal == Goal::balanced) {
        refuse({"least"}, {"goal", "balanced"});
    }
}

bool meets_chart_goal(const ChartTask& task, const Entries& chart) {
    if (task.goal == Goal::all_played) {
        return is_all_played(chart, task.options.least.value_or(Points{}), task.progress);
    }
    return is_balanced(chart) && (!task.options.per_hand || has_even_mean(chart));
}

bool has_allowed_results(const Entries& chart, std::span<const Freedom> freedom) {
    for (std::size_t cell = 0; cell < freedom.size(); ++cell) {
        if (!freedom[cell].allows(chart.lead(cell / chart.columns, cell % chart.columns))) {
            return false;
        }
    }
    return true;
}

/// The new entries have two more decimal places than the old, up to six. They have fewer if the
/// products of a compound's parts would otherwise need more than six.
Points unit_of_new_entries(const Ruleset& game, const Entries& chart, bool is_percent) {
    std::int64_t old = is_percent ? Points::scale / 100 : Points::scale;
    const auto fit = [&](Points entry) {
        while (entry.millionths % old != 0) {
            old /= 10;
        }
    };
    std::for_each(chart.cells.begin(), chart.cells.end(), fit);
    fit(chart.even.value_or(Points{}));
    std::size_t parts = 1;
    for (const Hand& hand : game.hands.list) {
        parts = std::max(parts, hand.parts.size());
    }
    std::int64_t finest = Points::scale;
    for (std::size_t places = 6 / parts; places > 0; --places) {
        finest /= 10;
    }
    return {std::max(old / 100, std::min(old, finest))};
}

/// The levels that were asked for, or else the chart's own. Empty if it has too many.
std::vector<Points> levels_for(const ChartTask& task, const Entries& chart) {
    std::set<Points> own;
    for (std::size_t i = 0; i < chart.cells.size() && own.size() <= most_own_levels; ++i) {
        own.insert(chart.cells[i]);
    }
    return task.options.levels.empty() && own.size() <= most_own_levels
               ? std::vector(own.begin(), own.end())
               : task.options.levels;
}

void set_factors(const Ruleset& game, const PlainChart& chart, std::span<const double> factors,
                 ChartAnswer& answer) {
    answer.link = link_of(chart.entries);
    auto factor = factors.begin();
    for (const Seat seat : game.seats().distinct()) {
        SideFactors side{.side = std::string(game.seats().side_name(seat))};
        for (const HandId hand : chart.hands.at(index(seat))) {
            side.by_hand.emplace_back(hand, *factor++);
        }
        answer.factors.push_back(std::move(side));
    }
}

using Found = std::variant<Entries, Refusal>;

Found find_per_hand(const ChartTask& task, const PlainChart& chart, ChartAnswer& answer) {
    const Ruleset& game = *task.file.game();
    const Points unit = unit_of_new_entries(game, chart.entries, answer.is_percent);
    auto found = balance_per_hand(chart.entries, unit, task.progress);
    if (const auto* ahead = std::get_if<StayAhead>(&found)) {
        return no_factors(game, chart, *ahead);
    }
    auto& [entries, factors] = std::get<Handicapped>(found);
    set_factors(game, chart, factors, answer);
    return std::move(entries);
}

Found find_by_cells(const ChartTask& task, const PlainChart& chart,
                    std::span<const Freedom> freedom, Balanced& balanced) {
    const std::vector<Points> levels = levels_for(task, chart.entries);
    if (auto refusal = obstacle_to_search(task, chart, levels)) {
        return std::move(*refusal);
    }
    ChartPuzzle puzzle = chart_puzzle(chart.entries, levels, freedom);
    puzzle.cyclic = expects(task.file.document, Property::cyclic);
    Dice dice(task.seed);
    ChartResult found{.proved = true};
    if (!puzzle.stuck && task.goal == Goal::balanced) {
        found = nearest_balanced_chart(puzzle, dice, task.progress);
    } else if (!puzzle.stuck) {
        found = nearest_all_played_chart(puzzle, task.options.least.value_or(Points{}), dice,
                                         task.progress);
    }
    if (!found.chart) {
        return no_chart(task, chart, puzzle, levels, found.proved);
    }
    balanced.steps = puzzle.forced_steps + found.steps;
    balanced.proved = found.proved;
    return std::move(*found.chart);
}

std::vector<EntryChange> changes_to(const Entries& wanted, const PlainChart& chart) {
    std::vector<EntryChange> changes;
    for (std::size_t cell = 0; cell < wanted.cells.size(); ++cell) {
        if (wanted.cells[cell] != chart.entries.cells[cell]) {
            changes.push_back({chart.hands[0][cell / wanted.columns],
                               chart.hands[1][cell % wanted.columns], chart.entries.cells[cell],
                               wanted.cells[cell]});
        }
    }
    return changes;
}

/// Whether the text that was loaded again has the old hands and `even`, and the wanted entries.
bool says_chart(const Loaded& loaded, const Ruleset& old, const Entries& wanted) {
    return fails_only_by(loaded, {Code::expectation_failed}) &&
           names_of(loaded.game()->hands) == names_of(old.hands) &&
           plain_chart(*loaded.game()).entries == wanted;
}

/// Writes the changes into the file and loads it again. If an anchor passed a change on to its
/// aliases, it writes those out first.
Rewrite write_chart(const ChartTask& task, std::span<const EntryChange> changes,
                    const Entries& wanted) {
    const auto write = [&](std::string_view bytes, const Loaded& file) {
        std::string edited = with_entries(bytes, file, changes);
        Loaded loaded = task.reload(edited);
        return Rewrite{std::move(edited), std::move(loaded)};
    };
    task.progress("writing the answer", 0);
    Rewrite answer = write(task.bytes, task.file);
    if (says_chart(answer.loaded, *task.file.game(), wanted)) {
        return answer;
    }
    const std::string bytes = without_aliases(task.bytes, task.file);
    const Loaded file = task.reload(bytes);
    return fails_only_by(file, {Code::expectation_failed}) ? write(bytes, file) : std::move(answer);
}

}  // namespace

Balanced balance_chart(ChartTask task) {
    require_fitting_options(task);
    const Ruleset& game = *task.file.game();
    const PlainChart chart = plain_chart(game);
    if (auto refusal = obstacle_in_chart(task, chart)) {
        return {.refusal = std::move(refusal)};
    }
    task.goal = expects(task.file.document, Property::balanced) ? Goal::balanced : task.goal;
    ChartAnswer answer{.names = names_of(game.hands),
                       .compounds = game.matchups.hands().list(),
                       .is_percent = is_mostly_percent(game)};
    std::erase_if(answer.compounds, [&](HandId hand) { return !is_compound(game.hands[hand]); });
    const bool per_hand = task.options.per_hand;
    const std::vector<Freedom> freedom =
        per_hand ? std::vector<Freedom>{} : freedom_of(task.file, chart, task.no_draws);
    if (task.file.ruleset && has_allowed_results(chart.entries, freedom) &&
        meets_chart_goal(task, chart.entries)) {
        if (per_hand) {
            const double neutral = neutral_factor(link_of(chart.entries));
            set_factors(game, chart, std::vector(chart.entries.nodes(), neutral), answer);
        }
        return {.chart = std::move(answer), .bytes = std::string(task.bytes)};
    }
    Balanced balanced;
    Found found = per_hand ? find_per_hand(task, chart, answer)
                           : find_by_cells(task, chart, freedom, balanced);
    if (auto* refusal = std::get_if<Refusal>(&found)) {
        return {.refusal = std::move(*refusal)};
    }
    const Entries& wanted = std::get<Entries>(found);
    answer.changes = changes_to(wanted, chart);
    Rewrite written = write_chart(task, answer.changes, wanted);
    if (!written.loaded.ruleset || !says_chart(written.loaded, game, wanted)) {
        return {.refusal = faulty_answer(task, written.loaded)};
    }
    if (!meets_chart_goal(task, wanted) || !has_allowed_results(wanted, freedom)) {
        throw std::logic_error("the chart that was found does not meet the goal");
    }
    balanced.chart = std::move(answer);
    balanced.warnings = std::move(written.loaded.diagnostics);
    balanced.bytes = std::move(written.bytes);
    return balanced;
}

}  // namespace janken
