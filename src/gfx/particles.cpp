#include "pothole/gfx/particles.hpp"

namespace pothole::gfx {

void Particles::add(const Particle& particle) {
    if (m_live.size() < m_capacity) m_live.push_back(particle);
}

void Particles::update(float seconds) {
    for (Particle& particle : m_live) {
        particle.age += seconds;
        particle.velocity =
            (particle.velocity + particle.gravity * seconds) * std::exp2(-particle.drag * seconds);
        particle.at += particle.velocity * seconds;
        particle.rotation += particle.spin * seconds;
    }
    std::erase_if(m_live, [](const Particle& particle) { return particle.age >= particle.life; });
}

void Particles::shift(Vec2 by) {
    for (Particle& particle : m_live) particle.at += by;
}

SpriteStyle Particles::styleOf(const Particle& particle, Color light) {
    const float spent = particle.age / particle.life;
    const Color lit = particle.selfLit ? particle.color : particle.color * light;
    return {lit.faded(1 - smoothRamp(spent, 0.35F, 1)), mix(particle.startScale, particle.endScale, spent),
            particle.rotation};
}

} // namespace pothole::gfx
