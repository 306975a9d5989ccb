#include "machine.hpp"

#include <cmath>
#include <utility>

namespace pothole::online::lab {

float lanesOf(base::Fixed distance, base::Fixed lane) {
    return std::hypot(static_cast<float>((distance / race::laneWidth).raw()),
                      static_cast<float>(lane.raw())) /
           base::Fixed::scale;
}

JoinRequest requestOf(std::string name, int model) {
    JoinRequest request;
    request.players.push_back({std::move(name), model});
    return request;
}

Machine::Machine(const race::Rules& rules, const JoinRequest& request, Line line)
    : client(rules, request, std::move(line)), m_rules(rules) {}

void Machine::playFrame() {
    client.update();
    if (client.race() != m_race) {
        m_race = std::static_pointer_cast<PredictedRace>(client.race());
        m_drivers.assign(m_race->localSeats().size(), StandIn(m_rules, driver));
        watched = {};
    }
    if (!m_race || m_race->result() != nullptr) return;
    const int before = m_race->state().tick;
    m_race->advance([this] { return readKeys(); }, [this] { afterTick(); });
    // Once the race is over, there is nothing to fall behind.
    if (m_race->isBehind() && !m_race->session().confirmedState().isOver()) ++watched.framesBehind;
    if (before > 0 && m_race->state().tick == before && !m_race->predictedState().isOver() &&
        client.lobby().stage == Stage::Racing)
        ++watched.framesWithoutTick;
}

LocalKeys Machine::readKeys() {
    for (std::size_t player = 0; player < m_drivers.size(); ++player)
        m_keys[player] = m_drivers[player].keys(*m_race, player);
    if (m_race->secondsToGreen() > 0) {
        m_keys[0].accelerate = revsEarly;
    } else {
        watched.pressed.resize(static_cast<std::size_t>(m_race->predictedState().tick));
        watched.pressed.push_back(m_keys[0]);
    }
    return m_keys;
}

void Machine::afterTick() {
    const std::vector<std::size_t>& own = m_race->localSeats();
    const race::RaceState& predicted = m_race->predictedState();
    if (!own.empty() && !predicted.isOver() && m_race->keys()[own.front()] != m_keys[0])
        ++watched.ticksIgnoringKeys;
    std::ranges::copy(m_race->newEvents(), std::back_inserter(watched.events));
    const bool followsLast = std::exchange(m_lastTick, predicted.tick) == predicted.tick - 1;
    // A tick can be shown twice, when a guessed end of the race is taken back.
    if (followsLast) watched.shownPlaces.erase(predicted.tick);
    for (std::size_t seat = 0; seat < predicted.cars.size(); ++seat) {
        const race::Car& shown = m_race->state().cars[seat];
        if (predicted.tick % replay::ticksPerSample == 0 && followsLast)
            watched.shownPlaces[predicted.tick].emplace_back(shown.distance, shown.side.lane);
        const session::Correction lag{shown.distance - predicted.cars[seat].distance,
                                      shown.side.lane - predicted.cars[seat].side.lane};
        const session::Correction earlier = std::exchange(m_lags[seat], lag);
        if (!followsLast || std::ranges::count(own, seat) > 0) continue;
        const auto [distance, lane] = m_race->session().corrections()[seat];
        if (distance != 0 || lane != 0) watched.rivalCorrections.push_back(lanesOf(distance, lane));
        watched.largestShownStep =
            std::max(watched.largestShownStep,
                     lanesOf(distance + lag.distance - earlier.distance, lane + lag.lane - earlier.lane));
    }
}

} // namespace pothole::online::lab
