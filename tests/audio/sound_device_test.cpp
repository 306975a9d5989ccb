#include "pothole/audio/mixer.hpp"
#include "pothole/platform/sound_device.hpp"
#include "support/files.hpp"

#include <SFML/Config.hpp>
#include <doctest/doctest.h>

#include <cstdlib>
#include <filesystem>
#include <string>

namespace pothole::audio {
namespace {

/// A copy of the sounds, for a test to break.
struct SpareSounds {
    test::TempFolder folder;

    SpareSounds() {
        std::filesystem::copy(test::assetFolder() / "audio", folder.path(),
                              std::filesystem::copy_options::recursive);
    }

    std::string loadingError(platform::SoundDevice& device) const {
        return test::errorOf([&] { const Mixer mixer(device, folder.path()); });
    }
};

} // namespace

TEST_CASE_FIXTURE(SpareSounds, "a missing sound is named, even when muted") {
    const auto device = platform::openSoundDevice(true);
    CHECK(loadingError(*device) == "no error");
    for (const auto& file : {fileOf(Ambience::Surf), liftFileOf(Music::City), fileOf(Music::Snow),
                             fileOf(Loop::Rain), fileOf(Effect::Crash)}) {
        std::filesystem::remove(folder.path() / file);
        CHECK_CONTAINS(loadingError(*device), file.string() + ": the sound file is missing");
    }
}

// Only OpenAL can be told to use a device that is real to SFML and silent in the room.
#if SFML_VERSION_MAJOR < 3 && !defined(_WIN32)

namespace {

auto openNullDriver() {
    setenv("ALSOFT_DRIVERS", "null", 1);
    return platform::openSoundDevice(false);
}

} // namespace

TEST_CASE_FIXTURE(SpareSounds, "the real device names a damaged sound") {
    const auto device = openNullDriver();
    CHECK(loadingError(*device) == "no error");
    for (const auto& file : {fileOf(Music::Snow), fileOf(Effect::Crash)}) {
        folder.write(file, "not a sound");
        CHECK_CONTAINS(loadingError(*device), file.string() + ": the sound file is damaged");
    }
}

TEST_CASE("a real voice is busy until it is stopped, and a pause does not revive it") {
    const auto device = openNullDriver();
    const auto folder = test::assetFolder() / "audio";
    device->startStream(0, folder / fileOf(Music::Menu));
    device->startStream(1, folder / "gone.ogg");
    device->startVoice(3, device->loadClip(folder / fileOf(Loop::Engine)), {}, true);
    CHECK(device->isVoiceBusy(3));
    CHECK_FALSE(device->isVoiceBusy(4));

    device->setPaused(true);
    CHECK(device->isVoiceBusy(3));
    device->stopVoice(3);
    device->stopStream(0);
    device->setPaused(false);
    CHECK_FALSE(device->isVoiceBusy(3));
}

#endif

} // namespace pothole::audio
