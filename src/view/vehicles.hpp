#pragma once

#include "car_pose.hpp"
#include "draw_context.hpp"
#include "pothole/storage/ghost.hpp"

namespace pothole::view {

void drawRacer(const DrawContext& view, const race::Car& car, const CarPose& pose);
void drawGhost(const DrawContext& view, const storage::Ghost& ghost, double tick);

/// `secondsOn` is how far the picture is ahead of the last tick.
void drawTraffic(const DrawContext& view, float secondsOn);

} // namespace pothole::view
