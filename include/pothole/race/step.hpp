#pragma once

#include "pothole/race/events.hpp"
#include "pothole/race/rules.hpp"
#include "pothole/race/state.hpp"

namespace pothole::race {

/// One tick of the race, with these keys held. Adds to `events`. A race that is over stays as it is.
void stepSeats(RaceState& state, const Rules& rules, const SeatCommands& commands, Events& events);

/// What each seat's driver presses next. `peopleKeys` counts only for seats that a Person holds.
SeatCommands askSeats(RaceState& state, const Rules& rules, const SeatCommands& peopleKeys = {});

/// For the countdown: the seat's throttle has been up or down for this many ticks. On a circuit, one that
/// goes down just before the green light earns a boost.
void revOnGrid(RaceState& state, std::size_t seat, bool throttle, int ticks);

// The same two for a race of one or two cars.
void step(RaceState& state, const Rules& rules, const Commands& commands, Events& events);
Commands askDrivers(RaceState& state, const Rules& rules, const Commands& peopleKeys = {});

} // namespace pothole::race
