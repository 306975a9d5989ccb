#include "pothole/base/error.hpp"
#include "pothole/base/text.hpp"
#include "sfml_path.hpp"
#include "sfml_version.hpp"
#include "sound_backend.hpp"
#include "sound_layers.hpp"

#include <SFML/Audio.hpp>
#include <SFML/System/Err.hpp>

#include <array>
#include <cmath>
#include <cstdint>
#include <deque>
#include <future>
#include <numbers>
#include <optional>
#include <ostream>

namespace pothole::platform {
namespace {

using SoundStatus = sf::SoundSource::Status;

constexpr float fullSfmlVolume = 100;

#if POTHOLE_SFML_3

void setSourceLooping(sf::Sound& source, bool looping) {
    source.setLooping(looping);
}

// With no device, sounds still claim to be playing, but SFML has either no device name or a stand-in's.
bool isOutputWorking() {
    const auto name = sf::PlaybackDevice::getDevice();
    return name && *name != "NULL Playback Device";
}

// SFML 3 pans by turning one side down. This makes that into equal power, which the mix is made for.
void placeSource(sf::SoundSource& source, float gain, float pan) {
    const float angle = (1 - std::abs(pan)) * std::numbers::pi_v<float> / 4;
    source.setSpatializationEnabled(false);
    source.setPan(std::copysign(1 - std::tan(angle), pan));
    source.setVolume(fullSfmlVolume * gain * std::cos(angle));
}

void bypassPanning(sf::SoundStream& music) {
    music.setSpatializationEnabled(false);
}

#else

void setSourceLooping(sf::Sound& source, bool looping) {
    source.setLoop(looping);
}

// With no device there is no error, but sounds never start, and streams can hang.
bool isOutputWorking() {
    constexpr std::array<std::int16_t, 256> silence{};
    sf::SoundBuffer buffer;
    if (!buffer.loadFromSamples(silence.data(), silence.size(), 1, 44'100)) return false;
    sf::Sound probe(buffer);
    probe.setLoop(true);
    probe.play();
    return probe.getStatus() == SoundStatus::Playing;
}

// OpenAL has no pan control, so the sound stands on an arc between loudspeakers 30 degrees to each side.
void placeSource(sf::SoundSource& source, float gain, float pan) {
    const float angle = pan * std::numbers::pi_v<float> / 6;
    source.setPosition({std::sin(angle), 0, -std::cos(angle)});
    source.setVolume(fullSfmlVolume * gain);
}

// OpenAL never moves a stereo sound.
void bypassPanning(sf::SoundStream& /*music*/) {}

#endif

/// SFML prints its own account of a file that it cannot open. Ours is the exception.
class SfmlErrorsDropped {
public:
    SfmlErrorsDropped() : m_original(sf::err().rdbuf(nullptr)) {}
    ~SfmlErrorsDropped() { sf::err().rdbuf(m_original); }
    SfmlErrorsDropped(const SfmlErrorsDropped&) = delete;
    SfmlErrorsDropped& operator=(const SfmlErrorsDropped&) = delete;

private:
    std::streambuf* m_original;
};

[[noreturn]] void failToDecodeSound(const std::filesystem::path& file) {
    requireSoundFile(file);
    base::fail("{}: the sound file is damaged or cannot be read", base::pathText(file));
}

void setSourcePaused(sf::SoundSource& source, bool paused) {
    const SoundStatus status = source.getStatus();
    if (paused && status == SoundStatus::Playing) source.pause();
    if (!paused && status == SoundStatus::Paused) source.play();
}

class LoopStream final : public sf::SoundStream {
public:
    LoopStream() = default;
    LoopStream(const LoopStream&) = delete;
    LoopStream& operator=(const LoopStream&) = delete;
    // The streaming thread reads `loop`, so it must end first.
    ~LoopStream() override { stop(); }

    void startSilently() {
        const sf::InputSoundFile& file = loop.file();
#if POTHOLE_SFML_3
        initialize(file.getChannelCount(), file.getSampleRate(), file.getChannelMap());
#else
        initialize(file.getChannelCount(), file.getSampleRate());
#endif
        bypassPanning(*this);
        setVolume(0);
        play();
    }

    LayeredLoop loop;

protected:
    bool onGetData(Chunk& chunk) override {
        if (hasLostDevice()) return false;
        const auto samples = loop.nextChunk();
        chunk = {samples.data(), samples.size()};
        return !samples.empty();
    }

    void onSeek(sf::Time /*offset*/) override {}

private:
#if POTHOLE_SFML_3
    static bool hasLostDevice() { return false; }
#else
    /// Once its device has gone, OpenAL plays nothing and hands every chunk straight back, and SFML 2 asks
    /// for more without a pause. With a device, a stream stands still only for the three chunks that start
    /// it.
    bool hasLostDevice() {
        constexpr int patience = 12;
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): the stream's own status always claims to be playing.
        m_chunksUnplayed = SoundSource::getStatus() == SoundStatus::Stopped ? m_chunksUnplayed + 1 : 0;
        return m_chunksUnplayed > patience;
    }

    int m_chunksUnplayed = 0;
#endif
};

class SfmlSoundDevice final : public SoundDevice {
public:
    ClipId loadClip(const std::filesystem::path& file) override {
        const SfmlErrorsDropped dropped;
        sf::SoundBuffer& clip = m_clips.emplace_back();
        if (!clip.loadFromFile(sfmlPath(file))) {
            m_clips.pop_back();
            failToDecodeSound(file);
        }
        return m_clips.size() - 1;
    }

    void checkStream(const std::filesystem::path& file) override {
        const SfmlErrorsDropped dropped;
        if (!sf::InputSoundFile().openFromFile(sfmlPath(file))) failToDecodeSound(file);
    }

    void startVoice(std::size_t voice, ClipId clip, VoiceSettings settings, bool looping) override {
        sf::Sound& sound = m_voices.at(voice).emplace(m_clips.at(clip));
        setSourceLooping(sound, looping);
        adjustVoice(voice, settings);
        sound.play();
    }

    void adjustVoice(std::size_t voice, VoiceSettings settings) override {
        auto& sound = m_voices.at(voice);
        if (!sound) return;
        sound->setPitch(settings.pitch);
        placeSource(*sound, settings.gain, settings.pan);
    }

    void stopVoice(std::size_t voice) override { m_voices.at(voice).reset(); }

    bool isVoiceBusy(std::size_t voice) const override {
        const auto& sound = m_voices.at(voice);
        return sound && sound->getStatus() != SoundStatus::Stopped;
    }

    bool hasAmbienceStreams() const override { return true; }

    void startStream(std::size_t stream, const std::filesystem::path& file) override {
        startLayeredStream(stream, file, {}, false);
    }

    void startLayeredStream(std::size_t stream, const std::filesystem::path& file,
                            const std::filesystem::path& layer, bool layerOn) override {
        stopStream(stream);
        const SfmlErrorsDropped dropped;
        auto music = std::make_unique<LoopStream>();
        if (!music->loop.open(file)) return;
        if (!layer.empty()) music->loop.openLayer(layer);
        music->loop.setLayerOn(layerOn);
        music->startSilently();
        m_streams.at(stream) = std::move(music);
    }

    void setLayerOn(std::size_t stream, bool on) override {
        if (const auto& music = m_streams.at(stream)) music->loop.setLayerOn(on);
    }

    void setStreamGain(std::size_t stream, float gain) override {
        if (const auto& music = m_streams.at(stream)) music->setVolume(fullSfmlVolume * gain);
    }

    void stopStream(std::size_t stream) override {
        auto music = std::move(m_streams.at(stream));
        if (!music) return;
        music->setVolume(0);
        // Closing waits up to 10 ms for SFML 2's streaming thread to wake: too long for a frame.
        m_closing[stream] =
            std::async(std::launch::async, [old = std::move(music)]() mutable { old.reset(); });
    }

    void setPaused(bool paused) override {
        for (auto& sound : m_voices)
            if (sound) setSourcePaused(*sound, paused);
        for (const auto& music : m_streams)
            if (music) setSourcePaused(*music, paused);
    }

private:
    sf::Music m_keepOpen;                // Never played: SFML closes the device whenever no sound exists.
    std::deque<sf::SoundBuffer> m_clips; // Voices point into this, so it must not move or die first.
    std::array<std::optional<sf::Sound>, voiceCount> m_voices;
    std::array<std::unique_ptr<LoopStream>, streamCount + ambienceStreamCount> m_streams;
    std::array<std::future<void>, streamCount + ambienceStreamCount> m_closing;
};

} // namespace

std::unique_ptr<SoundDevice> openSfmlSoundDevice() {
    const SfmlErrorsDropped dropped;
    auto device = std::make_unique<SfmlSoundDevice>();
    if (!isOutputWorking()) return nullptr;
    return device;
}

} // namespace pothole::platform
