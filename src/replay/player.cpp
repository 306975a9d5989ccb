#include "player.hpp"

#include "positions.hpp"
#include "pothole/race/report.hpp"
#include "pothole/race/step.hpp"
#include "recorder.hpp"
#include "verifier.hpp"

namespace pothole::replay {

Player::Player(const race::Rules& rules, std::shared_ptr<const Replay> replay, const Pulse& pulse)
    : m_rules(&rules), m_replay(std::move(replay)), m_checkpoints(playThrough(pulse)),
      m_state(isExact() ? m_checkpoints.front() : stateFromPositions(*m_replay, rules, firstTick())) {}

/// Nothing if the keys do not give the recorded race.
std::vector<race::RaceState> Player::playThrough(const Pulse& pulse) const {
    const Recording& recording = m_replay->recording;
    const auto isInstalled = [&](const race::Car& car) {
        return std::ranges::count(m_rules->models, car.model.name, &race::CarModel::name) > 0;
    };
    if (!isOfTheseRules(recording, *m_rules) || !std::ranges::all_of(recording.start.cars, isInstalled))
        return {};
    race::RaceState state = recording.start;
    std::vector checkpoints{state};
    race::Events events;
    for (const std::uint64_t hash : recording.hashes) {
        const int until = std::min(state.tick + ticksPerHash, lastTick());
        while (state.tick < until && !state.isOver())
            stepSeats(state, *m_rules, keysAfter(recording, state.tick), events);
        if (state.tick < until || worldHash(state) != hash) return {};
        checkpoints.push_back(state);
        events.clear();
        if (pulse) pulse();
    }
    return checkpoints;
}

race::SeatCommands Player::keys() const {
    return keysAfter(m_replay->recording, m_state.tick - 1);
}

const race::Events& Player::advance() {
    m_events.clear();
    if (isAtEnd()) return m_events;
    if (isExact()) {
        stepSeats(m_state, *m_rules, keysAfter(m_replay->recording, m_state.tick), m_events);
    } else {
        const race::RaceState before = m_state;
        poseFromPositions(m_state, *m_replay, m_state.tick + 1);
        m_events = eventsBetween(before, m_state);
    }
    return m_events;
}

void Player::seek(int tick) {
    tick = std::clamp(tick, firstTick(), lastTick());
    if (!isExact()) {
        poseFromPositions(m_state, *m_replay, tick);
        return;
    }
    const race::RaceState& checkpoint =
        m_checkpoints[static_cast<std::size_t>((tick - firstTick()) / ticksPerHash)];
    if (m_state.tick > tick || m_state.tick < checkpoint.tick) m_state = checkpoint;
    while (m_state.tick < tick) advance();
}

} // namespace pothole::replay
