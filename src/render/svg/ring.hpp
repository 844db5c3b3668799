// Figures round a ring, clockwise from the top, with arrows between them. The ring grows until
// every arrow is long enough and clear of the other figures, and every verb has a free place.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "render/svg/marks.hpp"

namespace janken::emit {

struct RingArrow {
    std::size_t from;
    std::size_t to;
    std::string_view fill;
    std::string verb;  ///< May be empty.
};

/// Nothing if no ring of a sensible size will do.
std::optional<Figure> draw_ring(std::span<const Figure> figures, std::span<const RingArrow> arrows);

}  // namespace janken::emit
