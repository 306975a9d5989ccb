#pragma once

#include "pothole/race/events.hpp"
#include "tour.hpp"

namespace pothole::career {

/// What the people in a finished race have earned by it: a medal, the Tour's figures and feats. A time trial
/// on a stock circuit gives its medal in or out of the Tour. A car that a bot has driven earns nothing.
storage::Achievements earnedInRace(const race::Rules& rules, const std::vector<race::Stage>& tour,
                                   const storage::Run& run);

/// For a complete cup: the best player's trophy, and its feat.
storage::Achievements earnedInCup(const storage::Run& run);

/// The feats that follow from how far the Tour has come.
storage::Achievements earnedOnTour(const TourStanding& standing);

/// The feats and the least figures that the won duels prove. Version 1.0 kept neither.
storage::Achievements provedByDuels(const race::Rules& rules, const std::vector<race::Stage>& tour,
                                    const storage::Progress& progress);

/// Whether this is a person's drift of the highest step, on a road of the game's own.
bool isPerfectDrift(const race::Rules& rules, const storage::Run& run, const race::Event& event);

} // namespace pothole::career
