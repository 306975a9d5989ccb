#pragma once

#include "pothole/race/setup.hpp"
#include "replay/replay_file.hpp"

namespace pothole::replay {

const race::Rules& installedRules();

/// A race and its recording, driven without a session.
struct Taping {
    explicit Taping(const race::RaceSetup& setup);
    Taping(const race::Rules& rules, race::RaceState start);

    /// A person holds the throttle.
    Taping& drive(int ticks);

    std::string json() const { return replayJson(recording, state); }
    Replay replay() const { return parseReplay(json(), "r.json"); }

    race::RaceState state;
    Recording recording;
};

/// A person against seven bots, on the first circuit.
race::RaceSetup packSetup();

/// With the first `from` after `after` replaced.
std::string edited(std::string text, std::string_view after, std::string_view from, std::string_view to);

} // namespace pothole::replay
