// A field: the hands that one expects to meet, and how common each is.
#pragma once

#include <string_view>
#include <vector>

#include "janken/model/hands.hpp"
#include "janken/model/points.hpp"

namespace janken {

struct FieldEntry {
    HandId hand;
    Points weight;  ///< Not below 0. The weights of a field may have any sum above 0.
};

/// Each hand stands at most once.
using Field = std::vector<FieldEntry>;

/// Reads the option `against`: "aggro=38,control=27", or "aggro,control" for equal weights. A
/// hand's spelling may hold `,` and `=`. Throws a `Failure` for an unknown hand or a faulty weight.
Field read_field(const Hands& hands, std::string_view text);

}  // namespace janken
