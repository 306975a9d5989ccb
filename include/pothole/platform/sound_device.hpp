#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>

namespace pothole::platform {

/// A sound held in memory, numbered in the order it was loaded.
using ClipId = std::size_t;

struct VoiceSettings {
    float gain = 1;  ///< Linear, 0 to 1.
    float pitch = 1; ///< 2 is an octave up.
    float pan = 0;   ///< -1 left to 1 right.

    bool operator==(const VoiceSettings&) const = default;
};

/// The loudspeakers: a fixed pool of voices for short mono clips, and two streams for music.
/// It has no policy. What plays where, and how loudly, is up to audio::Mixer.
class SoundDevice {
public:
    static constexpr std::size_t voiceCount = 128;
    static constexpr std::size_t streamCount = 2;

    SoundDevice() = default;
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice(SoundDevice&&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;
    SoundDevice& operator=(SoundDevice&&) = delete;
    virtual ~SoundDevice() = default;

    /// Decodes a whole file. Throws base::Error, naming it, if that fails.
    virtual ClipId loadClip(const std::filesystem::path& file) = 0;
    /// Throws base::Error, naming the file, if it could not be streamed later.
    virtual void checkStream(const std::filesystem::path& file) = 0;

    /// Replaces whatever the voice was playing.
    virtual void startVoice(std::size_t voice, ClipId clip, VoiceSettings settings, bool looping) = 0;
    virtual void adjustVoice(std::size_t voice, VoiceSettings settings) = 0;
    virtual void stopVoice(std::size_t voice) = 0;
    /// True until the clip ends or is stopped, even while paused.
    [[nodiscard]] virtual bool isVoiceBusy(std::size_t voice) const = 0;

    /// Loops a file from its start, at zero gain. Stays silent if the file has gone since it was checked.
    virtual void startStream(std::size_t stream, const std::filesystem::path& file) = 0;
    virtual void setStreamGain(std::size_t stream, float gain) = 0;
    virtual void stopStream(std::size_t stream) = 0;

    /// Holds every voice and stream where it is. Start nothing while paused.
    virtual void setPaused(bool paused) = 0;

    // A device may do without what follows. It then plays no ambience and no layers.

    /// They are numbered after the music's.
    static constexpr std::size_t ambienceStreamCount = 2;
    [[nodiscard]] virtual bool hasAmbienceStreams() const { return false; }

    /// Like startStream, with a mono file of the same length that plays in time with it while it is on.
    virtual void startLayeredStream(std::size_t stream, const std::filesystem::path& file,
                                    const std::filesystem::path& /*layer*/, bool /*layerOn*/) {
        startStream(stream, file);
    }
    /// Is heard within a second. Does nothing to a stream without a layer.
    virtual void setLayerOn(std::size_t /*stream*/, bool /*on*/) {}
};

/// The real device, or a silent one if muted or the machine has none. Prints nothing either way.
[[nodiscard]] std::unique_ptr<SoundDevice> openSoundDevice(bool muted);

} // namespace pothole::platform
