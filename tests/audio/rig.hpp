#pragma once

#include "pothole/audio/mixer.hpp"
#include "support/fake_sound_device.hpp"

namespace pothole::test {

/// A mixer on a fake device, run at sixty frames a second.
struct MixerRig {
    static constexpr float frameSeconds = 1.0F / 60;

    FakeSoundDevice device;
    audio::Mixer mixer{device, "audio"};

    void run(int frames) {
        for (int frame = 0; frame < frames; ++frame) mixer.update(frameSeconds);
    }

    void hold(int frames, audio::Loop loop, audio::Playback playback = {}) {
        for (int frame = 0; frame < frames; ++frame) {
            mixer.holdLoop(loop, 0, playback);
            run(1);
        }
    }

    /// Plays a piece until it has faded in.
    void settleOn(audio::Music piece) {
        mixer.playMusic(piece);
        run(120);
    }
};

} // namespace pothole::test
