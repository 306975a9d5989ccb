#include "pothole/trials/way_search.hpp"

#include "pothole/race/bot.hpp"
#include "pothole/race/driving.hpp"
#include "pothole/race/sight.hpp"
#include "racing.hpp"

#include <map>

// A bot drives as far as it can. Where it fails, the search goes back and tries every key, keeping a spread
// of the cars that survive, until one is past the trouble; then the bot takes over again.
namespace pothole::trials {

using namespace race;

namespace {

constexpr Fixed slowestFairShare = 0.6_fx;
constexpr int ticksToGetUnderWay = 4 * ticksPerSecond;

constexpr int ticksPerLeg = 10;
constexpr Fixed clearOfTrouble = 25; ///< Metres past the failure.

struct Effort {
    std::size_t legsBack;
    std::size_t carsKept;
};
constexpr std::array efforts{Effort{12, 24}, Effort{30, 80}, Effort{60, 300}, Effort{120, 1500}};

/// The terrain's top speed. On a circuit, no more than the inside of its slowest corner allows.
Fixed paceHere(const RaceState& state, const Tuning& tuning) {
    Fixed pace = topSpeedHere(state, 0, tuning);
    const Lap& lap = state.road.lap(0);
    for (const Corner& corner : lap.corners()) {
        const Section& section = lap.sections()[lap.sectionIndexAt(corner.from)];
        const Fixed grip = cornerGrip(state.cars[0].model, section.terrain, section.weather, tuning);
        pace = std::min(pace, cornerSpeed(grip, corner.radius - laneWidth * section.lanes / 2));
    }
    return pace;
}

/// One tick. False if it breaks the terms of a fair way.
bool stepFairly(RaceState& state, const Rules& rules, Command keys) {
    const auto atSpeed = [&] {
        return state.cars[0].speed >= paceHere(state, rules.tuning) * slowestFairShare;
    };
    const bool underWay = state.tick >= ticksToGetUnderWay || atSpeed();
    Events events;
    step(state, rules, {keys, Command{}}, events);
    const Car& car = state.cars[0];
    return car.hp == rules.tuning.hp && !isOffRoad(car, state.road.surfaceAt(car.distance), rules.tuning) &&
           (!underWay || atSpeed());
}

/// A tenth of a second of a way, linked to all that came before it.
struct Leg {
    RaceState end;
    std::array<Command, ticksPerLeg> keys{};
    std::shared_ptr<const Leg> previous;

