#pragma once

#include "pothole/race/setup.hpp"
#include "pothole/race/step.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

namespace outsider {

using namespace pothole;
using namespace pothole::base;
using namespace pothole::race;

inline const Rules& shippedRules() {
    static const Rules rules = loadRules(test::assetFolder());
    return rules;
}

inline Events runTo(RaceState& state, int tick) {
    Events events;
    while (!state.isOver() && state.tick < tick)
        step(state, shippedRules(), askDrivers(state, shippedRules()), events);
    return events;
}

/// Whether the values count up from 0.
template <class Enum>
constexpr bool areNumberedInOrder(std::initializer_list<Enum> values) {
    int expected = 0;
    for (const Enum value : values) {
        if (static_cast<int>(value) != expected++) return false;
    }
    return true;
}

} // namespace outsider
