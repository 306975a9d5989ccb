#include "pothole/storage/ghost.hpp"

#include "pothole/race/road_fields.hpp"

namespace pothole::storage {

using base::Fixed;

void Ghost::record(int tick, const race::Car& car) {
    model = car.model.name;
    ticks = tick;
    const bool due = tick == std::ssize(samples) * ticksPerSample;
    if (due && samples.size() < maxSamples)
        samples.push_back({std::min(car.distance, farthest), car.side.lane});
}

Ghost::Sample Ghost::positionAt(Fixed tick) const {
    const Fixed place = std::max(Fixed(0), tick) / ticksPerSample;
    const auto index = std::min(static_cast<std::size_t>(place.whole()), samples.size() - 1);
    const Sample& from = samples[index];
    const Fixed beyond = place - static_cast<int>(index);
    if (index + 1 < samples.size()) {
        const Sample& to = samples[index + 1];
        return {lerp(from.distance, to.distance, beyond), lerp(from.lane, to.lane, beyond)};
    }
    if (index == 0) return from;
    // A restart after contact is a jump, not a speed.
    const Fixed longestStride = race::metresPerTick(race::fastestSpeed) * ticksPerSample;
    const Fixed stride = std::clamp(from.distance - samples[index - 1].distance, Fixed(0), longestStride);
    // Multiplied in two parts, to stay within what a product of Fixed numbers may reach.
    return {from.distance + stride * beyond.whole() + stride * (beyond - beyond.whole()), from.lane};
}

std::optional<int> Ghost::tickAt(Fixed distance) const {
    if (samples.empty()) return std::nullopt;
    const auto reached =
        std::ranges::find_if(samples, [&](const Sample& s) { return s.distance >= distance; });
    const int sampleTick = static_cast<int>(reached - samples.begin()) * ticksPerSample;
    // The race may have ended between two samples.
    const int latest = reached == samples.end() ? std::min(ticks, sampleTick) : sampleTick;
    for (int tick = std::max(0, sampleTick - ticksPerSample); tick <= latest; ++tick) {
        if (positionAt(tick).distance >= distance) return tick;
    }
    return std::nullopt;
}

} // namespace pothole::storage
