#pragma once

#include "online/client.hpp"
#include "online/predicted_race.hpp"
#include "online/stand_in.hpp"

namespace pothole::online::lab {

/// What a window would have shown of one race.
struct Watched {
    std::vector<race::Command> pressed; ///< By the first player, before each tick. Not while catching up.
    int ticksIgnoringKeys = 0;          ///< In which the car on show did not get what had just been pressed.
    int framesBehind = 0;
    int framesWithoutTick = 0; ///< Between the green light and the end.
    race::Events events;
    std::vector<float>
        rivalCorrections; ///< In lanes, along and across the road together. Only those above 0.
    /// By the tick of each of a replay's samples, and then by seat: distance and lane.
    std::map<int, std::vector<std::pair<base::Fixed, base::Fixed>>> shownPlaces;
    float largestShownStep = 0; ///< Of what easing adds to a rival's movement in one tick, in lanes.
};

/// The length of a step along and across the road.
float lanesOf(base::Fixed distance, base::Fixed lane);

/// For a simulated line, which needs no address.
JoinRequest requestOf(std::string name, int model = 0);

/// A client with a driver for each of its players, played as a window would.
class Machine {
public:
    Machine(const race::Rules& rules, const JoinRequest& request, Line line);

    void playFrame();

    Client client;
    race::Driver driver = race::Bot{};
    bool revsEarly = false;
    Watched watched; ///< Of the present race.

    const PredictedRace* race() const { return m_race.get(); }
    const storage::Run* result() const { return m_race ? m_race->result() : nullptr; }

private:
    LocalKeys readKeys();
    void afterTick();

    const race::Rules& m_rules;
    std::shared_ptr<PredictedRace> m_race;
    std::vector<StandIn> m_drivers;
    LocalKeys m_keys;
    std::array<session::Correction, race::maxCars> m_lags; // Of the shown cars behind the predicted ones.
    int m_lastTick = 0;
};

} // namespace pothole::online::lab
