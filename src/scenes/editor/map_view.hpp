#pragma once

#include "editor/plan.hpp"
#include "pothole/gfx/geometry.hpp"

/// The parts of the editor's screens.
namespace pothole::scenes::editing {

inline constexpr gfx::Rect mapArea{200, 56, 850, 604};

/// Which part of the plan the map shows.
struct MapView {
    editor::Spot centre;
    double scale = 1.15; ///< Units of the stage to a metre.

    gfx::Vec2 toStage(editor::Spot spot) const {
        const editor::Spot offset = (spot - centre) * scale;
        return mapArea.middle() + gfx::Vec2{gfx::real(offset.real()), gfx::real(offset.imag())};
    }

    editor::Spot toPlan(gfx::Vec2 at) const {
        const gfx::Vec2 offset = at - mapArea.middle();
        return centre + editor::Spot(static_cast<double>(offset.x), static_cast<double>(offset.y)) / scale;
    }

    /// Moves the plan so that this spot of it lies there.
    void pin(editor::Spot spot, gfx::Vec2 at) { centre += spot - toPlan(at); }

    /// What lies at `about` stays there.
    void zoom(double factor, gfx::Vec2 about) {
        const editor::Spot held = toPlan(about);
        scale = std::clamp(scale * factor, 0.05, 9.0);
        pin(held, about);
    }

    void fit(const editor::Plan& plan) {
        constexpr double surround = 150; // Metres, for the road's width and some room to drag into.
        const auto [topLeft, bottomRight] = plan.bounds();
        const editor::Spot size = bottomRight - topLeft;
        centre = (topLeft + bottomRight) / 2.0;
        // On a long circuit those metres are too little to keep it clear of the advice and the buttons.
        scale = std::min({static_cast<double>(mapArea.width - 40) / (size.real() + surround),
                          static_cast<double>(mapArea.height - 40) / (size.imag() + surround),
                          static_cast<double>(mapArea.height - 130) / size.imag()});
    }
};

} // namespace pothole::scenes::editing
