#pragma once

#include "countdown.hpp"
#include "view/race_sound.hpp"
#include "view/soundtrack.hpp"

namespace pothole::scenes {

/// What the players hear of a race. Ticks only add to a list, which is played once a frame.
class RaceAudio {
public:
    RaceAudio(audio::Mixer& mixer, const view::Soundtrack& soundtrack)
        : m_mixer(mixer), m_soundtrack(soundtrack) {}

    void note(const race::Events& events) { m_unheard.insert(m_unheard.end(), events.begin(), events.end()); }
    void playBeat(const Countdown& countdown);

    /// `keys` are by seat.
    void update(float seconds, const race::RaceState& state, const view::Presenter& presenter,
                const race::SeatCommands& keys, const Countdown& countdown);

private:
    audio::Mixer& m_mixer;
    const view::Soundtrack& m_soundtrack;
    std::array<view::Throttle, race::maxPlayers> m_throttles;
    race::Events m_unheard;
};

} // namespace pothole::scenes
