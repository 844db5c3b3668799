// `estimate`: win rates and best play from match results.
#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/estimate/estimate.hpp"

namespace janken {

struct ResultFiles {
    std::vector<std::string> paths;  ///< At most one is "-".

    /// What "-" reads: the descriptor if there is one, or else the stream.
    std::optional<int> input_descriptor;
    std::istream* input = nullptr;
};

/// Both throw a `Failure` at the first fault, or a question. The playground lacks the first, and
/// the second reads no JSON.
estimate::Results tally_files(const ResultFiles& files, const estimate::Options& options,
                              const Progress& progress = no_progress);
estimate::Results tally_bytes(const std::string& name, std::string_view bytes,
                              const estimate::Options& options);

/// The hands that have enough games, as a ruleset that loads. Throws a `Failure` if they are fewer
/// than two.
std::string estimated_chart(const estimate::Estimate& found);

}  // namespace janken
