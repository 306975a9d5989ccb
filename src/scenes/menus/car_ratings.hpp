#pragma once

#include "pothole/race/rules.hpp"

namespace pothole::scenes {

/// Where a model stands among the others, from 0.2 for the worst to 1 for the best.
struct CarRating {
    float topSpeed = 1;
    float acceleration = 1;
    float grip = 1; ///< On a circuit, how fast it holds the corners.
};

/// By model. They come from the rules' own figures for this lap's terrain and weather, so a trait shows where
/// it counts.
std::vector<CarRating> rateModels(const race::Rules& rules, const race::Lap& lap);

} // namespace pothole::scenes
