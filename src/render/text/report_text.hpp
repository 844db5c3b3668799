// What `analyze` tells a game's designer. A large game is summed up: hands that fare alike share a
// line, and long lists are cut, saying how much is left out.
#pragma once

#include <string>

#include "io/palette.hpp"
#include "janken/model/ruleset.hpp"
#include "tools/solve/game_report.hpp"

namespace janken {

struct ReportStyle {
    Palette palette;
    std::size_t columns = 100;
    bool every_hand = false;  ///< List every hand, and cut no list.
};

std::string render_report(const Ruleset& ruleset, const GameReport& report,
                          const ReportStyle& style);

}  // namespace janken
