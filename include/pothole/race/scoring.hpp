#pragma once

#include "pothole/race/state.hpp"

namespace pothole::race {

int multiplier(const Score& score, const ScoreTuning& tuning);

/// How far the streak has come towards the next step of the multiplier, 0 to 1.
Fixed multiplierProgress(const Score& score, const ScoreTuning& tuning);

/// For the tick just driven, on four lanes.
void scoreDistance(Car& car, Terrain terrain, const Tuning& tuning);

/// A booster or a near miss. Returns the points it gave.
int scoreFeat(Car& car, int basePoints, const Tuning& tuning);

// The same two for a road of any width.
void scoreDistanceOn(Car& car, const Surface& surface, const Tuning& tuning);
int scoreFeatOn(Car& car, int basePoints, const Surface& surface, const Tuning& tuning);

void resetMultiplier(Score& score);

/// For a race that has just ended.
void awardBonuses(RaceState& state, const ScoreTuning& tuning);

} // namespace pothole::race
