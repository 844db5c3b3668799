// What the values of a plan are like, before any of them is read as a claim.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/import/plan.hpp"

namespace janken::importer {

/// A text of the source, which outlives the triple that it came from.
struct Sample {
    std::string text;
    Span span;
};

/// The first different texts of one kind: all of them, or one more than `most`.
struct Samples {
    static constexpr std::size_t most = 64;

    std::vector<Sample> texts;
    Names seen;
    std::size_t count = 0;  ///< With repeats, and past `most`.
};

void add_sample(Samples& samples, const Snippet& text);

struct Survey {
    Samples verbs;    ///< Unknown verbs.
    Samples unknown;  ///< Other unknown values.
    Samples marks;    ///< Fillers such as `/`, but for one that fills the diagonal.
    Samples diagonal;
    Samples written;        ///< Every value that no option names, but for fillers.
    std::size_t codes = 0;  ///< How many unknown values are codes.
    std::size_t known = 0;
    bool has_empty_cells = false;  ///< An empty diagonal does not count.
    std::optional<Sample> uneven;  ///< Two scores whose sum differs from that of the first two.
    std::optional<Points> sum;
    std::optional<Number> least;
    std::optional<Number> greatest;
};

Survey survey_of(const Plan& plan);

}  // namespace janken::importer
