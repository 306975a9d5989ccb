#pragma once

#include "meeting.hpp"

namespace pothole::online::lab {

/// Eight machines, each driven by `pro`.
struct Conditions {
    std::string_view name;
    LineQuality quality;
    bool hasOutages = false;   ///< Each line is down for two seconds, at its own time.
    bool hasBadClocks = false; ///< Every other clock runs 1% fast, and one 1% slow.
    int firstRoundTrip = 0;    ///< If not 0, the first machine's. The figures then leave that machine out.
};

inline constexpr LineQuality fairLine{150, 30, 5, 2};
inline constexpr LineQuality poorLine{300, 30, 10, 2};
inline constexpr std::array allConditions{
    Conditions{"fair", fairLine},
    Conditions{"poor", poorLine},
    Conditions{"worst", poorLine, true, true},
    Conditions{"straggler", fairLine, false, false, 500},
};

/// Sums over races, and over their machines.
struct Figures {
    int races = 0;
    int racesAgreed = 0; ///< Every machine came to the server's result line without being sent the state.
    std::int64_t keyChanges = 0;
    std::int64_t keyChangesLate = 0; ///< That the server did not apply within two ticks.
    int ticksIgnoringKeys = 0;
    int stalledFrames = 0;
    int eventsShownTwice = 0;
    std::int64_t eventsShown = 0;
    std::int64_t trueEvents = 0;
    std::vector<float> rivalCorrections;
    std::vector<float> rivalErrors; ///< How far a rival was shown from where it turned out to be, in lanes.
    float largestShownStep = 0;
    std::int64_t onlineTicks = 0;  ///< The cars' finishing times.
    std::int64_t offlineTicks = 0; ///< Those of the same grid, with the same bots, on one machine.
};

/// What that share of the values stay below.
float quantileOf(std::vector<float>& values, double share);

/// A lap of a quarter of a minute, with something of everything on it.
Plan shortRace();

void addRace(Figures& figures, const race::Rules& rules, const Conditions& conditions, Plan plan,
             race::Seed seed);

} // namespace pothole::online::lab
