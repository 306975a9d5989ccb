#pragma once

#include "stage.hpp"
#include "support/fake_sound_device.hpp"
#include "support/files.hpp"
#include "view/race_sound.hpp"
#include "view/soundtrack.hpp"

namespace pothole::test {

/// Hears a stage's race, tick by tick.
struct Listener {
    FakeSoundDevice device;
    audio::Mixer mixer{device, "audio"};
    view::Soundtrack soundtrack{assetFolder()};

    race::Events tick(Stage& stage, race::Command keys = {}) {
        race::Events events = stage.tick({keys});
        view::playEvents(mixer, stage.state, events);
        holdRaceSounds(mixer, stage.view().presenter(), std::array<view::Throttle, race::maxPlayers>{});
        soundtrack.hold(mixer, stage.view().presenter());
        mixer.update(1.F / race::ticksPerSecond);
        return events;
    }
};

} // namespace pothole::test
