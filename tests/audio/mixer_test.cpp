#include "rig.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <limits>
#include <string>
#include <vector>

namespace pothole::audio {

using doctest::Approx;
using test::MixerRig;

TEST_CASE_FIXTURE(MixerRig, "an effect plays once, as asked, at the player's volume") {
    mixer.setVolumes(1, 0.5F);
    mixer.play(Effect::BigPothole, {.volume = 0.5F, .pitch = 1.5F, .pan = -1});
    REQUIRE(device.started.size() == 1);
    CHECK(device.started[0].sound == "big_pothole");
    CHECK(device.started[0].settings == platform::VoiceSettings{0.25F, 1.5F, -1});
    CHECK_FALSE(device.started[0].looping);

    mixer.setVolumes(1, 1);
    CHECK(device.voices[firstEffectVoice]->settings.gain == 0.5F);
}

TEST_CASE_FIXTURE(MixerRig,
                  "two crashes at once are one sound between the cars, and a later one is its own") {
    mixer.play(Effect::Crash, {.volume = 0.5F, .pan = -0.6F});
    mixer.play(Effect::Crash, {.pan = 0.6F});
    CHECK(device.timesPlayed(Effect::Crash) == 1);
    CHECK(device.voices[firstEffectVoice]->settings == platform::VoiceSettings{.gain = 1, .pan = 0});
    run(2);
    mixer.play(Effect::Crash);
    CHECK(device.timesPlayed(Effect::Crash) == 2);
}

TEST_CASE_FIXTURE(MixerRig, "a full pool gives up its oldest effect, and never a loop or a sting") {
    mixer.play(Effect::Win);
    mixer.play(Effect::Lap);
    for (std::size_t voice = firstEffectVoice + 1; voice < firstLoopVoice; ++voice) {
        hold(2, Loop::Engine);
        mixer.play(Effect::Shot);
    }
    CHECK(device.voices[firstEffectVoice]->sound == "lap");

    mixer.play(Effect::Crash);
    CHECK(device.voices[firstEffectVoice]->sound == "crash");
    CHECK(device.voices[stingVoice]->sound == "win");
    CHECK(device.loop(Loop::Engine).has_value());
}

TEST_CASE_FIXTURE(MixerRig, "an effect that has ended frees its voice") {
    mixer.play(Effect::Lap);
    device.finishEffects();
    run(1);
    mixer.play(Effect::Go);
    CHECK(device.voices[firstEffectVoice]->sound == "go");
}

TEST_CASE_FIXTURE(MixerRig, "a loop starts at zero gain, rises while held, and stops only at zero gain") {
    hold(1, Loop::Rain);
    CHECK(device.started.at(0).looping);
    float gain = device.loop(Loop::Rain).value().gain;
    CHECK(gain == 0);
    for (int frame = 0; frame < 15; ++frame) {
        hold(1, Loop::Rain);
        CHECK(device.loop(Loop::Rain).value().gain - gain < 0.12F);
        gain = device.loop(Loop::Rain).value().gain;
    }
    CHECK(gain == 1);

    for (int frame = 0; frame < 15; ++frame) {
        run(1);
        if (const auto rain = device.loop(Loop::Rain)) {
            CHECK(gain - rain->gain < 0.12F);
            gain = rain->gain;
        }
    }
    CHECK(gain == 0);
    CHECK_FALSE(device.loop(Loop::Rain).has_value());
}

TEST_CASE_FIXTURE(MixerRig, "a loop that is let go for a moment carries on without restarting") {
    hold(20, Loop::Skid);
    run(3);
    hold(20, Loop::Skid);
    CHECK(device.started.size() == 1);
    CHECK(device.loop(Loop::Skid).value().gain == 1);
}

TEST_CASE_FIXTURE(MixerRig, "a loop starts at its pitch, and glides to a new one") {
    hold(1, Loop::Engine, {.pitch = 2});
    CHECK(device.loop(Loop::Engine).value().pitch == 2);
    hold(1, Loop::Engine, {.pitch = 1.5F});
    CHECK(device.loop(Loop::Engine).value().pitch > 1.8F);
    hold(10, Loop::Engine, {.pitch = 1.5F});
    CHECK(device.loop(Loop::Engine).value().pitch == 1.5F);
}

TEST_CASE_FIXTURE(MixerRig, "two engines keep to their sides and are never in unison") {
    mixer.holdLoop(Loop::Engine, 0, {.pan = -0.5F});
    mixer.holdLoop(Loop::Engine, 1, {.pan = 0.5F});
    run(1);
    const auto left = device.loop(Loop::Engine, 0).value();
    const auto right = device.loop(Loop::Engine, 1).value();
    CHECK(left.pan == -0.5F);
    CHECK(right.pan == 0.5F);
    CHECK(left.pitch != right.pitch);
}

TEST_CASE_FIXTURE(MixerRig, "music cross-fades at constant power, then the old stream closes") {
    settleOn(Music::Menu);
    mixer.playMusic(Music::Desert);
    for (int frame = 0; frame < 60; ++frame) {
        run(1);
        const float total =
            std::hypot(device.gainOf(Music::Menu).value(), device.gainOf(Music::Desert).value());
        CHECK(total == Approx(1).epsilon(0.01));
    }
    run(30);
    CHECK_FALSE(device.gainOf(Music::Menu).has_value());
    CHECK(device.gainOf(Music::Desert) == 1.0F);

    settleOn(Music::None);
    CHECK(device.music() == Music::None);
}

TEST_CASE_FIXTURE(MixerRig, "asking for a piece that is playing, or still fading out, does not restart it") {
    settleOn(Music::Menu);
    settleOn(Music::Menu);
    mixer.playMusic(Music::Snow);
    run(20);
    settleOn(Music::Menu);
    CHECK(device.startedPieces == std::vector<std::string>{"menu", "snow"});
    CHECK(device.gainOf(Music::Menu) == 1.0F);
}

TEST_CASE_FIXTURE(MixerRig, "a third piece waits for a silent stream instead of cutting one off") {
    settleOn(Music::Menu);
    mixer.playMusic(Music::Snow);
    run(20);
    mixer.playMusic(Music::Calm);
    float lastGain = 1;
    for (int frame = 0; frame < 120; ++frame) {
        lastGain = device.gainOf(Music::Snow).value_or(lastGain);
        run(1);
    }
    CHECK(lastGain == 0);
    CHECK(device.gainOf(Music::Calm) == 1.0F);
}

TEST_CASE_FIXTURE(MixerRig, "a sting ducks the music until it ends, and other effects do not") {
    settleOn(Music::Menu);
    mixer.play(Effect::Crash);
    run(15);
    CHECK(device.gainOf(Music::Menu) == 1.0F);

    mixer.play(Effect::Record);
    run(15);
    CHECK(device.gainOf(Music::Menu).value() < 0.2F);
    device.finishEffects();
    run(6);
    CHECK(device.gainOf(Music::Menu).value() < 0.5F);
    run(60);
    CHECK(device.gainOf(Music::Menu) == 1.0F);
}

TEST_CASE_FIXTURE(MixerRig, "what is turned right down is not played at all") {
    mixer.setVolumes(0, 0);
    mixer.playMusic(Music::Menu);
    mixer.play(Effect::Go);
    hold(30, Loop::Engine);
    CHECK(device.commands == 0);

    mixer.setVolumes(0.5F, 0);
    run(120);
    CHECK(device.gainOf(Music::Menu) == 0.5F);
}

TEST_CASE_FIXTURE(MixerRig, "a steady mix sends nothing to the device") {
    settleOn(Music::Menu);
    hold(30, Loop::Wind);
    const int before = device.commands;
    hold(30, Loop::Wind);
    CHECK(device.commands == before);
}

TEST_CASE_FIXTURE(MixerRig, "a suspended mixer leaves the device alone, and remembers only the music") {
    settleOn(Music::Menu);
    mixer.setSuspended(true);
    CHECK(device.paused);
    const int before = device.commands;
    mixer.setSuspended(true);
    mixer.play(Effect::Crash);
    mixer.playMusic(Music::Calm);
    hold(30, Loop::Engine);
    CHECK(device.commands == before);

    mixer.setSuspended(false);
    run(1);
    CHECK_FALSE(device.paused);
    CHECK(device.started.empty());
    CHECK(device.music() == Music::Calm);
}

TEST_CASE_FIXTURE(MixerRig, "wild numbers never reach the device") {
    constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();
    mixer.play(Effect::Go, {.volume = 9, .pitch = -1, .pan = 5});
    CHECK(device.started.at(0).settings == platform::VoiceSettings{1, 0.25F, 1});

    hold(20, Loop::Engine);
    hold(1, Loop::Engine, {notANumber, notANumber, notANumber});
    mixer.update(notANumber);
    hold(20, Loop::Engine);
    CHECK(device.loop(Loop::Engine) == platform::VoiceSettings{});
}

TEST_CASE_FIXTURE(MixerRig, "a long stall does not skip a fade") {
    mixer.playMusic(Music::Menu);
    mixer.update(30);
    CHECK(device.gainOf(Music::Menu).value() < 0.2F);
}

} // namespace pothole::audio
