#pragma once

#include "circuit_runs.hpp"

namespace pothole::trials {

/// A numbered race of eight. Circuit, direction, the player's model and the field change with the number. The
/// player's seat is a bot of that rank, or is left to a pilot.
race::RaceSetup samplePack(const Subject& subject, int sample, race::BotRank rivals,
                           std::optional<race::BotRank> player);

/// Samples go through the classes too.
race::BotRank classFor(int sample);

} // namespace pothole::trials
