// The part of a chart that `balance` works on: its plain hands, without the compounds.
#pragma once

#include <vector>

#include "janken/load/load.hpp"
#include "tools/balance/search/chart_puzzle.hpp"

namespace janken {

struct PlainChart {
    SeatHands hands;  ///< Those of the rows, and of the columns.
    Entries entries;

    HandId hand_of(std::size_t node) const {
        return node < entries.rows ? hands[0][node] : hands[1][node - entries.rows];
    }
};

/// `game` must be a chart without gaps.
PlainChart plain_chart(const Ruleset& game);

/// By cell, what the file's expectations leave open. A pair that a rule under `expect` names keeps
/// that result, and `keeps-parent` keeps every inherited entry.
std::vector<Freedom> freedom_of(const Loaded& file, const PlainChart& chart, bool no_draws);

}  // namespace janken
