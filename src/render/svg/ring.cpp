#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "render/svg/diagram_parts.hpp"

namespace janken::emit {
namespace {

constexpr double largest_radius = 900;
constexpr double largest_radius_for_verbs = 640;
constexpr double arrow_margin = 7;  ///< Between an arrow's ends and its figures.
constexpr double verb_size = 19;
constexpr double verb_height = 30;

struct RingLayout {
    std::vector<Point> centres;
    std::vector<Segment> arrows;
    std::vector<std::optional<Segment>> verbs;  ///< By arrow: the spine of the pill round the verb.
};

Font verb_font(const RingArrow& arrow) {
    return {.size = verb_size, .fill = arrow.fill, .bold = true};
}

std::vector<Point> ring_centres(std::size_t count, double radius) {
    std::vector<Point> centres;
    for (std::size_t i = 0; i < count; ++i) {
        const double angle =
            2 * std::numbers::pi * static_cast<double>(i) / static_cast<double>(count);
        centres.push_back(Point{std::sin(angle), -std::cos(angle)} * radius);
    }
    return centres;
}

/// Whether all of `segment` is at least `margin` from the figure at `centre`.
bool passes(Segment segment, const Figure& figure, Point centre, double margin) {
    constexpr int samples = 64;
    for (int i = 0; i <= samples; ++i) {
        const Point point = segment.from + (segment.to - segment.from) * (i / double{samples});
        if (distance(point - centre, figure.outline) < margin) {
            return false;
        }
    }
    return true;
}

bool stand_apart(std::span<const Figure> figures, const std::vector<Point>& centres) {
    constexpr double least_gap = 24;
    for (std::size_t a = 0; a < figures.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            const Outline& one = figures[a].outline;
            const Outline& other = figures[b].outline;
            const Outline both{one.width + other.width, one.height + other.height,
                               one.corner + other.corner};
            if (distance(centres[a] - centres[b], both) < least_gap) {
                return false;
            }
        }
    }
    return true;
}

std::optional<Segment> route(const RingArrow& arrow, std::span<const Figure> figures,
                             const std::vector<Point>& centres) {
    const bool crowded = figures.size() > 8;
    const double shortest = crowded ? 52 : 100;
    // In a crowded ring, a chord aims inward of its figures' centres. It then clears the figures
    // between them at a smaller radius.
    const std::size_t apart = (arrow.to + figures.size() - arrow.from) % figures.size();
    const double inset = crowded && apart > 1 && apart + 1 < figures.size() ? 0.3 : 0;
    const auto aim = [&](std::size_t end) {
        return direction({centres[end], {}}) * (inset * figures[end].outline.corner);
    };
    const Segment whole{centres[arrow.from] + aim(arrow.from), centres[arrow.to] + aim(arrow.to)};
    const Point heading = direction(whole);
    const double start =
        way_out(figures[arrow.from].outline, aim(arrow.from), heading, arrow_margin);
    const double end = length(whole) - way_out(figures[arrow.to].outline, aim(arrow.to),
                                               heading * -1, arrow_margin);
    if (end - start < shortest) {
        return std::nullopt;
    }
    const Segment segment{whole.from + heading * start, whole.from + heading * end};
    for (std::size_t other = 0; other < figures.size(); ++other) {
        if (other != arrow.from && other != arrow.to &&
            !passes(segment, figures[other], centres[other], 4)) {
            return std::nullopt;
        }
    }
    return segment;
}

bool is_free(Segment spine, std::size_t own, std::span<const Figure> figures,
             const RingLayout& layout) {
    constexpr double clear = verb_height / 2 + 5;
    for (std::size_t other = 0; other < layout.arrows.size(); ++other) {
        if (other != own && distance(spine, layout.arrows[other]) < clear) {
            return false;
        }
    }
    for (const std::optional<Segment>& other : layout.verbs) {
        if (other && distance(spine, *other) < clear + verb_height / 2) {
            return false;
        }
    }
    for (std::size_t other = 0; other < figures.size(); ++other) {
        if (!passes(spine, figures[other], layout.centres[other], clear)) {
            return false;
        }
    }
    return true;
}

/// The free place on an arrow that is nearest its middle, and leaves both its ends in sight.
std::optional<Segment> place_verb(const RingArrow& arrow, std::size_t own,
                                  std::span<const Figure> figures, const RingLayout& layout) {
    constexpr double stride = 4;
    constexpr double in_sight = 46;
    const Segment line = layout.arrows[own];
    const Point heading = direction(line);
    const double half = text_width(arrow.verb, verb_font(arrow)) / 2;
    const double slack = length(line) / 2 - half - in_sight;
    for (int strides = 0; strides * stride <= slack; ++strides) {
        for (const double side : {-stride, stride}) {
            const Point middle = line.from + heading * (length(line) / 2 + strides * side);
            const Segment spine{middle - heading * half, middle + heading * half};
            if (is_free(spine, own, figures, layout)) {
                return spine;
            }
        }
    }
    return std::nullopt;
}

std::optional<RingLayout> lay_out(std::span<const Figure> figures,
                                  std::span<const RingArrow> arrows, double radius) {
    RingLayout layout{.centres = ring_centres(figures.size(), radius)};
    if (!stand_apart(figures, layout.centres)) {
        return std::nullopt;
    }
    for (const RingArrow& arrow : arrows) {
        const std::optional<Segment> segment = route(arrow, figures, layout.centres);
        if (!segment) {
            return std::nullopt;
        }
        layout.arrows.push_back(*segment);
    }
    for (const RingArrow& arrow : arrows) {
        std::optional<Segment> spine;
        if (!arrow.verb.empty()) {
            spine = place_verb(arrow, layout.verbs.size(), figures, layout);
            if (!spine || radius > largest_radius_for_verbs) {
                return std::nullopt;
            }
        }
        layout.verbs.push_back(spine);
    }
    return layout;
}

std::string verb_mark(const RingArrow& arrow, Segment spine) {
    const Point heading = direction(spine);
    const double upright = heading.x < -1e-6 ? -1 : 1;
    const double degrees =
        std::atan2(heading.y * upright, heading.x * upright) * 180 / std::numbers::pi;
    const Outline pill{length(spine) + verb_height * 0.7, verb_height, verb_height / 2};
    const bool lies_level = length(spine) < verb_height * 1.2;  // Turned, +6 could read as +9.
    return moved(
        box_mark(pill, colour::white, arrow.fill) + text_mark(arrow.verb, {}, verb_font(arrow)),
        (spine.from + spine.to) * 0.5, lies_level ? 0 : degrees);
}

Figure ring_figure(std::span<const Figure> figures, std::span<const RingArrow> arrows,
                   const RingLayout& layout) {
    const double thickness =
        std::clamp(22 / std::sqrt(static_cast<double>(arrows.size())), 2.0, 5.0);
    std::string markup;
    for (std::size_t i = 0; i < arrows.size(); ++i) {
        markup += arrow_mark(layout.arrows[i], thickness, arrows[i].fill);
        markup += layout.verbs[i] ? verb_mark(arrows[i], *layout.verbs[i]) : "";
    }
    Point least;
    Point most;
    for (std::size_t i = 0; i < figures.size(); ++i) {
        const Point half{figures[i].outline.width / 2, figures[i].outline.height / 2};
        const Point centre = layout.centres[i];
        least = {std::min(least.x, centre.x - half.x), std::min(least.y, centre.y - half.y)};
        most = {std::max(most.x, centre.x + half.x), std::max(most.y, centre.y + half.y)};
        markup += moved(figures[i].markup, centre);
    }
    return {{most.x - least.x, most.y - least.y}, moved(markup, (least + most) * -0.5)};
}

}  // namespace

std::optional<Figure> draw_ring(std::span<const Figure> figures,
                                std::span<const RingArrow> arrows) {
    for (int radius = 100; radius <= largest_radius; radius += 10) {
        if (const auto layout = lay_out(figures, arrows, radius)) {
            return ring_figure(figures, arrows, *layout);
        }
    }
    return std::nullopt;
}

}  // namespace janken::emit
