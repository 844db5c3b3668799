// The shape of `translations`.
#pragma once

#include <vector>

#include "janken/format/shape.hpp"

namespace janken {

std::vector<TranslationEntry> read_translations(const Reporter& reporter, const Node& node);

}  // namespace janken
