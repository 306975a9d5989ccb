#pragma once

#include "countdown.hpp"
#include "view/race_sound.hpp"

namespace pothole::scenes {

/// What the players hear of a race. Ticks only add to a list, which is played once a frame.
class RaceAudio {
public:
    explicit RaceAudio(audio::Mixer& mixer) : m_mixer(mixer) {}

    void note(const race::Events& events) { m_unheard.insert(m_unheard.end(), events.begin(), events.end()); }
    void playBeat(const Countdown& countdown);

    /// `keys` are by seat.
    void update(float seconds, const race::RaceState& state, const view::Presenter& presenter,
                const race::SeatCommands& keys, const Countdown& countdown);

private:
    audio::Mixer& m_mixer;
    std::array<view::Throttle, race::maxPlayers> m_throttles;
    race::Events m_unheard;
};

} // namespace pothole::scenes
