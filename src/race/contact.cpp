#include "contact.hpp"

#include "hazards.hpp"
#include "pothole/race/driving.hpp"
#include "pothole/race/scoring.hpp"

#include <limits>

namespace pothole::race {
namespace {

constexpr Fixed restartRunUp = 12; ///< Clear road wanted in front of a restart.
constexpr std::array restartShifts{0, -6, 6, -12, 12, -18, -24, -30, -40, -50, -60};
constexpr std::array restartMiddles{0_fx, -0.3_fx, 0.3_fx, -0.6_fx, 0.6_fx};

std::array<bool, 2> blame(const RaceState& state, const std::array<Position, 2>& before,
                          const Commands& commands, const Tuning& tuning) {
    const bool cameFromBehind = abs(before[0].distance - before[1].distance) >= tuning.car.length * 2;
    if (cameFromBehind) {
        const std::size_t front = before[0].distance > before[1].distance ? 0 : 1;
        std::array<bool, 2> blamed{true, true};
        // Braking in a follower's face is ramming too.
        blamed[front] = commands[front].brake && state.cars[front].speed > 0;
        return blamed;
    }
    const int towardsSecond = before[1].lane > before[0].lane ? 1 : -1;
    const Fixed first = (state.cars[0].side.lane - before[0].lane) * towardsSecond;
    const Fixed second = (state.cars[1].side.lane - before[1].lane) * -towardsSecond;
    // Both are to blame unless one closed in at least twice as fast as the other.
    return {first > 0 && first * 2 > second, second > 0 && second * 2 > first};
}

int itemsInTheWay(const RaceState& state, Position spot, const Tuning& tuning) {
    int count = 0;
    const Fixed reach = tuning.car.length + longestExtent + restartRunUp;
    const Extent needed{tuning.car.length + restartRunUp / 2, tuning.car.width};
    state.forEachFixedItem(spot.distance - reach, spot.distance + reach, [&](const PlacedItem& placed) {
        const Fixed apart = placed.distance - (spot.distance + restartRunUp / 2);
        for (const Fixed lane : {spot.lane - 1, spot.lane + 1}) {
            if (touches(apart, placed.item.lane - lane, needed, tuning.items[placed.item.kind].extent))
                ++count;
        }
    });
    return count;
}

/// The middle between the two cars. It stays within the leader's lap, so that no line is crossed twice.
Position restartSpot(const RaceState& state, const Tuning& tuning) {
    const auto [rear, front] = std::minmax(state.cars[0].distance, state.cars[1].distance);
    const Fixed lapStart = state.road.lapStart(state.road.lapIndexAt(front));
    const Fixed latest = std::max(front, lapStart + state.road.lapLength() - restartRunUp);

    Position best;
    int fewest = std::numeric_limits<int>::max();
    for (const int shift : restartShifts) {
        for (const Fixed middle : restartMiddles) {
            const Position spot{std::clamp(rear + shift, lapStart, latest), middle};
            const int count = itemsInTheWay(state, spot, tuning);
            if (count == 0) return spot;
            if (count < fewest) std::tie(best, fewest) = std::pair(spot, count);
        }
    }
    return best;
}

void restart(RaceState& state, std::array<bool, 2> blamed, const Tuning& tuning) {
    const Position spot = restartSpot(state, tuning);
    const Terrain terrain = state.road.surfaceAt(spot.distance).terrain;
    const std::size_t leftSeat = state.cars[0].side.lane <= state.cars[1].side.lane ? 0 : 1;
    for (std::size_t seat = 0; seat < 2; ++seat) {
        Car& car = state.cars[seat];
        const Fixed share = blamed[seat] ? tuning.contact.culpritShare : tuning.contact.victimShare;
        car.distance = spot.distance;
        car.side = {.lane = spot.lane + (seat == leftSeat ? -1 : 1)};
        car.speed = terrainTopSpeed(car, terrain, tuning) * share;
        car.slideTicks = 0;
        if (blamed[seat]) car.boosterTicks = car.turboTicks = 0;
    }
}

} // namespace

void resolveContact(RaceState& state, const std::array<Position, 2>& before, const Commands& commands,
                    const Tuning& tuning, Events& events) {
    const Car& first = state.cars[0];
    const Car& second = state.cars[1];
    if (first.isBlinking() || second.isBlinking()) return;
    if (!touches(first.distance - second.distance, first.side.lane - second.side.lane, tuning.car,
                 tuning.car))
        return;

    const Position point{(first.distance + second.distance) / 2, (first.side.lane + second.side.lane) / 2};
    for (std::size_t seat = 0; seat < 2; ++seat) {
        Car& car = state.cars[seat];
        events.push_back({seat, EventKind::Contact, point.distance, point.lane});
        ++car.tally.contacts;
        resetMultiplier(car.score);
        damage(car, seat, tuning.contact.blinkTicks, events);
    }
    // Whoever is over the finish line has won: a restart would carry the other across with them.
    if (std::max(first.distance, second.distance) >= state.road.lapStart(state.laps)) return;
    restart(state, blame(state, before, commands, tuning), tuning);
}

void updateSlipstreams(RaceState& state, const Tuning& tuning) {
    for (std::size_t seat = 0; seat < 2; ++seat) {
        Car& car = state.cars[seat];
        const Car& rival = state.cars[1 - seat];
        const Fixed behind = rival.distance - car.distance;
        // A car that is barely moving leaves no hole in the air.
        car.inSlipstream = behind > tuning.car.length * 2 && behind < tuning.slipstream.length &&
                           abs(rival.side.lane - car.side.lane) < tuning.slipstream.width &&
                           rival.speed * 2 > car.speed;
    }
}

} // namespace pothole::race
