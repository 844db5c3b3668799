// What scoring found, for people and for programs.
#pragma once

#include <string>

#include "tools/render/output/palette.hpp"
#include "tools/score/scorer.hpp"

namespace janken::score {

std::string summary_text(const Scorer& scorer, const Palette& paint);

/// One line.
std::string summary_json(const Scorer& scorer);

/// The first few rows that were skipped, a line each, and how many more there are.
std::string skipped_text(const Totals& totals);

/// A line for each log whose quotes may hide rounds.
std::string quoted_rounds_text(const Scorer& scorer);

}  // namespace janken::score
