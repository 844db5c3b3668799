// `judge` with several rounds, which `score` counts as it does those of a log.
#pragma once

#include <optional>

#include "api/operands.hpp"
#include "io/json_writer.hpp"
#include "janken/judge/judge.hpp"
#include "render/text/match_text.hpp"
#include "tools/score/options.hpp"

namespace janken {

struct MatchRequest {
    Players players;
    std::optional<score::MatchRule> rule;
    bool rematch = false;
};

struct JudgedSeries {
    SeriesView view;
    JsonValue json;  ///< The summary of `score`, with its line for every round under `each`.
};

/// Throws a `Failure` that names the round, at a hand that is unknown, missing or out of place.
JudgedSeries judge_series(const Ruleset& ruleset, const Judge& compiled,
                          const MatchRequest& request);

}  // namespace janken
