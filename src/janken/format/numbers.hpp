// The shape of `points`, `chart` and `otherwise`.
#pragma once

#include "janken/format/shape.hpp"

namespace janken {

Amount read_amount(const Reporter& reporter, const Node& node);

void read_points(const Reporter& reporter, const Field& field, Document& document);

void read_chart(const Reporter& reporter, const Field& field, Document& document);

/// Takes the word or a number, since only the parent may show which of them the file needs.
void read_otherwise(const Reporter& reporter, const Field& field, Document& document);

}  // namespace janken
