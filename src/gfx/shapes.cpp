#include "pothole/gfx/shapes.hpp"

#include "pothole/gfx/wash.hpp"

namespace pothole::gfx {
namespace {

Corner plain(Vec2 at, Color color) {
    return {at, {0.5F, 0.5F}, color};
}

Vec2 direction(Vec2 from, Vec2 to) {
    const Vec2 along = to - from;
    return along * (1 / std::max(along.length(), 1e-6F));
}

Vec2 onCircle(Vec2 middle, float radius, float angle) {
    return middle + Vec2{0, -radius}.rotated(angle);
}

/// Enough that a curve stays within a fraction of a pixel.
int segmentsFor(const Canvas& canvas, float radius, float angle) {
    return std::clamp(static_cast<int>(std::abs(angle) * std::sqrt(radius * canvas.pixelsPerUnit()) * 0.6F),
                      2, 128);
}

/// One end of a slanted panel: a triangle beside the upright middle, with a soft outer edge.
void fillWedge(Canvas& canvas, Vec2 squareCorner, Vec2 tip, Vec2 foot, Color color) {
    const Vec2 fringe{(tip.x > squareCorner.x ? 1.F : -1.F) / canvas.pixelsPerUnit(), 0};
    canvas.triangle(canvas.solid(), {plain(squareCorner, color), plain(tip, color), plain(foot, color)});
    canvas.quad(canvas.solid(), {plain(tip, color), plain(tip + fringe, colors::none), plain(foot, color),
                                 plain(foot + fringe, colors::none)});
}

/// A small fill stays in the batch of the text around it. A large one is worth its own.
const Sprite& fillFor(const Canvas& canvas, const Rect& area) {
    const float scale = canvas.pixelsPerUnit();
    return area.width * area.height * scale * scale > 12'000 ? untextured() : canvas.solid();
}

Rect snappedRect(const Canvas& canvas, const Rect& area) {
    const Vec2 from = canvas.snapped(area.corner());
    const Vec2 to = canvas.snapped({area.right(), area.bottom()});
    return {from.x, from.y, to.x - from.x, to.y - from.y};
}

} // namespace

void fillRect(Canvas& canvas, const Rect& area, Color color) {
    fillDownward(canvas, area, color, color);
}

void fillDownward(Canvas& canvas, const Rect& area, Color top, Color bottom) {
    canvas.picture(fillFor(canvas, area), area, top, bottom);
}

void fillRightward(Canvas& canvas, const Rect& area, Color left, Color right) {
    canvas.quad(fillFor(canvas, area),
                {plain(area.corner(), left), plain({area.right(), area.y}, right),
                 plain({area.x, area.bottom()}, left), plain({area.right(), area.bottom()}, right)});
}

void fillPolygon(Canvas& canvas, std::span<const Vec2> points, Color color) {
    const std::size_t count = points.size();
    const float halfPixel = 0.5F / canvas.pixelsPerUnit();
    std::vector<Vec2> outward(count);
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 sum = direction(points[(i + count - 1) % count], points[i]) +
                         direction(points[i], points[(i + 1) % count]);
        outward[i] = Vec2{sum.y, -sum.x} * (2 * halfPixel / std::max(sum.x * sum.x + sum.y * sum.y, 0.5F));
    }
    const auto inner = [&](std::size_t i) { return plain(points[i % count] - outward[i % count], color); };
    const auto outer = [&](std::size_t i) {
        return plain(points[i % count] + outward[i % count], colors::none);
    };
    for (std::size_t i = 0; i < count; ++i) {
        if (i >= 2) canvas.triangle(canvas.solid(), {inner(0), inner(i - 1), inner(i)});
        canvas.quad(canvas.solid(), {inner(i), inner(i + 1), outer(i), outer(i + 1)});
    }
}

