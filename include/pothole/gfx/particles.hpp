#pragma once

#include "pothole/gfx/canvas.hpp"

namespace pothole::gfx {

struct Particle {
    const Sprite* sprite = nullptr;
    Vec2 at;
    Vec2 velocity;
    float life = 1; ///< Seconds.
    Color color;
    float startScale = 1;
    float endScale = 1;
    float rotation = 0;
    float spin = 0;
    float drag = 0; ///< Halvings of its speed per second.
    Vec2 gravity;
    bool selfLit = false;
    float age = 0;
};

/// Short-lived sprites that fly, grow and fade. When it is full, the newest are dropped.
class Particles {
public:
    explicit Particles(std::size_t capacity) : m_capacity(capacity) {}

    void add(const Particle& particle);
    void update(float seconds);
    void shift(Vec2 by);
    bool isEmpty() const { return m_live.empty(); }

    /// `place` turns a particle's position into one on the canvas.
    template <class Place>
    void draw(Canvas& canvas, Color light, Place place) const {
        for (const Particle& particle : m_live)
            canvas.sprite(*particle.sprite, place(particle.at), styleOf(particle, light));
    }

    void draw(Canvas& canvas) const { draw(canvas, colors::white, std::identity()); }

private:
    static SpriteStyle styleOf(const Particle& particle, Color light);

    std::size_t m_capacity;
    std::vector<Particle> m_live;
};

} // namespace pothole::gfx
