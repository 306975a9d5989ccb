#include "effects.hpp"

#include "draw_context.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

constexpr float fireballSeconds = 0.6F;
constexpr float scorchSeconds = 3;
constexpr std::size_t mostMarks = 500;
constexpr float longestMark = 90; ///< A longer step is a restart.

struct Plume {
    Color color;
    float perSecond;   ///< At top speed.
    float spread = 45; ///< Pixels a second, sideways.
};

/// What the wheels throw up.
std::optional<Plume> plumeOf(const race::Surface& surface, race::Terrain terrain, bool onVerge,
                             const CarPose& pose) {
    if (pose.height > 0) return std::nullopt;
    if (pose.wading > 0.5F) return Plume{rgb(0xe6f5ff).faded(0.55F), 130, 190};
    const bool snowy = surface.environment == race::Environment::Snow;
    if (onVerge) return Plume{(snowy ? colors::white : rgb(0xcdb183)).faded(0.75F), 110};
    if (pose.driftStep && terrain == race::Terrain::Asphalt) return Plume{rgb(0xd0d0d8).faded(0.3F), 90};
    if (surface.weather == race::Weather::Rain) return Plume{rgb(0xd5e4f7).faded(0.3F), 50};
    if (surface.weather == race::Weather::Snowfall) return Plume{colors::white.faded(0.45F), 50};
    if (terrain == race::Terrain::Dirt) return Plume{rgb(0xd9b485).faded(0.5F), 55};
    if (terrain == race::Terrain::Sand) return Plume{rgb(0xf7dca4).faded(0.6F), 80};
    if (pose.skidding) return Plume{rgb(0xe0e0e0).faded(0.4F), 50};
    return std::nullopt;
}

} // namespace

Vec2 Effects::place(RoadPoint point) const {
    return {point.lane * pixelsPerLane, static_cast<float>(m_origin - point.metres) * pixelsPerMetre};
}

Vec2 Effects::onCanvas(const DrawContext& view, Vec2 place) const {
    return view.camera.toWorld(RoadPoint{m_origin}.moved(place));
}

void Effects::burst(RoadPoint at, float forwardSpeed, const Burst& burst) {
    for (int i = 0; i < burst.count; ++i) {
        const Vec2 outward = Vec2{0, 1}.rotated(m_noise.spread(pi));
        m_high.add({.sprite = &m_noise.pick(m_art.*burst.sprites),
                    .at = place(at) + outward * 8,
                    .velocity = outward * (burst.speed * m_noise.between(0.35F, 1)) + Vec2{0, -forwardSpeed},
                    .life = burst.life * m_noise.between(0.7F, 1.1F),
                    .color = burst.color,
                    .startScale = burst.startScale,
                    .endScale = burst.endScale,
                    .rotation = m_noise.spread(pi),
                    .spin = m_noise.spread(7),
                    .drag = 2});
    }
}

void Effects::sparks(RoadPoint at, float forwardSpeed, int count, Color color) {
    for (int i = 0; i < count; ++i) {
        const float angle = m_noise.spread(pi);
        m_high.add({.sprite = &m_art.atlas["spark"],
                    .at = place(at),
                    .velocity = Vec2{0, -m_noise.between(140, 380)}.rotated(angle) + Vec2{0, -forwardSpeed},
                    .life = m_noise.between(0.2F, 0.42F),
                    .color = color,
                    .endScale = 0.4F,
                    .rotation = angle,
                    .drag = 1.5F,
                    .selfLit = true});
    }
}

void Effects::flare(RoadPoint at, float forwardSpeed) {
    for (const auto& [color, scale] : {std::pair(rgb(0xff6a3d), 3.4F), std::pair(colors::paper, 1.9F)}) {
        m_high.add({.sprite = &m_art.atlas["flare"],
                    .at = place(at),
                    .velocity = {0, -forwardSpeed},
                    .life = 0.3F,
                    .color = color,
                    .startScale = scale * 0.7F,
                    .endScale = scale,
                    .rotation = m_noise.spread(pi),
                    .selfLit = true});
    }
}

void Effects::explode(RoadPoint at, float forwardSpeed) {
    m_fireballs.push_back({place(at), place(at), forwardSpeed});
    burst(at, forwardSpeed, {&RaceArt::puffs, 8, rgb(0x38343a).faded(0.6F), 120, 0.9F, 0.6F, 1.8F});
    burst(at, forwardSpeed * 1.2F, {&RaceArt::debris, 14, rgb(0xb8bcc4), 380, 0.75F, 1.1F, 0.7F});
    sparks(at, forwardSpeed, 16, colors::gold);
}

void Effects::scatterDucks(RoadPoint at, float forwardSpeed) {
    constexpr int count = 7;
    for (int i = 0; i < count; ++i) {
        const float angle = (i % 2 == 0 ? 1.F : -1.F) * m_noise.between(0.5F, 1.5F);
        const Vec2 away = Vec2{0, -1}.rotated(angle);
        m_high.add({.sprite = &m_art.atlas["duck_flying"],
                    .at = place(at) + away * 20,
                    .velocity = away * m_noise.between(220, 380) + Vec2{0, -forwardSpeed},
                    .life = m_noise.between(1, 1.4F),
                    .startScale = 0.8F,
                    .endScale = 1.7F,
                    .rotation = angle * 0.7F,
                    .drag = 0.6F});
    }
}

