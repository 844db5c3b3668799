#include "render/svg/geometry.hpp"

#include <algorithm>
#include <cmath>

namespace janken::emit {
namespace {

double distance_to_segment(Point point, Segment segment) {
    const Point heading = direction(segment);
    const Point offset = point - segment.from;
    const double along =
        std::clamp(offset.x * heading.x + offset.y * heading.y, 0.0, length(segment));
    return length({point, segment.from + heading * along});
}

/// Whether the ends of `other` lie on opposite sides of the line through `line`.
bool straddles(Segment other, Segment line) {
    const Point along = line.to - line.from;
    const auto side = [&](Point end) {
        return along.x * (end.y - line.from.y) - along.y * (end.x - line.from.x);
    };
    return side(other.from) * side(other.to) < 0;
}

}  // namespace

double length(Segment segment) {
    return std::hypot(segment.to.x - segment.from.x, segment.to.y - segment.from.y);
}

Point direction(Segment segment) {
    return (segment.to - segment.from) * (1 / length(segment));
}

double distance(Segment a, Segment b) {
    if (straddles(a, b) && straddles(b, a)) {
        return 0;
    }
    return std::min({distance_to_segment(a.from, b), distance_to_segment(a.to, b),
                     distance_to_segment(b.from, a), distance_to_segment(b.to, a)});
}

double distance(Point point, Outline outline) {
    const double x = std::abs(point.x) - outline.width / 2 + outline.corner;
    const double y = std::abs(point.y) - outline.height / 2 + outline.corner;
    return std::hypot(std::max(x, 0.0), std::max(y, 0.0)) + std::min(std::max(x, y), 0.0) -
           outline.corner;
}

double way_out(Outline outline, Point start, Point heading, double margin) {
    double inside = 0;
    double outside = outline.width + outline.height + margin;
    while (outside - inside > 0.001) {
        const double middle = (inside + outside) / 2;
        (distance(start + heading * middle, outline) < margin ? inside : outside) = middle;
    }
    return outside;
}

}  // namespace janken::emit
