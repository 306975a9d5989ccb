#pragma once

#include "camera.hpp"
#include "pothole/gfx/canvas.hpp"
#include "pothole/race/state.hpp"
#include "race_art.hpp"
#include "sections.hpp"

namespace pothole::view {

enum class Detail : std::uint8_t { Lean, Fast, Fine };

/// The player's settings that change how a race looks.
struct ViewOptions {
    Detail detail = Detail::Fine;
    bool shake = true;
    bool flashes = true;
    bool lazyCamera = false;
    std::array<std::optional<gfx::Color>, race::maxPlayers> paints; ///< By player.
};

struct Lighting {
    gfx::Color ambient;
    float darkness = 0; ///< 0 by day, 1 at night: how much lamps show.
};

/// What decides the look of an item that moves or breaks.
struct ItemMoment {
    double tick; ///< Of the picture, which lies between two.
    bool wasHit; ///< By the car that the view follows.
};

class Landscape;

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
    gfx::Vec2 eye; ///< The point of the world that the camera is straight above.
    Landscape& landscape;

    bool isFine() const { return options.detail == Detail::Fine; }
    bool isLean() const { return options.detail == Detail::Lean; }

    /// Where a point of the world shows when it is at a height.
    gfx::Vec2 raised(gfx::Vec2 point, float height) const {
        return point + (point - eye) * (height / eyeHeight);
    }

    /// The light on something that has this much of its own.
    gfx::Color lightOn(float ownLight) const { return mix(light.ambient, gfx::colors::white, ownLight); }

    race::Surface surfaceAt(double distance) const { return state.road.surfaceAt(toFixed(distance)); }

    /// A sine wave of the time, between -1 and 1.
    float wave(double perSecond, double phase = 0) const {
        return static_cast<float>(std::sin(2 * std::numbers::pi * (time * perSecond + phase)));
    }

    /// What must stay easy to see is never as dark as the scenery.
    gfx::Color roadUserLight() const { return lightOn(0.6F); }
};

} // namespace pothole::view
