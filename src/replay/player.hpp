#pragma once

#include "pothole/race/events.hpp"
#include "pothole/race/rules.hpp"
#include "pulse.hpp"
#include "replay_file.hpp"

namespace pothole::replay {

/// Goes to any tick of a replay. It plays the keys where they still give the recorded race, and otherwise
/// follows the coarse positions. No bot has to think, since their keys are recorded too.
class Player {
public:
    /// Plays the race through once, and keeps a state every few seconds to seek from.
    Player(const race::Rules& rules, std::shared_ptr<const Replay> replay, const Pulse& pulse = {});

    const Replay& replay() const { return *m_replay; }

    /// False if it follows the positions.
    bool isExact() const { return !m_checkpoints.empty(); }

    int firstTick() const { return m_replay->recording.start.tick; }
    int lastTick() const { return m_replay->recording.lastTick(); }
    bool isAtEnd() const { return m_state.tick == lastTick(); }

    const race::RaceState& state() const { return m_state; }

    /// What the cars held in the last tick.
    race::SeatCommands keys() const;

    /// One tick on, unless it is at the end. What it returns is good until the next call.
    const race::Events& advance();

    /// To the nearest tick that the replay has.
    void seek(int tick);

private:
    std::vector<race::RaceState> playThrough(const Pulse& pulse) const;

    const race::Rules* m_rules;
    std::shared_ptr<const Replay> m_replay;
    std::vector<race::RaceState> m_checkpoints; // One for the start, and one for each hash.
    race::RaceState m_state;
    race::Events m_events;
};

} // namespace pothole::replay
