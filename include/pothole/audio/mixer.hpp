#pragma once

#include "pothole/audio/sounds.hpp"
#include "pothole/platform/sound_device.hpp"

#include <cstddef>
#include <filesystem>

namespace pothole::audio {

/// Everything the game hears goes through here. The device must outlive it.
class Mixer {
public:
    /// Throws base::Error, naming the file, if a sound is missing or unreadable.
    Mixer(platform::SoundDevice& device, const std::filesystem::path& audioFolder);

    void play(Effect effect, Playback playback = {});
    /// Call every frame for as long as the loop should sound. The channel, 0 or 1, is the car.
    void holdLoop(Loop loop, std::size_t channel, Playback playback);
    /// Cross-fades. Does nothing if that piece is already playing.
    void playMusic(Music music);
    /// The player's settings, each 0 to 1.
    void setVolumes(float music, float effects);
    /// Silences and pauses everything, for a window that is minimised or unfocused.
    void setSuspended(bool suspended);
    /// Call once a frame.
    void update(float seconds);
};

} // namespace pothole::audio
