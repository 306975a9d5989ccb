#include "race_audio.hpp"

namespace pothole::scenes {

void RaceAudio::playBeat(const Countdown& countdown) {
    m_mixer.play(countdown.isWaiting() ? audio::Effect::Countdown : audio::Effect::Go);
}

void RaceAudio::update(float seconds, const race::RaceState& state, const view::Presenter& presenter,
                       const race::SeatCommands& keys, const Countdown& countdown) {
    view::playEvents(m_mixer, state, m_unheard);
    m_unheard.clear();
    for (std::size_t player = 0; player < state.playerCount(); ++player) {
        view::Throttle& throttle = m_throttles[player];
        throttle.pressed = keys[state.seatOf(player)].accelerate;
        throttle.revs = gfx::mix(throttle.revs, countdown.isWaiting() && throttle.pressed ? 0.16F : 0,
                                 gfx::easeShare(seconds, 0.12F));
    }
    holdRaceSounds(m_mixer, presenter, m_throttles);
    m_soundtrack.hold(m_mixer, presenter);
}

} // namespace pothole::scenes
