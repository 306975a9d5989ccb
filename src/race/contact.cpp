#include "contact.hpp"

#include "barriers.hpp"
#include "bumps.hpp"
#include "hazards.hpp"
#include "pothole/race/driving.hpp"
#include "pothole/race/scoring.hpp"

#include <limits>

namespace pothole::race {
namespace {

constexpr Fixed restartRunUp = 12; ///< Clear road wanted in front of a restart.
constexpr std::array restartShifts{0, -6, 6, -12, 12, -18, -24, -30, -40, -50, -60};
constexpr std::array restartMiddles{0_fx, -0.3_fx, 0.3_fx, -0.6_fx, 0.6_fx};

using Parties = std::array<Party, 2>;

std::array<bool, 2> blame(const Parties& parties, const Tuning& tuning) {
    const std::array before{parties[0].move.from, parties[1].move.from};
    const bool cameFromBehind = abs(before[0].distance - before[1].distance) >= tuning.car.length * 2;
    if (cameFromBehind) {
        const std::size_t front = before[0].distance > before[1].distance ? 0 : 1;
        std::array<bool, 2> blamed{true, true};
        // Braking in a follower's face is ramming too.
        blamed[front] = parties[front].move.keys.brake && parties[front].car.speed > 0;
        return blamed;
    }
    const int towardsSecond = before[1].lane > before[0].lane ? 1 : -1;
    const Fixed first = (parties[0].car.side.lane - before[0].lane) * towardsSecond;
    const Fixed second = (parties[1].car.side.lane - before[1].lane) * -towardsSecond;
    // Both are to blame unless one closed in at least twice as fast as the other.
    return {first > 0 && first * 2 > second, second > 0 && second * 2 > first};
}

/// Two lanes apart, as far as the road there has room.
Fixed restartLane(const Surface& surface, Fixed wanted, const Tuning& tuning) {
    return laneThatFits(surface, wanted, tuning.car.width + 0.1_fx, vergeLaneOf(surface, tuning) - 0.1_fx);
}

/// The terrain's top speed, but none that would throw the car off at a corner.
Fixed restartSpeed(const Car& car, const Road& road, const Tuning& tuning) {
    const Surface surface = road.surfaceAt(car.distance);
    const Fixed top = terrainTopSpeed(car, surface.terrain, tuning);
    const auto corner = road.cornerFrom(car.distance);
    if (!corner || corner->from - car.distance > tuning.sight.ahead) return top;
    return std::min(
        top, cornerSpeed(cornerGrip(car.model, surface.terrain, surface.weather, tuning), corner->radius));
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

bool hasRoomForTwo(const Road& road, Position spot, const Tuning& tuning) {
    const Surface surface = road.surfaceAt(spot.distance);
    return restartLane(surface, spot.lane + 1, tuning) - restartLane(surface, spot.lane - 1, tuning) == 2;
}

/// The middle between the two cars. It stays within the leader's lap, so that no line is crossed twice.
Position restartSpot(const RaceState& state, const Parties& parties, const Tuning& tuning) {
    const auto [rear, front] = std::minmax(parties[0].car.distance, parties[1].car.distance);
    const Fixed lapStart = state.road.lapStart(state.road.lapIndexAt(front));
    const Fixed latest = std::max(front, lapStart + state.road.lapLength() - restartRunUp);

    Position best;
    int fewest = std::numeric_limits<int>::max();
    for (const int shift : restartShifts) {
        for (const Fixed middle : restartMiddles) {
            const Position spot{std::clamp(rear + shift, lapStart, latest), middle};
            const int count =
                itemsInTheWay(state, spot, tuning) + (hasRoomForTwo(state.road, spot, tuning) ? 0 : 1);
            if (count == 0) return spot;
            if (count < fewest) std::tie(best, fewest) = std::pair(spot, count);
        }
    }
    return best;
}

void restart(const RaceState& state, const Parties& parties, const Tuning& tuning) {
    const std::array<bool, 2> blamed = blame(parties, tuning);
    const Position spot = restartSpot(state, parties, tuning);
    const Surface surface = state.road.surfaceAt(spot.distance);
    const std::size_t onTheLeft = parties[0].car.side.lane <= parties[1].car.side.lane ? 0 : 1;
    for (std::size_t party = 0; party < parties.size(); ++party) {
        Car& car = parties[party].car;
        const Fixed share = blamed[party] ? tuning.contact.culpritShare : tuning.contact.victimShare;
        car.distance = spot.distance;
        car.side = {.lane = restartLane(surface, spot.lane + (party == onTheLeft ? -1 : 1), tuning)};
        car.speed = restartSpeed(car, state.road, tuning) * share;
        car.slideTicks = car.airTicks = 0;
        car.drift = {};
        if (blamed[party]) car.boosterTicks = car.turboTicks = car.surgeTicks = 0;
    }
}

/// Damages both, and puts them back level with each other.
void crashAndRestart(const RaceState& state, const Parties& parties, const Tuning& tuning, Events& events) {
    const Car& first = parties[0].car;
    const Car& second = parties[1].car;
    if (first.isBlinking() || second.isBlinking() || first.isAirborne() != second.isAirborne()) return;
    const Fixed gap = nearGapIn(first.side.lane, parties[0].move.surface, first.distance - second.distance);
    if (!touches(gap, first.side.lane - second.side.lane, tuning.car, tuning.car)) return;

    const Position point{(first.distance + second.distance) / 2, (first.side.lane + second.side.lane) / 2};
    for (const auto& [car, move] : parties) {
        events.push_back({move.seat, EventKind::Contact, point.distance, point.lane});
        ++car.tally.contacts;
        resetMultiplier(car.score);
        damage(car, move.seat, tuning.contact.blinkTicks, events);
    }
    // Whoever is over the finish line has finished: a restart would carry the other across with them.
    const bool overTheLine =
        !state.isEndless() && std::max(first.distance, second.distance) >= state.road.lapStart(state.laps);
    if (!overTheLine) restart(state, parties, tuning);
}

bool isInSlipstream(const RaceState& state, const Car& car, const Car& rival, const Tuning& tuning) {
    const Fixed behind = state.gapBetween(car, rival);
    // A car that is barely moving leaves no hole in the air.
    return behind > tuning.car.length * 2 && behind < tuning.slipstream.length &&
           abs(rival.side.lane - car.side.lane) < tuning.slipstream.width && rival.speed * 2 > car.speed;
}

} // namespace

void resolveContacts(RaceState& state, const Moves& moves, const Tuning& tuning, Events& events) {
    switch (state.format().contact) {
    case ContactRule::None: break;
    case ContactRule::Bump: resolveBumps(state, moves, tuning, events); break;
    case ContactRule::Restart:
        moves.forEachPair([&](const Move& first, const Move& second) {
            crashAndRestart(state,
                            {Party{state.cars[first.seat], first}, Party{state.cars[second.seat], second}},
                            tuning, events);
            return false;
        });
        break;
    }
}

void updateSlipstreams(RaceState& state, const Moves& moves, const Tuning& tuning) {
    for (const Move& move : moves) {
        Car& car = state.cars[move.seat];
        car.inSlipstream = std::ranges::any_of(moves, [&](const Move& other) {
            return isInSlipstream(state, car, state.cars[other.seat], tuning);
        });
    }
}

} // namespace pothole::race
