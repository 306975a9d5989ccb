#include "pothole/platform/sound_device.hpp"

#include "pothole/base/error.hpp"
#include "pothole/base/text.hpp"
#include "sound_backend.hpp"

#include <system_error>

namespace pothole::platform {
namespace {

/// Decodes and plays nothing. It still looks for the files, so a broken install fails on every machine.
class SilentSoundDevice final : public SoundDevice {
public:
    ClipId loadClip(const std::filesystem::path& file) override {
        requireSoundFile(file);
        return m_clipCount++;
    }
    void checkStream(const std::filesystem::path& file) override { requireSoundFile(file); }

    void startVoice(std::size_t /*voice*/, ClipId /*clip*/, VoiceSettings /*settings*/,
                    bool /*looping*/) override {}
    void adjustVoice(std::size_t /*voice*/, VoiceSettings /*settings*/) override {}
    void stopVoice(std::size_t /*voice*/) override {}
    bool isVoiceBusy(std::size_t /*voice*/) const override { return false; }

    void startStream(std::size_t /*stream*/, const std::filesystem::path& /*file*/) override {}
    void setStreamGain(std::size_t /*stream*/, float /*gain*/) override {}
    void stopStream(std::size_t /*stream*/) override {}

    void setPaused(bool /*paused*/) override {}

private:
    ClipId m_clipCount = 0;
};

} // namespace

void requireSoundFile(const std::filesystem::path& file) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(file, error))
        base::fail("{}: the sound file is missing", base::pathText(file));
}

std::unique_ptr<SoundDevice> openSoundDevice(bool muted) {
    if (!muted) {
        if (auto device = withDriversHushed(openSfmlSoundDevice)) return device;
    }
    return std::make_unique<SilentSoundDevice>();
}

} // namespace pothole::platform
