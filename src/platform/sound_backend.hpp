#pragma once

#include "pothole/platform/sound_device.hpp"

#include <filesystem>
#include <memory>

/// What the sound_*.cpp files share.
namespace pothole::platform {

/// Throws base::Error, naming the file, unless it exists.
void requireSoundFile(const std::filesystem::path& file);

/// Null if nothing can be played on this machine.
std::unique_ptr<SoundDevice> openSfmlSoundDevice();

/// Calls `open`, and keeps the sound drivers off standard error both meanwhile and afterwards.
std::unique_ptr<SoundDevice> withDriversHushed(std::unique_ptr<SoundDevice> (&open)());

} // namespace pothole::platform
