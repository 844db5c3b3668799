// The plane, with y pointing down as in SVG.
#pragma once

namespace janken::emit {

struct Point {
    double x = 0;
    double y = 0;
};

constexpr Point operator+(Point a, Point b) {
    return {a.x + b.x, a.y + b.y};
}

constexpr Point operator-(Point a, Point b) {
    return {a.x - b.x, a.y - b.y};
}

constexpr Point operator*(Point point, double factor) {
    return {point.x * factor, point.y * factor};
}

struct Segment {
    Point from;
    Point to;
};

/// A rectangle about the origin. With corners as round as they can be, it is a disc or a pill.
struct Outline {
    double width = 0;
    double height = 0;
    double corner = 0;
};

double length(Segment segment);

/// The segment's direction as a unit vector.
Point direction(Segment segment);

/// The shortest distance between two segments: 0 where they cross.
double distance(Segment a, Segment b);

/// The distance from a point to the outline: negative inside it.
double distance(Point point, Outline outline);

/// How far one must go from `start`, inside the outline, to be `margin` clear of it.
double way_out(Outline outline, Point start, Point heading, double margin);

}  // namespace janken::emit
