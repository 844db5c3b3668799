// The two pictures that a poster can hold.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "render/svg/marks.hpp"
#include "render/view/table.hpp"

namespace janken::emit {

struct Picture {
    Figure figure;
    std::vector<std::string> notes;  ///< Sentences on how to read the figure.
    std::vector<Saying> sayings;     ///< The verbs that found no place in the figure.
};

enum class Verbs { on_arrows, left_out };

/// Draws the hands with arrows between them. Empty if the arrows would be a tangle, or if the game
/// has what arrows cannot show: sides, gaps, or points for a draw or a loss.
std::optional<Picture> draw_diagram(const Table& table, Verbs verbs = Verbs::on_arrows);

Picture draw_heat_map(const Table& table);

}  // namespace janken::emit
