#pragma once

#include "pothole/race/car.hpp"
#include "pothole/storage/data_folder.hpp"

namespace pothole::storage {

/// Where a car was, moment by moment. Positions and not keys, so it outlives any change of tuning.
struct Ghost {
    static constexpr int ticksPerSample = 5;
    static constexpr std::size_t maxSamples = 30 * 60 * race::ticksPerSecond / ticksPerSample + 1;
    static constexpr base::Fixed farthest = 1'000'000; ///< Beyond what any car drives in that time.

    struct Sample {
        base::Fixed distance;
        base::Fixed lane;

        bool operator==(const Sample&) const = default;
    };

    std::string model;
    int ticks = 0;               ///< Its race time.
    std::vector<Sample> samples; ///< From tick 0.
    /// What it was set on: race::Lap::digest and race::rulesDigest. None in a ghost of version 1.0.
    std::optional<std::uint64_t> road{};
    std::optional<std::uint64_t> rules{};

    /// Call at tick 0 and after every tick. It stops growing after half an hour of racing.
    void record(int tick, const race::Car& car);

    /// Between samples; past the end it rolls on at its last speed. Needs at least one sample.
    Sample positionAt(base::Fixed tick) const;

    /// When it first reached a distance, if it did.
    std::optional<int> tickAt(base::Fixed distance) const;

    bool operator==(const Ghost&) const = default;
};

/// Nothing if there is none. A file that cannot be read is named in `notices`.
std::optional<Ghost> loadGhost(const DataFolder& folder, int stage, Notices& notices);

} // namespace pothole::storage
