#pragma once

#include "camera.hpp"
#include "pothole/gfx/canvas.hpp"
#include "pothole/race/state.hpp"
#include "race_art.hpp"
#include "sections.hpp"

namespace pothole::view {

/// The player's settings that change how a race looks.
struct ViewOptions {
    bool fine = true;
    bool shake = true;
    bool flashes = true;
    bool lazyCamera = false;
};

struct Lighting {
    gfx::Color ambient;
    float darkness = 0; ///< 0 by day, 1 at night: how much lamps show.
};

inline constexpr float roadHalfWidth = 2 * pixelsPerLane;
inline constexpr float rowHeight = 48;
inline constexpr double metresPerRow = double{rowHeight / pixelsPerMetre};

/// A landmark near the camera.
struct Landmark {
    const gfx::Sprite* sprite;
    double metres;
    bool isBridge;
};

/// One frame of one view, shared by all that draws it.
struct DrawContext {
    gfx::Canvas& canvas;
    const RaceArt& art;
    const race::Rules& rules;
    const race::RaceState& state;
    const Camera& camera;
    gfx::Rect visible;
    Lighting light;
    Shares<race::Weather> weather;
    ViewOptions options;
    double time;
    std::vector<Landmark> landmarks;

    race::Surface surfaceAt(double distance) const { return state.road.surfaceAt(toFixed(distance)); }

    /// A sine wave of the time, between -1 and 1.
    float wave(double perSecond, double phase = 0) const {
        return static_cast<float>(std::sin(2 * std::numbers::pi * (time * perSecond + phase)));
    }

    /// What must stay easy to see is never as dark as the scenery.
    gfx::Color roadUserLight() const { return mix(light.ambient, gfx::colors::white, 0.6F); }

    /// Visits every multiple of `spacing` pixels along the road that is within `reach` of the view.
    template <class Visit>
    void forEachStep(float spacing, float reach, Visit visit) const {
        const auto step = static_cast<double>(spacing / pixelsPerMetre);
        const std::int64_t first = floorToInteger(camera.metresAt(visible.bottom() + reach) / step);
        // From the far end, so that nearer things overlap it.
        for (auto index = floorToInteger(camera.metresAt(visible.y - reach) / step); index >= first;
             --index) {
            visit(index, static_cast<double>(index) * step);
        }
    }

    /// The same across the world, with the x of each column on the canvas.
    template <class Visit>
    void forEachColumn(float spacing, float reach, Visit visit) const {
        const auto step = static_cast<double>(spacing);
        const std::int64_t last =
            floorToInteger((camera.centre.x + static_cast<double>(visible.right() + reach)) / step);
        for (auto index = floorToInteger((camera.centre.x + static_cast<double>(visible.x - reach)) / step);
             index <= last; ++index) {
            visit(index, static_cast<float>(static_cast<double>(index) * step - camera.centre.x));
        }
    }
};

/// Where the landmark of a section stands: at its far end, where the bend before it has died away.
double landmarkMiddle(double sectionStart, double sectionEnd);

/// The landmarks from a little behind `metres` to far enough ahead that their pictures can be read in time.
std::vector<Landmark> landmarksNear(const race::Road& road, const gfx::Atlas& atlas, double metres);

// The layers of the world, from the bottom up.
void drawGround(const DrawContext& view);
void drawRoad(const DrawContext& view);
void drawRoadside(const DrawContext& view);
void drawHaze(const DrawContext& view);
void drawGantries(const DrawContext& view, int lightsOn);
void drawPrecipitation(const DrawContext& view, float speed);

/// How wide the canal left of the road is at a spot: 0 where there is none, up to 1.
float canalWidthAt(const DrawContext& view, double metres);

/// A horizontal slice of a strip that repeats along the road.
struct RibbonEnd {
    float left;
    float right;
    gfx::Color color;
};

/// One row of such a strip. `left` and `right` are from the road's middle, and may be swapped to mirror it.
void drawRibbonRow(const DrawContext& view, const gfx::Sprite& strip, std::int64_t row, RibbonEnd near,
                   RibbonEnd far);

} // namespace pothole::view
