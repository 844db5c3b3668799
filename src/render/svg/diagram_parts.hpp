// What diagram.cpp builds its picture from: a figure for each hand, rings, and rankings.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "render/svg/marks.hpp"
#include "render/view/table.hpp"

namespace janken::emit {

/// A hand's label on a disc and on a pill, in the hand's colour. All the discs of a game have one
/// size, and so do the pills.
struct HandFigure {
    std::string_view fill;
    Figure disc;  ///< For a ring.
    Figure pill;  ///< For a column.
};

/// A figure for each hand, indexed by hand. `hands` lists them all, in the order of their colours.
std::vector<HandFigure> hand_figures(const Table& table, std::span<const HandId> hands);

struct RingArrow {
    std::size_t from;
    std::size_t to;
    std::string_view fill;
    std::string verb;  ///< May be empty.
};

/// Puts figures round a ring, clockwise from the top. The ring grows until every arrow is long
/// enough and clear of other figures, and every verb has a free place. Empty if it grows too large.
std::optional<Figure> draw_ring(std::span<const Figure> figures, std::span<const RingArrow> arrows);

/// A win of a lower rung over a higher one. Rungs are numbered from the top.
struct Upset {
    std::size_t winner;
    std::size_t loser;
};

/// A game that is a ladder except for a few upsets, as the ranks of an army are.
struct Ranking {
    Structure tier;             ///< A ladder, each of whose parts is a hand or some that draw.
    std::vector<Upset> upsets;  ///< Sorted by the number of rungs that they span.
};

/// Reads a finished game without sides as a ranking. Empty if it has no upset or too many, or if
/// the file has a `cycle` rule.
std::optional<Ranking> find_ranking(const Ruleset& ruleset);

}  // namespace janken::emit
