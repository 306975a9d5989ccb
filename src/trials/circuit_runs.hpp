#pragma once

#include "pothole/trials/trials.hpp"
#include "racing.hpp"

/// How the trials drive the circuits.
namespace pothole::trials {

/// Every stock circuit, both ways round: circuit 1, circuit 1 reversed, circuit 2 and so on.
std::vector<race::CircuitChoice> everyCircuit(const race::Rules& rules);

/// "7", or "7r" for the reverse.
std::string labelOf(race::CircuitChoice circuit);

race::RaceSetup timeTrialOn(race::CircuitChoice circuit, std::size_t model, race::Seed seed);

/// A numbered random circuit. Level, direction and model change with the number.
race::RaceSetup randomTrial(const Subject& subject, int sample);

/// The seconds that a lone driver takes. One that does not finish is given the trials' time limit.
double trialSeconds(const race::Rules& rules, const race::RaceSetup& setup, Pilot pilot);

/// By how many per cent `seconds` is slower than `reference`.
double percentSlower(double seconds, double reference);

/// Drives as a bot of that skill would, in the first seat.
Pilot botPilot(const race::Rules& rules, race::BotSkill skill, race::Seed seed);
Pilot acePilot(const race::Rules& rules, race::Seed seed);

// Ace, with one thing changed.
Pilot neverLiftingPilot(const race::Rules& rules, race::Seed seed);
Pilot neverDriftingPilot(const race::Rules& rules, race::Seed seed);

/// It sees nothing that lies on the road. It does see what moves across it.
Pilot blindPilot(const race::Rules& rules, race::Seed seed);

/// It weaves down every straight, tapping the brake.
Pilot straightDriftingPilot(const race::Rules& rules, race::Seed seed);

/// It leans on the outside barrier at full throttle through every corner.
Pilot barrierRidingPilot(const race::Rules& rules, race::Seed seed);

/// It takes every corner on the inside verge.
Pilot vergeCuttingPilot(const race::Rules& rules, race::Seed seed);

} // namespace pothole::trials
