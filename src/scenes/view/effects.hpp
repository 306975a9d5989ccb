#pragma once

#include "car_pose.hpp"
#include "pothole/gfx/particles.hpp"
#include "pothole/race/events.hpp"

namespace pothole::scenes {

/// Dust, skid marks, sparks and fire. It only ever reads the race.
class Effects {
public:
    explicit Effects(const RaceArt& art) : m_art(art) {}

    void onEvent(const race::Event& event, const CarPose& pose);
    void explode(double metres, float across, float forwardSpeed);

    /// What a car leaves behind in one frame.
    void trail(std::size_t seat, const race::Car& car, const CarPose& pose, const race::Surface& surface,
               bool onVerge, float seconds);
    void update(float seconds, double metres);

    void drawMarks(const Outlook& view) const;
    void drawLow(const Outlook& view) const;
    void drawHigh(const Outlook& view) const;

private:
    /// A place on the road: x is pixels from its middle, y is pixels back from `m_origin`.
    gfx::Vec2 place(double metres, float across) const;
    gfx::Vec2 onCanvas(const Outlook& view, gfx::Vec2 place) const;

    struct Burst {
        const SpriteBag* sprites;
        int count;
        gfx::Color color;
        float speed;
        float life;
        float startScale;
        float endScale;
    };
    void burst(gfx::Vec2 at, float forwardSpeed, const Burst& burst);
    void sparks(gfx::Vec2 at, float forwardSpeed, int count, gfx::Color color);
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
    gfx::Particles m_low{260};
    gfx::Particles m_high{220};
    std::deque<Mark> m_marks;
    std::vector<Fireball> m_fireballs;
    std::array<Trail, 2> m_trails;
};

} // namespace pothole::scenes
