#pragma once

#include "online_race.hpp"

namespace pothole::online {

/// A bot or a key script that presses a person's keys. It is no part of the race's state, so nobody else need
/// know of it: the server's drives for one who has dropped, and a client's for `--p1`. One serves one race.
class StandIn {
public:
    StandIn(const race::Rules& rules, race::Driver driver) : m_rules(&rules), m_driver(std::move(driver)) {}

    /// For the tick after `state`.
    race::Command keys(const race::RaceState& state, std::size_t seat);
    /// For a `readKeys` of OnlineRace::advance. It presses nothing on the grid, or for a spectator.
    race::Command keys(const OnlineRace& race, std::size_t localPlayer);

private:
    const race::Rules* m_rules;
    race::Driver m_driver;
    bool m_isSeated = false;
};

} // namespace pothole::online
