#pragma once

#include "pothole/audio/sounds.hpp"
#include "pothole/audio/voice_plan.hpp"
#include "pothole/platform/sound_device.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pothole::test {

/// Records what it is asked to play, and never touches the disk. Sounds go by their file's stem, such as
/// "big_pothole". No time passes in here: an effect lasts until finishEffects().
class FakeSoundDevice final : public platform::SoundDevice {
public:
    struct Voice {
        std::string sound;
        platform::VoiceSettings settings;
        bool looping = false;
    };

    struct Stream {
        std::string piece;
        float gain = 0;
        std::optional<bool> layerOn; ///< Nothing if it has no layer.
    };

    std::array<std::optional<Voice>, voiceCount> voices;
    std::array<std::optional<Stream>, streamCount + ambienceStreamCount> streams;
    std::vector<Voice> started;             ///< Every effect and loop so far, as it began.
    std::vector<std::string> startedPieces; ///< Every piece of music so far.
    std::vector<std::string> startedAmbiences;
    int commands = 0; ///< Calls that changed what is playing, or how.
    bool paused = false;
    bool offersAmbience = true;

    int timesPlayed(audio::Effect effect) const {
        return static_cast<int>(std::ranges::count(started, base::nameOf(effect), &Voice::sound));
    }

    /// Nothing while the loop is stopped.
    std::optional<platform::VoiceSettings> loop(audio::Loop which, std::size_t channel = 0) const {
        const auto& voice = voices.at(audio::voiceOf(which, channel));
        return voice ? std::optional(voice->settings) : std::nullopt;
    }

    /// The piece that started last, if it is still on. Music starts in Mixer::update.
    audio::Music music() const {
        if (startedPieces.empty()) return audio::Music::None;
        const audio::Music last = base::parseEnum<audio::Music>(startedPieces.back()).value();
        return gainOf(last) ? last : audio::Music::None;
    }

    /// Nothing unless the piece is being streamed.
    std::optional<float> gainOf(audio::Music piece) const { return gainOfStream(base::nameOf(piece)); }
    std::optional<float> gainOf(audio::Ambience ambience) const {
        return gainOfStream(base::nameOf(ambience));
    }

    bool isLifted(audio::Music piece) const {
        return std::ranges::any_of(streams, [&](const auto& stream) {
            return stream && stream->piece == base::nameOf(piece) && stream->layerOn.value_or(false);
        });
    }

    void finishEffects() {
        for (auto& voice : voices)
            if (voice && !voice->looping) voice.reset();
    }

    platform::ClipId loadClip(const std::filesystem::path& file) override {
        m_clips.push_back(file.stem().string());
        return m_clips.size() - 1;
    }

    void checkStream(const std::filesystem::path& /*file*/) override {}

    void startVoice(std::size_t voice, platform::ClipId clip, platform::VoiceSettings settings,
                    bool looping) override {
        ++commands;
        started.push_back({m_clips.at(clip), settings, looping});
        voices.at(voice) = started.back();
    }

    void adjustVoice(std::size_t voice, platform::VoiceSettings settings) override {
        ++commands;
        if (auto& playing = voices.at(voice)) playing->settings = settings;
    }

    void stopVoice(std::size_t voice) override {
        ++commands;
        voices.at(voice).reset();
    }

    bool isVoiceBusy(std::size_t voice) const override { return voices.at(voice).has_value(); }

    void startStream(std::size_t stream, const std::filesystem::path& file) override {
        ++commands;
        (stream < streamCount ? startedPieces : startedAmbiences).push_back(file.stem().string());
        streams.at(stream) = Stream{file.stem().string()};
    }

    bool hasAmbienceStreams() const override { return offersAmbience; }

    void startLayeredStream(std::size_t stream, const std::filesystem::path& file,
                            const std::filesystem::path& /*layer*/, bool layerOn) override {
        startStream(stream, file);
        streams.at(stream).value().layerOn = layerOn;
    }

    void setLayerOn(std::size_t stream, bool on) override {
        ++commands;
        if (auto& playing = streams.at(stream); playing && playing->layerOn) playing->layerOn = on;
    }

    void setStreamGain(std::size_t stream, float gain) override {
        ++commands;
        streams.at(stream).value().gain = gain;
    }

    void stopStream(std::size_t stream) override {
        ++commands;
        streams.at(stream).reset();
    }

    void setPaused(bool pause) override {
        ++commands;
        paused = pause;
    }

private:
    std::optional<float> gainOfStream(std::string_view name) const {
        for (const auto& stream : streams)
            if (stream && stream->piece == name) return stream->gain;
        return std::nullopt;
    }

    std::vector<std::string> m_clips;
};

} // namespace pothole::test
