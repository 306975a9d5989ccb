#pragma once

#include "base/fixed_real.hpp"
#include "pothole/race/step.hpp"
#include "pothole/trials/pilots.hpp"
#include "session/race_session.hpp"

/// How the trials set up and run one race.
namespace pothole::trials {

inline constexpr int ticksPerMinute = 60 * race::ticksPerSecond;

/// No race of three laps comes near this.
inline constexpr int raceTickLimit = 10 * ticksPerMinute;

/// Where a numbered sample is driven. Samples go through the levels, then on to the next seed, and the model
/// changes with both.
race::RaceSetup sampleSetup(const race::Rules& rules, int sample);

/// An obstacle run from the first level.
race::RaceSetup obstacleSetup(const race::Rules& rules, int sample);

/// Keys for the seats that no bot holds. A car without a pilot stands still.
using Pilots = std::array<Pilot, 2>;
using Watcher = std::function<void(const race::RaceState&)>;

/// Races to the end or to `tickLimit`. `watch` sees the state after every tick.
race::RaceState playOut(const race::Rules& rules, const race::RaceSetup& setup, const Pilots& pilots = {},
                        int tickLimit = raceTickLimit, const Watcher& watch = {});

/// How long a bot takes in the second seat, where it has no HP to lose, with the road to itself.
double soloSeconds(const race::Rules& rules, race::RaceSetup setup, race::BotRank rank);

/// Bronze, silver and gold.
std::string medalText(const race::MedalTimes& seconds);

using base::toDouble;
double secondsOf(const race::RaceState& state);
Fixed topSpeedHere(const race::RaceState& state, std::size_t seat, const race::Tuning& tuning);

/// The fastest model under turbo.
Fixed fastestSpeedOf(const race::Rules& rules);

} // namespace pothole::trials
