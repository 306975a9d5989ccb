#include "way_search.hpp"

#include "pothole/race/bot.hpp"
#include "pothole/race/driving.hpp"
#include "pothole/race/step.hpp"

#include <map>

// A bot drives as far as it can. Where it fails, the search goes back and tries every key, keeping a spread
// of the cars that survive, until one is past the trouble; then the bot takes over again.
namespace pothole::fairness {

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
    const Car& car = state.cars[0];
    Fixed pace = terrainTopSpeed(car, state.road.surfaceAt(car.distance).terrain, tuning);
    const Lap& lap = state.road.lap(0);
    for (const Corner& corner : lap.corners()) {
        const Section& section = lap.sections()[lap.sectionIndexAt(corner.from)];
        const Fixed grip = cornerGrip(car.model, section.terrain, section.weather, tuning);
        pace = std::min(pace, cornerSpeed(grip, corner.radius - laneWidth * section.lanes / 2));
    }
    return pace;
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

/// None at all once `goOn` has said no.
std::vector<LegPointer> everyNextLeg(const Rules& rules, const std::vector<LegPointer>& legs,
                                     std::size_t kept, const std::function<bool()>& goOn) {
    std::map<std::array<int, 4>, LegPointer> unlike;
    for (const LegPointer& leg : legs) {
        if (!goOn()) return {};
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

/// The last leg of a way from `from` to beyond `distance`, or else of the one that got furthest.
LegPointer searchPast(const Rules& rules, const LegPointer& from, Fixed distance, std::size_t kept,
                      const std::function<bool()>& goOn) {
    std::vector<LegPointer> legs =
        everyNextLeg(rules, {std::make_shared<const Leg>(Leg{.end = from->end})}, kept, goOn);
    const auto distanceOf = [](const LegPointer& leg) { return leg->car().distance; };
    LegPointer furthest = from;
    while (!legs.empty()) {
        furthest = std::ranges::max(furthest, std::ranges::max(legs, {}, distanceOf), {}, distanceOf);
        if (furthest->car().distance >= distance) break;
        legs = everyNextLeg(rules, legs, kept, goOn);
    }
    return furthest;
}

/// Replaces the end of `path` with a way past the place where it cannot go on. If there is none, gives
/// the furthest that any fair way gets.
std::optional<Fixed> repair(const Rules& rules, std::vector<LegPointer>& path, Fixed goal, const GoOn& goOn) {
    const Fixed trouble = path.back()->car().distance;
    const Fixed beyond = std::min(goal, trouble + clearOfTrouble);
    Fixed furthest = trouble;
    for (const Effort& effort : efforts) {
        const std::size_t keep = path.size() - std::min(effort.legsBack, path.size() - 1);
        LegPointer leg =
            searchPast(rules, path[keep - 1], beyond, effort.carsKept, [&] { return goOn(trouble); });
        furthest = std::max(furthest, leg->car().distance);
        if (furthest < beyond) continue;
        path.resize(keep);
        for (; leg->previous; leg = leg->previous) path.push_back(leg);
        std::reverse(path.begin() + static_cast<std::ptrdiff_t>(keep), path.end());
        return std::nullopt;
    }
    return furthest;
}

} // namespace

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

WaySearch searchWay(const Rules& rules, const RaceState& start, Fixed goal, const GoOn& goOn) {
    std::vector<LegPointer> path{std::make_shared<const Leg>(Leg{.end = start})};
    Bot guide{.targetLane = start.cars[0].side.lane};
    const auto guideKeys = [&](const RaceState& state) {
        return driveBot(guide, rules.bots[BotRank::Ace], state, rules.tuning, 0);
    };
    while (path.back()->car().distance < goal) {
        const Fixed reached = path.back()->car().distance;
        LegPointer leg = goOn(reached) ? driveLeg(rules, path.back()->end, nullptr, guideKeys) : nullptr;
        if (leg) {
            path.push_back(std::move(leg));
        } else if (const auto deadEnd = repair(rules, path, goal, goOn)) {
            return {.stoppedAt = deadEnd};
        } else {
            guide = {.targetLane = path.back()->car().side.lane};
        }
    }
    WaySearch found;
    for (auto leg = path.begin() + 1; leg != path.end(); ++leg)
        found.keys.insert(found.keys.end(), (*leg)->keys.begin(), (*leg)->keys.end());
    return found;
}

} // namespace pothole::fairness
