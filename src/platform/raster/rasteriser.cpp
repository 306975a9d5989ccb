#include "rasteriser.hpp"

#include <algorithm>
#include <cmath>

namespace pothole::platform::raster {
namespace {

constexpr float stepsPerTexel = 256;
constexpr std::uint32_t white = 0xffffffff;

Edge edgeBetween(const Vertex& one, const Vertex& other) {
    const Vertex& upper = one.y < other.y ? one : other;
    const Vertex& lower = one.y < other.y ? other : one;
    return {upper.x, upper.y, lower.y, lower.y > upper.y ? (lower.x - upper.x) / (lower.y - upper.y) : 0};
}

/// Three vertices, and how the plane through them is laid out.
class Triangle {
public:
    explicit Triangle(std::span<const Vertex> corners) : a(corners[0]), b(corners[1]), c(corners[2]) {}

    const Vertex& a;
    const Vertex& b;
    const Vertex& c;

    bool hasArea() const { return std::isnormal(m_perArea); }

    Gradient gradient(float atA, float atB, float atC, float scale) const {
        const float toB = (atB - atA) * scale * m_perArea;
        const float toC = (atC - atA) * scale * m_perArea;
        return {atA * scale, toB * (c.y - a.y) - toC * (b.y - a.y), toC * (b.x - a.x) - toB * (c.x - a.x)};
    }

    /// Whether the next triangle makes a convex quadrilateral with this one, and carries its picture and
    /// colours straight on. Those of a sprite do, and one shape has half as many rows to fill as two.
    bool isContinuedBy(std::span<const Vertex> next) const {
        if (next.size() < 3 || !isSame(next[0], c) || !isSame(next[1], b)) return false;
        const Vertex& d = next[2];
        const float towardsB = ((d.x - a.x) * (c.y - a.y) - (d.y - a.y) * (c.x - a.x)) * m_perArea;
        const float towardsC = ((d.y - a.y) * (b.x - a.x) - (d.x - a.x) * (b.y - a.y)) * m_perArea;
        const auto follows = [&](float atA, float atB, float atC, float atD, float within) {
            return std::abs(atA + towardsB * (atB - atA) + towardsC * (atC - atA) - atD) < within;
        };
        bool fits = towardsB > 0 && towardsC > 0 && towardsB + towardsC > 1 &&
                    follows(a.u, b.u, c.u, d.u, 0.5F) && follows(a.v, b.v, c.v, d.v, 0.5F);
        for (std::size_t i = 0; i < 4; ++i)
            fits = fits && follows(a.color[i], b.color[i], c.color[i], d.color[i], 2);
        return fits;
    }

private:
    static bool isSame(const Vertex& one, const Vertex& other) {
        return one.x == other.x && one.y == other.y && one.u == other.u && one.v == other.v &&
               one.color == other.color;
    }

    float m_perArea = 1 / ((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
};

void setShading(Shape& shape, const Triangle& triangle, const Texture* texture, const DrawStyle& style) {
    const auto& [a, b, c] = std::tie(triangle.a, triangle.b, triangle.c);
    shape.originX = a.x;
    shape.originY = a.y;
    shape.u = triangle.gradient(a.u, b.u, c.u, stepsPerTexel);
    shape.v = triangle.gradient(a.v, b.v, c.v, stepsPerTexel);
    if (style.smooth) {
        // A texel's colour is at its middle. Half a step more rounds to the nearest.
        shape.u.atOrigin -= (stepsPerTexel - 1) / 2;
        shape.v.atOrigin -= (stepsPerTexel - 1) / 2;
    }
    for (std::size_t i = 0; i < 4; ++i)
        shape.tint[i] = triangle.gradient(a.color[i], b.color[i], c.color[i], 1.F / 255);
    shape.texture = texture;
    shape.smooth = style.smooth;
    shape.opaque = style.opaque;

    const std::uint32_t color = pixelOf(a.color.data());
    const bool hidesAll = texture ? style.opaque && color == white : style.opaque || a.color[3] == 255;
    shape.keepsTexels = hidesAll && a.color == b.color && a.color == c.color;
    shape.plainTexel = shape.keepsTexels ? color : white;
}

/// The first row whose middle is at or below a place, within the clip.
int rowFrom(float y, const PixelRect& clip) {
    const auto top = static_cast<float>(std::max(clip.y, 0));
    return static_cast<int>(
        std::ceil(std::max(top, std::min(y - 0.5F, static_cast<float>(clip.y + clip.height)))));
}

} // namespace

void Rasteriser::add(std::span<const Vertex> vertices, const Texture* texture, const DrawStyle& style) {
    while (vertices.size() >= 3) {
        const Triangle triangle(vertices);
        vertices = vertices.subspan(3);
        if (!triangle.hasArea()) continue;
        const bool isQuad = triangle.isContinuedBy(vertices);
        const auto& [a, b, c, d] =
            std::tie(triangle.a, triangle.b, triangle.c, isQuad ? vertices[2] : triangle.c);
        if (isQuad) vertices = vertices.subspan(3);

        Shape shape{.edges = {edgeBetween(a, b), edgeBetween(b, d), edgeBetween(d, c), edgeBetween(c, a)},
                    .firstRow = rowFrom(std::min({a.y, b.y, c.y, d.y}), style.clip),
                    .endRow = rowFrom(std::max({a.y, b.y, c.y, d.y}), style.clip),
                    .left = static_cast<float>(std::max(style.clip.x, 0)),
                    .right = static_cast<float>(style.clip.x + style.clip.width)};
        if (shape.firstRow == shape.endRow) continue;
        setShading(shape, triangle, texture, style);
        m_shapes.push_back(shape);
    }
}

void Rasteriser::drawOnto(Frame& frame) {
    m_bands.resize(static_cast<std::size_t>(frame.size.height / bandHeight) + 1);
    for (Shape& shape : m_shapes) {
        shape.endRow = std::min(shape.endRow, frame.size.height);
        shape.right = std::min(shape.right, static_cast<float>(frame.size.width));
        for (int band = shape.firstRow / bandHeight; band * bandHeight < shape.endRow; ++band)
            m_bands[static_cast<std::size_t>(band)].push_back(&shape);
    }
    int top = 0;
    for (std::vector<const Shape*>& shapes : m_bands) {
        fillBand(frame, top, shapes);
        shapes.clear();
        top += bandHeight;
    }
    m_shapes.clear();
}

} // namespace pothole::platform::raster
