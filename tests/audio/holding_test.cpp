#include "rig.hpp"

#include <doctest/doctest.h>

#include <string>
#include <vector>

namespace pothole::audio {
namespace {

struct HoldingRig : test::MixerRig {
    void stayIn(Ambience ambience, int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            mixer.holdAmbience(ambience);
            run(1);
        }
    }

    void lift(int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            mixer.holdLift();
            run(1);
        }
    }
};

} // namespace

TEST_CASE_FIXTURE(HoldingRig, "ambience cross-fades beside the music, and dies away when nobody holds it") {
    settleOn(Music::Coast);
    mixer.setVolumes(1, 0.5F);
    stayIn(Ambience::Surf, 90);
    CHECK(device.gainOf(Ambience::Surf) == 0.5F);
    stayIn(Ambience::Dunes, 30);
    CHECK(device.gainOf(Ambience::Surf).value() > 0.1F);
    CHECK(device.gainOf(Ambience::Dunes).value() > 0.1F);
    run(90);
    CHECK_FALSE(device.gainOf(Ambience::Surf));
    CHECK_FALSE(device.gainOf(Ambience::Dunes));
    CHECK(device.startedAmbiences == std::vector<std::string>{"surf", "dunes"});
    CHECK(device.gainOf(Music::Coast) == 1.0F);
}

TEST_CASE_FIXTURE(HoldingRig, "ambience is not streamed at zero volume, or to a device that has no room") {
    SUBCASE("zero volume") {
        mixer.setVolumes(1, 0);
    }
    SUBCASE("no streams for it") {
        device.offersAmbience = false;
    }
    stayIn(Ambience::Surf, 10);
    CHECK(device.commands == 0);
}

TEST_CASE_FIXTURE(HoldingRig, "the lift joins a piece without restarting it, and carries over to the next") {
    settleOn(Music::City);
    CHECK_FALSE(device.isLifted(Music::City));
    lift(1);
    CHECK(device.isLifted(Music::City));
    const int before = device.commands;
    lift(10);
    CHECK(device.commands == before);

    mixer.playMusic(Music::Snow);
    lift(10);
    CHECK(device.isLifted(Music::Snow));
    run(1);
    CHECK_FALSE(device.isLifted(Music::City));
    CHECK_FALSE(device.isLifted(Music::Snow));
    CHECK(device.startedPieces == std::vector<std::string>{"city", "snow"});
}

} // namespace pothole::audio
