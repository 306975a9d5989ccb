#pragma once

#include <cstddef>
#include <filesystem>
#include <vector>

namespace pothole::test {

/// A baked sound, decoded as the game decodes it. Samples run from -1 to 1, with channels interleaved.
struct Recording {
    std::vector<float> samples;
    std::size_t channels = 0;
    std::size_t rate = 0;

    /// The file is relative to the audio folder. Each is decoded once.
    static const Recording& of(const std::filesystem::path& file);

    std::size_t frames() const { return samples.size() / channels; }
    float peak() const;
    /// The RMS level of the loudest stretch of this length, or of the whole if it is shorter.
    float loudest(float seconds) const;
    /// How sharply the wave bends where its end meets its start, against the sharpest bend in the 10 ms
    /// to either side. A click stands well above 1.
    float seamBend() const;
};

} // namespace pothole::test
