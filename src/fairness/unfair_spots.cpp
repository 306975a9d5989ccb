#include "unfair_spots.hpp"

#include "pothole/race/setup.hpp"

namespace pothole::fairness {

using namespace race;

namespace {

constexpr Fixed spotReach = 40; ///< Metres to either side.

} // namespace

RaceState loneStart(const Rules& rules, Track track) {
    RaceSetup setup{.mode = Mode::Trial,
                    .format = Format{TrafficRule::Always, ContactRule::None, Ending::AllFinish}};
    useTrack(setup, std::move(track));
    return startRace(rules, setup);
}

std::vector<Fixed> unfairSpots(const Rules& rules, Track track, std::size_t most, const GoOn& goOn) {
    std::vector<Fixed> spots;
    while (spots.size() < most) {
        const RaceState start = loneStart(rules, track);
        const auto spot = searchWay(rules, start, start.road.lapLength(), goOn).stoppedAt;
        if (!spot) break;
        spots.push_back(*spot);
        const auto standsThere = [&](const Item& item) { return abs(item.at - *spot) < spotReach; };
        if (std::erase_if(track.items, standsThere) == 0) break;
    }
    return spots;
}

} // namespace pothole::fairness
