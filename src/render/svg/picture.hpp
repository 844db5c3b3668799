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
    std::vector<std::string> notes;  ///< How to read it.
    std::vector<Saying> sayings;     ///< Those whose verbs found no place in it.
};

enum class Verbs { on_arrows, left_out };

/// Hands with arrows between them. Nothing where the arrows would be a tangle, or could not say
/// all: with sides, gaps, or points for more than a win.
std::optional<Picture> draw_diagram(const Table& table, Verbs verbs = Verbs::on_arrows);

Picture draw_heat_map(const Table& table);

}  // namespace janken::emit
