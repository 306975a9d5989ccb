#include "limits.hpp"

#include "pothole/replay/recording.hpp"

namespace pothole::replay {
namespace {

/// About as far as a bot looks.
constexpr base::Fixed crowdedSpan = 200;
/// A car's tick on an empty road costs about as much as this many things in its sight.
constexpr std::int64_t usualWork = 60;
constexpr std::int64_t mostWork = std::int64_t{mostTicks} * std::int64_t{race::maxCars} * 2 * usualWork;

/// The most items and sections within that span. A short lap counts several times over.
std::int64_t crowdOn(const race::Lap& lap) {
    std::int64_t most = 0;
    const auto countFrom = [&](base::Fixed from) {
        const base::Fixed to = from + crowdedSpan;
        const std::size_t items = lap.firstItemFrom(to) - lap.firstItemFrom(from);
        const std::size_t sections = lap.sectionIndexAt(to) - lap.sectionIndexAt(from);
        most = std::max(most, static_cast<std::int64_t>(items + sections));
    };
    for (const race::Item& item : lap.items()) countFrom(item.at);
    for (std::size_t section = 0; section < lap.sections().size(); ++section) countFrom(lap.startOf(section));
    return most * std::max(1, wholeTimes(crowdedSpan, lap.length()));
}

} // namespace

int mostTicksFrom(const race::RaceState& start) {
    const race::Road& road = start.road;
    std::int64_t crowd = 0;
    for (int lap = road.firstKept(); lap <= road.lastKept(); ++lap)
        crowd = std::max(crowd, crowdOn(road.lap(lap)));
    const std::int64_t ticks = mostWork / (std::ssize(start.cars) * (usualWork + crowd));
    return static_cast<int>(std::clamp<std::int64_t>(ticks - ticks % ticksPerHash, ticksPerHash, mostTicks));
}

} // namespace pothole::replay