void Effects::layRubber(std::size_t seat, const CarPose& pose, std::optional<Color> color) {
    constexpr float shortestMark = 14;
    auto& last = m_trails[seat].wheels;
    if (!color) {
        last.reset();
        return;
    }
    std::array<Vec2, 2> wheels;
    for (std::size_t i = 0; i < wheels.size(); ++i) wheels[i] = place(pose.pointAt(rearWheels[i]));
    const float step = last ? (wheels[0] - (*last)[0]).length() : longestMark;
    if (step < shortestMark) return;
    for (std::size_t i = 0; i < wheels.size() && step < longestMark; ++i)
        m_marks.push_back({(*last)[i], wheels[i], *color});
    while (m_marks.size() > mostMarks) m_marks.pop_front();
    last = wheels;
}

void Effects::trail(std::size_t seat, const race::Car& car, const CarPose& pose, const race::Surface& surface,
                    bool onVerge, float seconds) {
    Trail& trail = m_trails[seat];
    const race::Terrain terrain = surface.terrainAt(car.side.lane);
    std::optional<Color> rubber;
    if (terrain != race::Terrain::Asphalt || onVerge) rubber = rgb(0x3a2410).faded(0.16F);
    if (pose.skidding) rubber = colors::black.faded(pose.driftStep ? 0.55F : 0.34F);
    if (car.slideTicks > 0) rubber = trail.slideColor.a < 1 ? trail.slideColor : colors::black.faded(0.5F);
    if (pose.height > 0 || pose.wading > 0.5F) rubber.reset();
    layRubber(seat, pose, rubber);

    auto plume = plumeOf(surface, terrain, onVerge, pose);
    if (plume) plume->perSecond *= pose.speed / 200;
    if (plume && car.rival) plume->color = plume->color.faded(0.45F);
    if (car.isWrecked()) plume = Plume{rgb(0x2c2a30).faded(0.6F), 24};
    if (!plume) return;
    for (trail.puffsOwed += plume->perSecond * seconds; trail.puffsOwed >= 1; trail.puffsOwed -= 1) {
        const RoadPoint source = pose.pointAt(car.isWrecked() ? Vec2{0, car.repairTicks > 0 ? -44.F : -20.F}
                                                              : rearWheels[m_noise.below(2)] + Vec2{0, 10});
        (car.isWrecked() ? m_high : m_low)
            .add({.sprite = &m_noise.pick(m_art.puffs),
                  .at = place(source),
                  .velocity = {m_noise.spread(plume->spread),
                               m_noise.spread(25) - pose.pixelsPerSecond() * 0.62F},
                  .life = m_noise.between(0.4F, 0.65F),
                  .color = plume->color,
                  .startScale = 0.35F,
                  .endScale = 1.25F,
                  .drag = 1});
    }
}

void Effects::update(float seconds, double metres) {
    // A float is too coarse for places far along an endless road, so the origin follows the race.
    if (std::abs(metres - m_origin) > 5000) {
        const Vec2 shift = place({metres}) * -1;
        m_low.shift(shift);
        m_high.shift(shift);
        m_marks.clear();
        m_fireballs.clear();
        for (Trail& trail : m_trails) trail.wheels.reset();
        m_origin = metres;
    }
    m_low.update(seconds);
    m_high.update(seconds);
    for (Fireball& fireball : m_fireballs) {
        fireball.age += seconds;
        fireball.at.y -= fireball.forwardSpeed * seconds;
    }
    std::erase_if(m_fireballs, [](const Fireball& fireball) { return fireball.age > scorchSeconds; });
}

void Effects::drawMarks(const DrawContext& view) const {
    const Sprite& skid = m_art.atlas["skid"];
    for (const Mark& mark : m_marks) {
        const Vec2 from = onCanvas(view, mark.from);
        if (!view.visible.grown(longestMark).contains(from)) continue;
        const Vec2 to = onCanvas(view, mark.to);
        const Vec2 half = Vec2{from.y - to.y, to.x - from.x} *
                          (skid.source.width / 2 / std::max((to - from).length(), 1.F));
        const Color color = mark.color * view.roadUserLight();
        view.canvas.quad(skid, {{{to - half, {0, 0}, color},
                                 {to + half, {1, 0}, color},
                                 {from - half, {0, 1}, color},
                                 {from + half, {1, 1}, color}}});
    }
    for (const Fireball& fireball : m_fireballs) {
        view.canvas.sprite(
            m_art.atlas["scorch"], onCanvas(view, fireball.origin),
            {colors::white.faded(ramp(fireball.age, scorchSeconds, 2)), 1, view.camera.facingAt(0)});
    }
}

void Effects::drawLow(const DrawContext& view) const {
    const Canvas::Scope scope(view.canvas);
    view.canvas.setSmooth(view.isFine());
    m_low.draw(view.canvas, view.roadUserLight(), [&](Vec2 at) { return onCanvas(view, at); });
}

void Effects::drawHigh(const DrawContext& view) const {
    m_high.draw(view.canvas, view.roadUserLight(), [&](Vec2 at) { return onCanvas(view, at); });
    for (const Fireball& fireball : m_fireballs) {
        const float spent = fireball.age / fireballSeconds;
        if (spent >= 1) continue;
        const Vec2 at = onCanvas(view, fireball.at);
        if (view.options.flashes)
            view.canvas.sprite(m_art.atlas["glow"], at, {rgb(0xff9a3a).glowing(0.8F * (1 - spent)), 3.6F});
        const auto frame = static_cast<std::size_t>(spent * real(m_art.fireball.size()));
        view.canvas.sprite(m_art.fireball[frame], at,
                           {colors::white.faded(ramp(spent, 1, 0.75F)), mix(0.95F, 1.25F, spent)});
    }
}

} // namespace pothole::view
