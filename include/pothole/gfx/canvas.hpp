#pragma once

#include "pothole/gfx/color.hpp"
#include "pothole/gfx/typeface.hpp"
#include "pothole/platform/window.hpp"

#include <functional>
#include <span>

namespace pothole::gfx {

/// Everything is laid out in this space. A wider window shows more at the sides; a taller one gets bars.
inline constexpr Rect stage{0, 0, 1280, 720};

struct Corner {
    Vec2 at;
    Vec2 source; ///< 0 to 1 across the sprite.
    Color color;
};

struct SpriteStyle {
    Color tint;
    float scale = 1;
    float rotation = 0;
    Vec2 stretch{1, 1}; ///< Before rotation. Negative mirrors.
};

/// A run of triangles that one call can draw.
struct Batch {
    const Page* page;
    platform::DrawStyle style;
    std::size_t firstVertex;
    std::size_t vertexCount;
};

/// What a test learns about each piece of text.
struct TextRecord {
    std::string text;
    Rect box;
    float squeeze; ///< 1, or less if it had to shrink to fit its place.
};

/// One frame, collected as batches of triangles. It needs no display.
class Canvas {
    struct State {
        Vec2 offset;
        float scale = 1; ///< Pixels for each unit.
        float opacity = 1;
        platform::DrawStyle style;
    };

public:
    /// Undoes, when it ends, whatever was changed since it began.
    class [[nodiscard]] Scope {
    public:
        explicit Scope(Canvas& canvas) : m_canvas(canvas), m_saved(canvas.m_state) {}
        ~Scope() { m_canvas.m_state = m_saved; }
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;

    private:
        Canvas& m_canvas;
        State m_saved;
    };

    explicit Canvas(Typeface& typeface) : m_typeface(typeface) {}

    /// Starts an empty frame.
    void begin(platform::PixelSize window);

    /// What the window shows: the stage, and more to its left and right.
    const Rect& bounds() const { return m_bounds; }
    Vec2 fromWindow(int x, int y) const;
    float pixelsPerUnit() const { return m_state.scale; }
    Vec2 snapped(Vec2 point) const;

    void translate(Vec2 by);
    void zoom(float factor);
    void fade(float opacity) { m_state.opacity *= opacity; }
    void clip(const Rect& area);
    /// For pictures without holes: they are drawn faster. Ignored while faded.
    void setOpaque(bool opaque) { m_state.style.opaque = opaque && m_state.opacity == 1; }
    void setSmooth(bool smooth) { m_state.style.smooth = smooth; }

    void sprite(const Sprite& sprite, Vec2 at, const SpriteStyle& style = {});
    /// Stretched over an upright rectangle, the cheapest thing to draw.
    void picture(const Sprite& sprite, const Rect& area, Color top, Color bottom);
    /// Top left, top right, bottom left, bottom right.
    void quad(const Sprite& sprite, const std::array<Corner, 4>& corners);
    void triangle(const Sprite& sprite, const std::array<Corner, 3>& corners);

    /// Lets a page that will be needed soon be read in the background.
    void expect(const Sprite& sprite) { m_expected.push_back(sprite.page); }

    Typeface& typeface() const { return m_typeface; }
    const Sprite& solid() const { return m_typeface.solid(); }

    std::function<void(const TextRecord&)> onText;
    Rect onStage(const Rect& area) const;

    // For the Renderer.
    bool usesDoubledPages() const { return m_doubled; }
    const std::vector<platform::Vertex>& vertices() const { return m_vertices; }
    const std::vector<Batch>& batches() const { return m_batches; }
    const std::vector<const Page*>& expected() const { return m_expected; }

private:
    Vec2 toPixels(Vec2 point) const { return m_state.offset + point * m_state.scale; }
    Rect clipArea() const;
    void add(const Sprite& sprite, std::span<const Corner> corners, std::span<const std::size_t> order);

    Typeface& m_typeface;
    State m_state;
    State m_stageState;
    Rect m_bounds = stage;
    bool m_doubled = false;
    std::vector<platform::Vertex> m_vertices;
    std::vector<Batch> m_batches;
    std::vector<const Page*> m_expected;
};

} // namespace pothole::gfx
