#pragma once

#include "camera_rig.hpp"
#include "draw_context.hpp"
#include "presenter.hpp"

namespace pothole::view {

/// Draws a race's world, as seen from behind any of its cars.
class RaceView {
public:
    RaceView(const RaceArt& art, const race::Rules& rules, const race::RaceState& state);

    /// `commands` are by seat.
    void afterTick(std::span<const race::Command> commands, const race::Events& events) {
        m_presenter.afterTick(commands, events);
    }

    /// `tickFraction` is how far the present lies between the last tick and the next.
    void update(float seconds, float tickFraction);

    /// Returns the camera that it drew through, which is good until this seat is drawn again.
    Camera draw(gfx::Canvas& canvas, const Framing& framing, ViewOptions options);

    const Presenter& presenter() const { return m_presenter; }
    /// Of a seat that has been drawn.
    const Landscape& landscape(std::size_t seat) const { return *m_viewpoints.at(seat).landscape; }

private:
    /// What it takes to draw the race from behind one car. Its parts refer to each other.
    struct Viewpoint {
        Viewpoint(const RaceArt& art, const Presenter& presenter, std::size_t seat, const Viewpoint* other);
        Viewpoint(const Viewpoint&) = delete;
        Viewpoint& operator=(const Viewpoint&) = delete;

        RoadShape shape;
        CameraRig rig;
        std::shared_ptr<Landscape> landscape; ///< All the views of a circuit have the same.
        Lighting daylight;
        bool lazyCamera = false;
    };

    void drawWorld(const DrawContext& view, const Framing& framing) const;

    const RaceArt& m_art;
    Presenter m_presenter;
    std::map<std::size_t, Viewpoint> m_viewpoints; // By seat, from when it is first drawn.
};

} // namespace pothole::view
