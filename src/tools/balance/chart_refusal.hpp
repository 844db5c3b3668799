// Why a chart cannot be made fair, and what would work.
#pragma once

#include <optional>
#include <span>

#include "tools/balance/chart_answer.hpp"
#include "tools/balance/plain_chart.hpp"

namespace janken {

/// A chart with more different numbers than this has no levels of its own.
constexpr std::size_t most_own_levels = 9;

/// What rules out any answer, by cells or per hand.
std::optional<Refusal> obstacle_in_chart(const ChartTask& task, const PlainChart& chart);

/// What rules out a search by cells.
std::optional<Refusal> obstacle_to_search(const ChartTask& task, const PlainChart& chart,
                                          std::span<const Points> levels);

/// Explains why a search by cells found nothing.
Refusal no_chart(const ChartTask& task, const PlainChart& chart, const ChartPuzzle& puzzle,
                 std::span<const Points> levels, bool proved);

Refusal no_factors(const Ruleset& game, const PlainChart& chart, const StayAhead& ahead);

/// Explains why the new text, loaded again, is no answer.
Refusal faulty_answer(const ChartTask& task, const Loaded& answer);

}  // namespace janken
