// What scoring found, for people and for programs. A summary may list millions of players or
// matches, so it goes to a sink in parts.
#pragma once

#include <string>

#include "io/palette.hpp"
#include "tools/score/scores.hpp"

namespace janken::score {

void write_summary_text(const Scores& scores, const Ruleset& ruleset, const Palette& paint,
                        const Sink& sink);

/// Writes one line.
void write_summary_json(const Scores& scores, const Ruleset& ruleset, const Sink& sink);

/// The first few rows that were skipped, and facts that explain odd figures.
std::string notes_text(const Scores& scores);

/// "cup.csv: 42% of 1,200 MB", with no line end.
std::string progress_text(const Progress& progress);

}  // namespace janken::score
