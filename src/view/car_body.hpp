#pragma once

#include "car_pose.hpp"
#include "draw_context.hpp"

namespace pothole::view {

/// Where a vehicle stands on the canvas, and how to find its lamps.
struct Body {
    gfx::Vec2 at;
    float yaw;
    float halfLength;
    float scale = 1;

    gfx::Vec2 point(float x, float y) const { return at + gfx::Vec2{x, y}.rotated(yaw) * scale; }
};

// What travels with a racer and shows its state. Each draws nothing while that state is absent.

void drawFlames(const DrawContext& view, const Body& body, const CarPose& pose);
void drawDriftSparks(const DrawContext& view, const Body& body, const CarPose& pose);
void drawBowWave(const DrawContext& view, const Body& body, const CarPose& pose);
void drawRepairBadge(const DrawContext& view, const Body& body, const race::Car& car);

} // namespace pothole::view
