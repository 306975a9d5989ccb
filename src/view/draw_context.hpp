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

    race::Surface surfaceAt(double distance) const { return state.road.surfaceAt(toFixed(distance)); }

    /// A sine wave of the time, between -1 and 1.
    float wave(double perSecond, double phase = 0) const {
        return static_cast<float>(std::sin(2 * std::numbers::pi * (time * perSecond + phase)));
    }

    /// What must stay easy to see is never as dark as the scenery.
    gfx::Color roadUserLight() const { return mix(light.ambient, gfx::colors::white, 0.6F); }
};

} // namespace pothole::view
