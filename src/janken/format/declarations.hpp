// The shape of `hands`, `sides` and `tiers`.
#pragma once

#include "janken/format/shape.hpp"

namespace janken {

void read_hands(const Reporter& reporter, const Field& field, Document& document);

void read_sides(const Reporter& reporter, const Field& field, Document& document);

void read_tiers(const Reporter& reporter, const Node& node, Document& document);

}  // namespace janken
