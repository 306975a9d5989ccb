#pragma once

#include "pothole/audio/mixer.hpp"
#include "presenter.hpp"

/// What a race sounds like. In split screen each player is heard on their own side. Of the rivals, only a
/// pack's engines are heard.
namespace pothole::view {

void playEvents(audio::Mixer& mixer, const race::RaceState& state, const race::Events& events);

/// What a player's foot does to the engine's note.
struct Throttle {
    bool pressed = false;
    float revs = 0; ///< What it adds while the car stands on the grid.
};

/// Engines, tyres and weather, for one frame. There is one throttle for each player.
void holdRaceSounds(audio::Mixer& mixer, const Presenter& presenter, std::span<const Throttle> throttles);

} // namespace pothole::view
