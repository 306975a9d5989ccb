#include "car_body.hpp"

#include "pothole/gfx/shapes.hpp"
#include "wording.hpp"

namespace pothole::view {

using namespace gfx;

void drawFlames(const DrawContext& view, const Body& body, const CarPose& pose) {
    const float flame = pose.flame;
    if (flame < 0.05F) return;
    const Color glow =
        pose.surgeStep > 0 ? driftColor(pose.surgeStep).glowing(0.8F) : rgb(0xff8a2a).glowing(0.45F);
    view.canvas.sprite(view.art.atlas["glow"], body.point(0, 62), {glow.faded(std::min(flame, 1.F)), 1.6F});
    for (const int side : {-1, 1}) {
        Noise flicker(floorToInteger(view.time * 30), side);
        const Sprite& sprite = flicker.pick(view.art.flames);
        view.canvas.sprite(
            sprite, body.point(8 * real(side), 41),
            {.rotation = body.yaw, .stretch = {std::min(flame, 1.F), flame * flicker.between(0.8F, 1)}});
    }
}

void drawDriftSparks(const DrawContext& view, const Body& body, const CarPose& pose) {
    if (!pose.driftStep) return;
    const int step = *pose.driftStep;
    const Atlas& atlas = view.art.atlas;
    const Color color = driftColor(step);
    const float size = 0.45F + 0.33F * real(std::min(step, 3));
    for (const Vec2 wheel : rearWheels) {
        const Vec2 at = body.point(wheel.x * 1.2F, wheel.y + 10);
        const int side = wheel.x < 0 ? -1 : 1;
        // They stream out behind the way that the car is going, which is not the way it points.
        const float backward = body.yaw - pose.driftYaw - 0.35F * real(side);
        for (int i = 0; i < 3 + 3 * step; ++i) {
            const double cycle = view.time * 6 + static_cast<double>(Noise(i, side).unit());
            Noise noise(i, side, floorToInteger(cycle));
            const float flown = real(cycle - std::floor(cycle));
            const float angle = backward + noise.spread(0.75F);
            view.canvas.sprite(atlas["spark"], at + Vec2{0, size * (12 + 62 * flown)}.rotated(angle),
                               {color.faded(ramp(flown, 1, 0.6F)), 0.5F + size * (1 - 0.5F * flown), angle});
        }
        if (step == 0) continue;
        Noise flicker(view.options.flashes ? floorToInteger(view.time * 24) : 0, side);
        const float scale = size * flicker.between(0.6F, 0.8F);
        const float turn = flicker.spread(pi);
        view.canvas.sprite(atlas["glow"], at, {color.glowing(0.6F), 1.3F * size});
        view.canvas.sprite(atlas["flare"], at, {color, scale, turn});
        view.canvas.sprite(atlas["flare"], at, {colors::white, scale * 0.45F, turn});
    }
}

void drawBowWave(const DrawContext& view, const Body& body, const CarPose& pose) {
    const float strength = pose.wading * ramp(pose.speed, 10, 110);
    if (strength < 0.05F) return;
    view.canvas.sprite(view.art.atlas["bow_wave"], body.at,
                       {view.roadUserLight().faded(strength),
                        1,
                        body.yaw - pose.driftYaw,
                        {mix(0.7F, 1.05F, strength) + 0.07F * view.wave(9), 1}});
}

void drawRepairBadge(const DrawContext& view, const Body& body, const race::Car& car) {
    if (car.repairTicks == 0) return;
    constexpr float radius = 25;
    const float left = real(car.repairTicks) / real(view.rules.tuning.repairTicks);
    fillCircle(view.canvas, body.at, radius + 5, colors::ink.faded(0.9F));
    strokeArc(view.canvas, body.at, radius, 5, 2 * pi * (1 - left), 2 * pi, colors::gold);
    view.canvas.sprite(view.art.atlas["spanner"], body.at, {colors::paper, 1.05F, 0.45F * view.wave(2)});
}

} // namespace pothole::view
