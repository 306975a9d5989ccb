#include "car_ratings.hpp"

#include "pothole/gfx/geometry.hpp"
#include "pothole/race/driving.hpp"
#include "view/units.hpp"

namespace pothole::scenes {
namespace {

/// Sums that grow with each quality, in no unit that matters.
CarRating measure(const race::CarModel& model, const race::Lap& lap, const race::Tuning& tuning) {
    const race::Car car{.model = model};
    CarRating sums{.topSpeed = 0, .acceleration = view::toFloat(model.acceleration), .grip = 0};
    for (const race::Section& section : lap.sections()) {
        const float metres = view::toFloat(section.length);
        sums.topSpeed += metres * view::toFloat(terrainTopSpeed(car, section.terrain, tuning));
        if (!lap.isCircuit()) {
            sums.grip += metres * view::toFloat(gripOf(car, section.weather, tuning));
        } else if (section.turn != 0) {
            sums.grip += metres * view::toFloat(cornerGrip(model, section.terrain, section.weather, tuning));
        }
    }
    return sums;
}

} // namespace

std::vector<CarRating> rateModels(const race::Rules& rules, const race::Lap& lap) {
    std::vector<CarRating> ratings;
    ratings.reserve(rules.models.size());
    for (const race::CarModel& model : rules.models) ratings.push_back(measure(model, lap, rules.tuning));
    for (const auto quality : {&CarRating::topSpeed, &CarRating::acceleration, &CarRating::grip}) {
        const auto [worst, best] = std::ranges::minmax(ratings, {}, quality);
        for (CarRating& rating : ratings) {
            const float share = best.*quality > worst.*quality
                                    ? gfx::ramp(rating.*quality, worst.*quality, best.*quality)
                                    : 1;
            rating.*quality = gfx::mix(0.2F, 1, share);
        }
    }
    return ratings;
}

} // namespace pothole::scenes
