#include "corner_pace.hpp"

#include "pothole/base/fixed_math.hpp"
#include "pothole/race/driving.hpp"
#include "traits.hpp"

namespace pothole::race {
namespace {

constexpr Fixed lineFromEdge =
    0.55_fx; ///< Lanes: the line that the pace is set for, with room to miss a pothole.
constexpr Fixed exitRoomShare = 0.22_fx; ///< Of the road's width.
constexpr Fixed driftMargin = 6;         ///< Degrees more than a first step of charge takes.

/// How much larger a radius than its line's a car may drive with this much of the corner left: it runs wide
/// by the difference times 1 - cos, for which the first term of the series does.
Fixed extraRadius(Fixed room, Fixed radiansLeft) {
    return room / std::max(radiansLeft * radiansLeft / 2, 0.01_fx);
}

/// The sideways acceleration that the bot counts on, along the inside of a section.
Fixed daredGrip(const Section& section, const CarModel& model, const BotSkill& skill, bool drifts,
                const Tuning& tuning) {
    const auto& island = section.island;
    const bool roughInside = island && island->roughSide && signOf(*island->roughSide) == sign(section.turn);
    const bool wet = section.weather == Weather::Rain || section.weather == Weather::Snowfall;
    Fixed grip =
        cornerGrip(model, roughInside ? island->roughTerrain : section.terrain, section.weather, tuning) *
        (skill.cornerNerve + (wet ? skill.wetNerve : 0));
    if (drifts) grip *= tuning.drift.gripFactor;
    if (section.water && mindsWater(model)) grip *= tuning.water.gripFactor;
    return grip;
}

/// Lanes from the middle towards the inside. Only half of a detour counts, so that there is grip left to come
/// back in with.
Fixed plannedLine(const Section& section, const Corner& corner, const Bot& bot, const Car& car) {
    const Fixed line = Fixed(section.lanes) / 2 - lineFromEdge;
    if (car.distance < corner.from) return line;
    const Fixed innermost = std::max(bot.targetLane * corner.side(), car.side.lane * corner.side());
    return line - std::max(line - innermost, Fixed(0)) / 2;
}

} // namespace

bool fixedChance(const Bot& bot, Seed seed, std::int64_t subject, Fixed probability) {
    const std::uint64_t luck = base::scramble(bot.random.increment + static_cast<std::uint64_t>(seed) * 4);
    const std::uint64_t draw = base::scramble(luck + static_cast<std::uint64_t>(subject));
    return static_cast<std::int64_t>(draw % Fixed::scale) < probability.raw();
}

bool meansToDrift(const Bot& bot, const BotSkill& skill, const RaceState& state, const Car& car,
                  const Corner& corner, const Tuning& tuning) {
    const bool isIn = car.distance >= corner.from;
    if (isIn && car.drift.side == corner.side()) return true;
    const Fixed turnLeft =
        abs(corner.turn) * (isIn ? (corner.to - car.distance) / (corner.to - corner.from) : 1);
    // Below zero, where no item's id lies.
    return turnLeft >= tuning.drift.steps.front().degrees + driftMargin &&
           fixedChance(bot, state.seed, -corner.from.raw(), skill.driftChance);
}

CornerPace::CornerPace(const Bot& bot, const BotSkill& skill, const RaceState& state, const Car& car,
                       const Tuning& tuning) {
    const Road& road = state.road;
    Fixed weakestBrakes = weatherGripOf(car.model, road.surfaceAt(car.distance).weather, tuning);
    for (auto corner = road.cornerFrom(car.distance);
         corner && corner->from < car.distance + tuning.sight.corners; corner = road.cornerFrom(corner->to)) {
        const bool drifts = meansToDrift(bot, skill, state, car, *corner, tuning);
        const int lapIndex = road.lapIndexAt(corner->from);
        const Lap& lap = road.lap(lapIndex);
        const Fixed lapStart = road.lapStart(lapIndex);
        Fixed turnLeft = abs(corner->turn);
        for (auto index = lap.sectionIndexAt(corner->from - lapStart);
             lapStart + lap.startOf(index) < corner->to; ++index) {
            const Section& section = lap.sections()[index];
            const Fixed curvature = std::max(abs(lap.shapes()[index].curvature), 0.0001_fx);
            turnLeft -= abs(section.turn);
            weakestBrakes = std::min(weakestBrakes, weatherGripOf(car.model, section.weather, tuning));
            if (lapStart + lap.startOf(index + 1) <= car.distance) continue;
            if (lapStart + lap.startOf(index) >= car.distance + tuning.sight.corners) break;
            Fixed grip = daredGrip(section, car.model, skill, drifts, tuning);
            if (bot.misjudgedCorner == corner->from) grip *= tuning.pack.mistakeNerve;
            m_arcs.push_back({.from = lapStart + lap.startOf(index),
                              .to = lapStart + lap.startOf(index + 1),
                              .curvature = curvature,
                              .radiansAfter = base::radians(turnLeft),
                              .radius = 1 / curvature - plannedLine(section, *corner, bot, car) * laneWidth,
                              .room = section.island ? 0 : laneWidth * (section.lanes - 1) * exitRoomShare,
                              .grip = grip,
                              .braking = metresPerSecond(tuning.engine.braking) * weakestBrakes *
                                         car.model.grip * skill.brakingShare,
                              .drifts = drifts});
        }
    }
}

std::optional<Fixed> CornerPace::limitAt(Fixed distance) const {
    std::optional<Fixed> squared;
    for (const Arc& arc : m_arcs) {
        if (arc.to <= distance) continue;
        const Fixed radiansLeft = arc.radiansAfter + arc.curvature * (arc.to - std::max(arc.from, distance));
        const Fixed there = arc.grip * (arc.radius + extraRadius(arc.room, radiansLeft));
        const Fixed here = there + arc.braking * 2 * std::max(arc.from - distance, Fixed(0));
        squared = std::min(here, squared.value_or(here));
    }
    constexpr Fixed beyondAnyCar = 10'000;
    return squared && *squared < beyondAnyCar ? std::optional(cornerSpeed(*squared, 1)) : std::nullopt;
}

bool CornerPace::driftsAt(Fixed distance) const {
    return std::ranges::any_of(
        m_arcs, [&](const Arc& arc) { return arc.drifts && arc.from <= distance && distance < arc.to; });
}

} // namespace pothole::race
