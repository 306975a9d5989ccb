#pragma once

#include "pothole/base/json_fields.hpp"
#include "pothole/race/state.hpp"

namespace pothole::replay {

/// A result line, read back.
struct Claim {
    struct Car {
        std::string model;
        base::Fixed distance;
        base::Fixed lane;
        base::Fixed speed;
        std::optional<int> hp;
        int laps = 0;
        int turbos = 0;
        int score = 0;
        std::optional<int> place;
        std::optional<int> finishTicks;

        bool operator==(const Car&) const = default;
    };

    race::Outcome outcome = race::Outcome::Unfinished;
    int ticks = 0;
    std::uint64_t hash = 0;
    std::vector<int> standings;
    std::vector<Car> cars;
};

void fields(base::FieldReader& io, Claim& claim);

/// What `claim` says that is not so of this state, or nothing.
std::string falsehoodIn(const Claim& claim, const race::RaceState& state);

} // namespace pothole::replay