void fillSlanted(Canvas& canvas, const Rect& area, Color color, float lean) {
    const float shift = area.height * lean;
    if (area.width < shift * 2) {
        const std::array<Vec2, 4> corners{{{area.x + shift / 2, area.y},
                                           {area.right() + shift / 2, area.y},
                                           {area.right() - shift / 2, area.bottom()},
                                           {area.x - shift / 2, area.bottom()}}};
        fillPolygon(canvas, corners, color);
        return;
    }
    const Rect middle = snappedRect(canvas, {area.x + shift / 2, area.y, area.width - shift, area.height});
    fillRect(canvas, middle, color);
    fillWedge(canvas, {middle.x, middle.bottom()}, {middle.x - shift, middle.bottom()}, middle.corner(),
              color);
    fillWedge(canvas, {middle.right(), middle.y}, {middle.right() + shift, middle.y},
              {middle.right(), middle.bottom()}, color);
}

void fillRounded(Canvas& canvas, const Rect& area, float radius, Color color) {
    const Rect core = snappedRect(canvas, area).grown(-radius);
    const std::array<Vec2, 4> middles{
        {{core.right(), core.y}, {core.right(), core.bottom()}, {core.x, core.bottom()}, core.corner()}};
    const int segments = segmentsFor(canvas, radius, pi / 2);
    std::vector<Vec2> points;
    for (std::size_t quarter = 0; quarter < middles.size(); ++quarter) {
        for (int i = 0; i <= segments; ++i) {
            points.push_back(
                onCircle(middles[quarter], radius, (real(quarter) + real(i) / real(segments)) * pi / 2));
        }
    }
    fillPolygon(canvas, points, color);
}

void fillCircle(Canvas& canvas, Vec2 middle, float radius, Color color) {
    std::vector<Vec2> points(static_cast<std::size_t>(std::max(8, segmentsFor(canvas, radius, 2 * pi))));
    for (std::size_t i = 0; i < points.size(); ++i)
        points[i] = onCircle(middle, radius, 2 * pi * real(i) / real(points.size()));
    fillPolygon(canvas, points, color);
}

void strokeLine(Canvas& canvas, Vec2 from, Vec2 to, float width, Color color) {
    const Vec2 along = direction(from, to);
    const Vec2 side = Vec2{along.y, -along.x} * (width / 2);
    fillPolygon(canvas, std::array{from + side, to + side, to - side, from - side}, color);
}

void strokeRect(Canvas& canvas, const Rect& area, float width, Color color) {
    const Rect inside = area.grown(-width);
    fillRect(canvas, {area.x, area.y, area.width, width}, color);
    fillRect(canvas, {area.x, inside.bottom(), area.width, width}, color);
    fillRect(canvas, {area.x, inside.y, width, inside.height}, color);
    fillRect(canvas, {inside.right(), inside.y, width, inside.height}, color);
}

void strokeArc(Canvas& canvas, Vec2 middle, float radius, float width, float from, float to, Color color) {
    const float halfPixel = 0.5F / canvas.pixelsPerUnit();
    const float inner = radius - width / 2;
    const float outer = radius + width / 2;
    const std::array radii{inner - halfPixel, inner + halfPixel, outer - halfPixel, outer + halfPixel};
    const std::array shades{colors::none, color, color, colors::none};
    const int segments = segmentsFor(canvas, radius, to - from);
    for (int i = 0; i < segments; ++i) {
        const Vec2 start = onCircle({}, 1, mix(from, to, real(i) / real(segments)));
        const Vec2 end = onCircle({}, 1, mix(from, to, real(i + 1) / real(segments)));
        const auto corner = [&](Vec2 ray, std::size_t ring) {
            return plain(middle + ray * radii[ring], shades[ring]);
        };
        for (std::size_t ring = 0; ring + 1 < radii.size(); ++ring) {
            canvas.quad(canvas.solid(), {corner(start, ring), corner(end, ring), corner(start, ring + 1),
                                         corner(end, ring + 1)});
        }
    }
}

} // namespace pothole::gfx
