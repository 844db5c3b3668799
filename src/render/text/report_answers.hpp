// The parts of the report of `analyze` that answer an option.
#pragma once

#include "render/text/report_page.hpp"

namespace janken {

/// Writes a part for each answer that the report holds.
void write_answers(ReportPage& page, const Ruleset& ruleset, const GameReport& report);

}  // namespace janken
