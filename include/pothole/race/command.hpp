#pragma once

#include "pothole/race/kinds.hpp"

#include <array>

namespace pothole::race {

/// The five keys that one driver holds during one tick. People, scripts and bots have no other way in.
struct Command {
    bool accelerate = false;
    bool brake = false;
    bool left = false;
    bool right = false;
    bool turbo = false;

    /// -1 left, 1 right, 0 for neither or both.
    constexpr int steering() const { return static_cast<int>(right) - static_cast<int>(left); }

    bool operator==(const Command&) const = default;
};

/// The same pedals, with the wheel turned -1 left, 1 right or not at all.
constexpr Command steered(Command keys, int direction) {
    keys.left = direction < 0;
    keys.right = direction > 0;
    return keys;
}

/// By seat.
using SeatCommands = std::array<Command, maxCars>;

/// The first two seats'.
using Commands = std::array<Command, 2>;

} // namespace pothole::race
