#pragma once

#include "effects.hpp"
#include "pothole/storage/ghost.hpp"

namespace pothole::scenes {

/// Where on the canvas a view goes, and whom it follows.
struct Framing {
    gfx::Rect viewport;
    float roadX = gfx::stage.middle().x;
    float carY = 596;
    std::size_t seat = 0;
    std::optional<double> heldAt; ///< Metres: stay there, and let the cars go by.
    const storage::Ghost* ghost = nullptr;
    int startLights = 6; ///< 0 to 5 red ones, or 6 for green.
};

/// What a HUD needs to know of the view under it, in the canvas's own coordinates.
struct ViewMap {
    gfx::Vec2 car;
    float metresAhead = 0; ///< Visible, from the middle of the car.
    float metresBehind = 0;
    float topMiddle = 0; ///< The x of the road's middle where it leaves the view.
    float bottomMiddle = 0;
    float laneWidth = 0;
};

/// Shows a race. It keeps only what is for the eye, and never changes the state that it is given.
class RaceView {
public:
    RaceView(const RaceArt& art, const race::Rules& rules, const race::RaceState& state);

    void afterTick(const race::Commands& commands, const race::Events& events);

    /// `tickFraction` is how far the present lies between the last tick and the next.
    void update(float seconds, float tickFraction);

    ViewMap draw(gfx::Canvas& canvas, const Framing& framing, Look look);

    const CarPose& pose(std::size_t seat) const { return m_seats[seat].pose; }

private:
    struct Spot {
        double metres = 0;
        float across = 0;
    };

    /// One car and the camera that follows it.
    struct Seat {
        Spot before;
        Spot now;
        race::Command keys;
        CarPose pose;
        Spot cameraLag; ///< Left by a restart, and dying away.
        float pullBack = 0;
        float shake = 0;
        RoadCurve curve;
        Lighting daylight;
        std::vector<race::ItemId> burstPiles;
    };

    Spot spotOf(std::size_t seat) const;
    void onEvent(const race::Event& event);
    void updatePose(std::size_t index, float seconds);
    void updateCamera(Seat& seat, float seconds);
    void drawWorld(const Outlook& view, const Framing& framing) const;

    const RaceArt& m_art;
    const race::Rules& m_rules;
    const race::RaceState& m_state;
    std::vector<Seat> m_seats;
    Effects m_effects;
    double m_time = 0;
    float m_tickFraction = 1;
    float m_secondsOver = 0;
};

} // namespace pothole::scenes
