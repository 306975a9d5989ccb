#pragma once

#include "career/tour.hpp"
#include "packs.hpp"

/// The Tour, set up for one test.
namespace pothole::test {

using career::MedalEvent;

/// Gives that many medals, place by place and the race first, to a player who has none.
void grantMedals(const Fixture& fixture, int medals);
/// Opens every car, paint and road.
void grantEveryReward(const Fixture& fixture);

int medalsOf(const Fixture& fixture);

/// With a person in the first model.
storage::Run eventAtTheStart(int place, MedalEvent event);
/// It is over. The player has taken gold, or else nothing at all.
storage::Run eventOver(int place, MedalEvent event, bool isWon);

} // namespace pothole::test
