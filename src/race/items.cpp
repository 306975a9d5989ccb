#include "pothole/race/items.hpp"

namespace pothole::race {

Extent extentOf(const Item& item, const Tuning& tuning) {
    const Extent& usual = tuning.items[item.kind].extent;
    return {usual.length, item.width ? *item.width / 2 : usual.width};
}

Fixed crossingSpeedOf(const Item& item, const Tuning& tuning) {
    return tuning.items[item.kind].crossingSpeed * -signOf(item.from);
}

Fixed laneAfter(const Item& item, int ticks, const Tuning& tuning) {
    if (!isCrossing(item.kind) || item.period <= 0) return item.lane;
    const Fixed seconds = Fixed(ticks) / ticksPerSecond - item.phase;
    return (seconds - roundTo(seconds, item.period)) * crossingSpeedOf(item, tuning);
}

} // namespace pothole::race
