// The narrowest entry wins, in `points` and in charts: of the entries for a cell, the one whose
// cells all lie within those of each other. Where none is narrowest, the least must agree.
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
    std::size_t written;  ///< Its cells with those that do not exist, which breaks a tie in size.
    Points value;
    Place place;
};

struct Grid {
    const Hands& hands;
    std::size_t width;      ///< A last column that is no hand's stands for no opponent.
    std::size_t opponents;  ///< The columns that are hands.
    std::function<bool(HandId, HandId)> matters;  ///< Whether a dispute there changes the game.
    Span fallback;  ///< Where a dispute between inherited entries is reported.
};

constexpr std::uint32_t no_block = no_reason;

/// By cell, row after row, the position of the block that holds there. Reports contradictions.
std::vector<std::uint32_t> narrowest_blocks(std::span<const Block> blocks, const Grid& grid,
                                            Binder& binder, const Reporter& reporter);

/// Refuses a game that is too large to have a number for each cell.
void limit_charted_hands(const Hands& hands, Span span, const Reporter& reporter);

}  // namespace janken
