#pragma once

#include "../view/race_view.hpp"
#include "pothole/audio/mixer.hpp"

/// What a race sounds like. Only players' cars are heard: in split screen, each on its own side.
namespace pothole::scenes {

void playEvents(audio::Mixer& mixer, const race::RaceState& state, const race::Events& events);

/// Engines, tyres, weather and music, for one frame. `revs` is what a standing car's throttle adds.
void holdRaceSounds(audio::Mixer& mixer, const race::RaceState& state, const race::Tuning& tuning,
                    const RaceView& view, const race::Commands& keys, const std::array<float, 2>& revs);

} // namespace pothole::scenes
