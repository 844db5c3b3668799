// `score`: the totals, standings and matches of logs.
#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "janken/engine.hpp"
#include "tools/score/scores.hpp"

namespace janken {

struct ScoreRequest {
    std::vector<std::string> logs;  ///< Files, and at most one "-".
    score::Options options;
    Engine engine = Engine::automatic;

    /// What "-" reads: the descriptor if there is one, or else the stream.
    std::optional<int> input_descriptor;
    std::istream* input = nullptr;

    /// Where the sinks write while logs are still being read. A log behind one of these is refused.
    std::vector<int> output_descriptors;
};

/// Throws a `Failure` at a wrong option, and at the first fault in a log.
score::Scores score_logs(const Ruleset& ruleset, const ScoreRequest& request,
                         const score::Sinks& sinks);

/// Throws a `Failure` if most of a log's rows were skipped, so that its figures mean little.
void refuse_mostly_bad_logs(const score::Scores& scores);

}  // namespace janken
