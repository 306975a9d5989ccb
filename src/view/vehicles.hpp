#pragma once

#include "car_pose.hpp"
#include "draw_context.hpp"
#include "pothole/storage/ghost.hpp"

namespace pothole::view {

/// Whether `car` would drive through this rival: one that has finished, or is on another lap of a duel.
bool isOutOfReach(const race::RaceState& state, const race::Car& rival, const race::Car& car);

/// The light of its headlamps, which belongs under every car and hazard.
void drawBeams(const DrawContext& view, const race::Car& car, const CarPose& pose);
void drawRacer(const DrawContext& view, const race::Car& car, const CarPose& pose, bool seeThrough);
void drawGhost(const DrawContext& view, const storage::Ghost& ghost, double tick,
               std::optional<race::Medal> medal = std::nullopt);

/// `secondsOn` is how far the picture is ahead of the last tick.
void drawTraffic(const DrawContext& view, float secondsOn);

} // namespace pothole::view
