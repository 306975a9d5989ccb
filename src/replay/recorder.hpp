#pragma once

#include "pothole/race/rules.hpp"
#include "pothole/replay/recording.hpp"

/// Keeps a recording in step with a race. It needs only the states and the keys, wherever those come from.
namespace pothole::replay {

inline constexpr int stepsPerMetre = 10;
inline constexpr int stepsPerLane = 100;

Recording startRecording(const race::Rules& rules, const race::RaceState& state);

/// Whether the recording has got to just this tick of a race like this one.
bool leadsTo(const Recording& recording, const race::RaceState& state);

/// Call after any change between two ticks: another driver, or revving on the grid.
void recordChange(Recording& recording, const race::RaceState& state);

/// Call with the state that these keys have led to. A recording that reaches one of its limits starts again
/// from there.
void recordTick(Recording& recording, const race::SeatCommands& keys, const race::RaceState& state);

/// Adds the last sample, which need not fall on the beat. Nothing more can be recorded.
void closeRecording(Recording& recording, const race::RaceState& state);

/// What each seat held after so many ticks of the race.
race::SeatCommands keysAfter(const Recording& recording, int ticks);

} // namespace pothole::replay
