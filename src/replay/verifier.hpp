#pragma once

#include "pothole/race/rules.hpp"
#include "pulse.hpp"
#include "replay_file.hpp"

namespace pothole::replay {

struct Verdict {
    std::string problem;                ///< Why the replay is not verified. Empty if it is.
    std::optional<race::RaceState> end; ///< Where the keys lead, if they could be played to the last.

    bool holds() const { return problem.empty(); }
};

bool isOfTheseRules(const Recording& recording, const race::Rules& rules);

/// Whether the road is, to the last pothole, the one that the installed game lays for this set-up.
bool isStockRoad(const race::RaceState& state, const race::Rules& rules);

/// Lays the grid afresh from the installed rules, lets their bots drive again, and plays the other keys.
///
/// A recording that starts after the green light has to be taken at its word for that moment, apart from its
/// road and its cars' models.
Verdict verify(const Replay& replay, const race::Rules& rules, const Pulse& pulse = {});

} // namespace pothole::replay
