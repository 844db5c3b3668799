// A game's matrix for a terminal. As the hands grow in number, the columns are headed by names,
// then by the rows' numbers, and at last shrink to one cell each, in panels that fit the width.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "janken/model/ruleset.hpp"
#include "tools/render/output/palette.hpp"

namespace janken {

std::string draw_matrix(const Ruleset& ruleset, std::string_view language, std::size_t columns,
                        const Palette& palette);

}  // namespace janken