    const Car& car() const { return end.cars[0]; }
};
using LegPointer = std::shared_ptr<const Leg>;

/// Nothing if the leg is not fair.
template <class ChooseKeys>
LegPointer driveLeg(const Rules& rules, const RaceState& from, LegPointer previous, ChooseKeys choose) {
    Leg leg{.end = from, .previous = std::move(previous)};
    for (Command& keys : leg.keys) {
        keys = choose(leg.end);
        if (!stepFairly(leg.end, rules, keys)) return nullptr;
    }
    return std::make_shared<const Leg>(std::move(leg));
}

/// Cars that differ by less than this are as good as the same.
std::array<int, 4> likenessOf(const Car& car) {
    return {(car.side.lane * 10 + 30).whole(), (car.side.speed + 20).whole(), (car.speed / 12).whole(),
            (car.distance / 6).whole()};
}

std::vector<LegPointer> everyNextLeg(const Rules& rules, const std::vector<LegPointer>& legs,
                                     std::size_t kept) {
    std::map<std::array<int, 4>, LegPointer> unlike;
    for (const LegPointer& leg : legs) {
        for (const int pedal : {1, 0, -1}) {
            for (const int steering : {0, -1, 1}) {
                const Command keys{pedal > 0, pedal < 0, steering < 0, steering > 0};
                if (auto next = driveLeg(rules, leg->end, leg, [&](const RaceState&) { return keys; })) {
                    unlike.emplace(likenessOf(next->car()), next);
                }
            }
        }
    }
    // Evenly thinned, so that every part of the road and every speed stays in play.
    std::vector<LegPointer> spread;
    std::size_t index = 0;
    for (const auto& [likeness, leg] : unlike) {
        if (index++ * kept % unlike.size() < kept) spread.push_back(leg);
    }
    return spread;
}

/// The last leg of a way from `from` to beyond `distance`, or nothing.
LegPointer searchPast(const Rules& rules, const LegPointer& from, Fixed distance, std::size_t kept) {
    std::vector<LegPointer> legs =
        everyNextLeg(rules, {std::make_shared<const Leg>(Leg{.end = from->end})}, kept);
    while (!legs.empty()) {
        const auto furthest =
            std::ranges::max(legs, {}, [](const LegPointer& leg) { return leg->car().distance; });
        if (furthest->car().distance >= distance) return furthest;
        legs = everyNextLeg(rules, legs, kept);
    }
    return nullptr;
}

/// Replaces the end of `path` with a way past the place where it cannot go on.
bool repair(const Rules& rules, std::vector<LegPointer>& path, Fixed goal) {
    const Fixed beyond = std::min(goal, path.back()->car().distance + clearOfTrouble);
    for (const Effort& effort : efforts) {
        const std::size_t keep = path.size() - std::min(effort.legsBack, path.size() - 1);
        LegPointer leg = searchPast(rules, path[keep - 1], beyond, effort.carsKept);
        if (!leg) continue;
        path.resize(keep);
        for (; leg->previous; leg = leg->previous) path.push_back(leg);
        std::reverse(path.begin() + static_cast<std::ptrdiff_t>(keep), path.end());
        return true;
    }
    return false;
}

/// The room between the car's nose and the nearest thing ahead that costs HP but carries no flag.
Fixed nearestUnflagged(const RaceState& state, const Tuning& tuning) {
    constexpr Fixed searched = 200;
    const std::vector<Sighting> seen = lookAround(state, tuning, 0);
    const Fixed nose = state.cars[0].distance + tuning.car.length;
    Fixed nearest = searched;
    const auto consider = [&](ItemId id, Fixed distance, const Extent& extent) {
        const auto flags = [&](const Sighting& thing) {
            return thing.kind && thing.costsHp && thing.id == id;
        };
        if (distance > nose && std::ranges::none_of(seen, flags)) {
            nearest = std::min(nearest, distance - extent.length - nose);
        }
    };
    state.road.forEachItem(nose, nose + searched, [&](const PlacedItem& placed) {
        const Item& item = placed.item;
        if (item.kind != ItemKind::Traffic && tuning.items[item.kind].damages)
            consider(placed.id, placed.distance, tuning.items[item.kind].extent);
        if (item.kind == ItemKind::Traffic && placed.distance >= state.trafficWokenUpTo) {
            consider(placed.id, placed.distance, tuning.traffic.extents[item.vehicle]);
        }
    });
    for (const Vehicle& vehicle : state.traffic) {
        consider(vehicle.id, vehicle.distance, tuning.traffic.extents[vehicle.kind]);
    }
    return nearest;
}

} // namespace

std::optional<Way> findWay(const Rules& rules, const RaceState& start, Fixed goal) {
    std::vector<LegPointer> path{std::make_shared<const Leg>(Leg{.end = start})};
    Bot guide{.targetLane = start.cars[0].side.lane};
    const auto guideKeys = [&](const RaceState& state) {
        return driveBot(guide, rules.bots[BotRank::Ace], state, rules.tuning, 0);
    };
    while (path.back()->car().distance < goal) {
        if (LegPointer leg = driveLeg(rules, path.back()->end, nullptr, guideKeys)) {
            path.push_back(std::move(leg));
        } else if (repair(rules, path, goal)) {
            guide = {.targetLane = path.back()->car().side.lane};
        } else {
            return std::nullopt;
        }
    }
    Way way;
    for (auto leg = path.begin() + 1; leg != path.end(); ++leg) {
        way.insert(way.end(), (*leg)->keys.begin(), (*leg)->keys.end());
    }
    return way;
}

Replay replay(const Rules& rules, RaceState state, const Way& way, Fixed goal) {
    constexpr int ticksPerLook = 4;
    const Tuning& tuning = rules.tuning;
    bool fair = true;
    Fixed room = nearestUnflagged(state, tuning);
    for (const Command keys : way) {
        fair = stepFairly(state, rules, keys) && fair;
        if (state.tick % ticksPerLook == 0) room = std::min(room, nearestUnflagged(state, tuning));
    }
    // Less the time between two looks, in which the flag may still have been down.
    const double seconds = toDouble(room / metresPerSecond(fastestSpeedOf(rules)));
    return {fair && state.cars[0].distance >= goal, seconds - double{ticksPerLook} / ticksPerSecond};
}

} // namespace pothole::trials
