// When two entries of `points` or of a chart cover one cell, the narrower wins: the entry whose
// cells are a subset of the other's. Minimal entries that overlap must be equal.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "janken/resolve/claims.hpp"

namespace janken {

/// One number for each of `rows` against each of `columns`.
struct Block {
    std::span<const HandId> rows;
    std::span<const HandId> columns;
    std::size_t written;  ///< How many cells it names, existing or not. This breaks a tie in size.
    Points value;
    Place place;
    bool is_percent = false;
};

/// The table on which blocks are laid: a row for each hand, and `width` columns.
struct BlockArea {
    const Hands& hands;
    std::size_t width;      ///< A last column that is no hand's stands for no opponent.
    std::size_t opponents;  ///< The columns that are hands.
    std::function<bool(HandId, HandId)> matters;  ///< Whether a dispute there changes the game.
    Span fallback;  ///< Where a dispute between inherited entries is reported.
};

constexpr std::uint32_t no_block = no_reason;

/// Gives for each cell, row after row, the position of the block that wins it. Reports
/// contradictions.
std::vector<std::uint32_t> narrowest_blocks(std::span<const Block> blocks, const BlockArea& area,
                                            Binder& binder, const Reporter& reporter);

/// Stops at a game that is too large to have a number for each cell.
void require_chartable_size(const Hands& hands, Span span, const Reporter& reporter);

}  // namespace janken
