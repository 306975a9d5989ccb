#include "recording.hpp"

#include "support/files.hpp"

#include <SFML/Audio/InputSoundFile.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>

namespace pothole::test {
namespace {

Recording decodeRecording(const std::filesystem::path& file) {
    sf::InputSoundFile input;
    if (!input.openFromFile(file.string())) base::fail("cannot decode {}", file.string());
    std::vector<std::int16_t> whole(input.getSampleCount());
    if (input.read(whole.data(), whole.size()) != whole.size()) base::fail("{} is cut short", file.string());

    Recording recording{{whole.begin(), whole.end()}, input.getChannelCount(), input.getSampleRate()};
    for (float& sample : recording.samples) sample /= 32'768;
    return recording;
}

} // namespace

const Recording& Recording::of(const std::filesystem::path& file) {
    static std::map<std::filesystem::path, Recording> decoded;
    if (!decoded.contains(file)) decoded[file] = decodeRecording(assetFolder() / "audio" / file);
    return decoded[file];
}

float Recording::peak() const {
    float most = 0;
    for (const float sample : samples) most = std::max(most, std::abs(sample));
    return most;
}

float Recording::loudest(float seconds) const {
    const auto window =
        channels * std::min(frames(), static_cast<std::size_t>(seconds * static_cast<float>(rate)));
    double energy = 0;
    double most = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        energy += static_cast<double>(samples[i] * samples[i]);
        if (i >= window) energy -= static_cast<double>(samples[i - window] * samples[i - window]);
        most = std::max(most, energy);
    }
    return static_cast<float>(std::sqrt(most / static_cast<double>(window)));
}

float Recording::seamBend() const {
    const auto bendAt = [&](std::size_t i) {
        const auto wrapped = [&](std::size_t index) { return samples[index % samples.size()]; };
        return std::abs(wrapped(i - channels) - 2 * wrapped(i) + wrapped(i + channels));
    };
    const std::size_t seam = samples.size();
    const std::size_t reach = channels * rate / 100;
    float atSeam = 0;
    float nearby = 0;
    for (std::size_t i = seam - reach; i < seam + reach; ++i) {
        float& sharpest = i >= seam - channels && i < seam + channels ? atSeam : nearby;
        sharpest = std::max(sharpest, bendAt(i));
    }
    return atSeam / nearby;
}

} // namespace pothole::test
