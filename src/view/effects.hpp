#pragma once

#include "car_pose.hpp"
#include "pothole/gfx/particles.hpp"
#include "pothole/race/car.hpp"
#include "race_art.hpp"

#include <deque>

namespace pothole::view {

struct DrawContext;

/// Dust, skid marks, sparks and fire. They lie on the road, and their speeds are in pixels of the art a
/// second.
class Effects {
public:
    Effects(const RaceArt& art, std::size_t cars) : m_art(art), m_trails(cars) {}

    struct Burst {
        SpriteBag RaceArt::* sprites;
        int count;
        gfx::Color color;
        float speed;
        float life;
        float startScale;
        float endScale;
    };
    void burst(RoadPoint at, float forwardSpeed, const Burst& burst);
    void sparks(RoadPoint at, float forwardSpeed, int count, gfx::Color color);
    /// A star of light, for an instant.
    void flare(RoadPoint at, float forwardSpeed);
    void explode(RoadPoint at, float forwardSpeed);
    void scatterDucks(RoadPoint at, float forwardSpeed);

    void setSlideMarks(std::size_t seat, gfx::Color color) { m_trails[seat].slideColor = color; }
    /// What a car leaves behind in one frame.
    void trail(std::size_t seat, const race::Car& car, const CarPose& pose, const race::Surface& surface,
               bool onVerge, float seconds);
    void update(float seconds, double metres);

    void drawMarks(const DrawContext& view) const;
    void drawLow(const DrawContext& view) const;
    void drawHigh(const DrawContext& view) const;

private:
    /// A point as particles keep it: the pixels that it is moved by from `m_origin`.
    gfx::Vec2 place(RoadPoint point) const;
    gfx::Vec2 onCanvas(const DrawContext& view, gfx::Vec2 place) const;
    void layRubber(std::size_t seat, const CarPose& pose, std::optional<gfx::Color> color);

    struct Mark {
        gfx::Vec2 from;
        gfx::Vec2 to;
        gfx::Color color;
    };
    struct Fireball {
        gfx::Vec2 at;
        gfx::Vec2 origin;
        float forwardSpeed;
        float age = 0;
    };
    struct Trail {
        std::optional<std::array<gfx::Vec2, 2>> wheels;
        float puffsOwed = 0;
        gfx::Color slideColor;
    };

    const RaceArt& m_art;
    gfx::Noise m_noise{1};
    double m_origin = 0;
    gfx::Particles m_low{400};
    gfx::Particles m_high{220};
    std::deque<Mark> m_marks;
    std::vector<Fireball> m_fireballs;
    std::vector<Trail> m_trails;
};

} // namespace pothole::view
