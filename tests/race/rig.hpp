#pragma once

#include "pothole/race/setup.hpp"
#include "pothole/race/step.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <string>

namespace pothole::race {

inline constexpr Command noKeys{};
inline constexpr Command gas{.accelerate = true};
inline constexpr Command brake{.brake = true};
inline constexpr Command gasLeft{.accelerate = true, .left = true};
inline constexpr Command gasRight{.accelerate = true, .right = true};
inline constexpr Command gasTurbo{.accelerate = true, .turbo = true};

/// The rules that the game ships with.
const Rules& shippedRules();

Track trackFrom(const std::string& json);

/// Lets the seated drivers race for that many ticks, or to the end.
Events race(RaceState& state, int ticks = 360'000, const Rules& rules = shippedRules());

double real(Fixed value);

/// Equal to `value` within `tolerance` either way.
doctest::Approx within(double tolerance, double value);

/// A race on a small track, whose keys the test presses. Both cars have a top speed of 200 km/h.
class Rig {
public:
    /// `items` is the inside of a track file's list, and `section` the inside of its only section.
    explicit Rig(Mode mode, const std::string& items = "", const std::string& section = R"("length": 5000)");

    Car& car(std::size_t seat = 0) { return state.cars.at(seat); }
    Rig& put(std::size_t seat, Fixed distance, Fixed lane, Fixed speed);

    void run(int ticks, Command first, Command second = noKeys);

    /// Stops after the tick in which either car has that event, and fails the test if none comes.
    void runUntil(EventKind kind, Command first, Command second = noKeys);

    int count(EventKind kind, std::size_t seat = 0) const;

    RaceState state;
    Events events;
};

/// A lone car at top speed in the middle of the road.
Rig flying(const std::string& items = "", const std::string& section = R"("length": 5000)");

/// One entry of a track file's list of items. `more` adds keys to it.
std::string item(std::string_view kind, double at, double lane = 0, std::string_view more = "");

} // namespace pothole::race
