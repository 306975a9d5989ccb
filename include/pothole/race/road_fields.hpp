#pragma once

#include "pothole/base/json_fields.hpp"
#include "pothole/race/road.hpp"

/// How a lap is spelled, in track files and in saves.
namespace pothole::race {

inline constexpr Fixed shortestLap = 20;
inline constexpr Fixed longestLap = 1'000'000;
inline constexpr Fixed farthestLane = 1000;
inline constexpr Fixed fastestSpeed = 1000;

/// Why these do not make a lap, or nothing.
std::string lapProblem(const std::vector<Section>& sections, const std::vector<Item>& items);

/// Whether they hold anything that format 1 has no words for.
bool needsFormatTwo(const std::vector<Section>& sections, const std::vector<Item>& items);

template <class Io>
void fields(Io& io, Strip& strip) {
    if constexpr (base::Reading<Io>) strip.width = mostLanes + 2; // From barrier to barrier.
    io.withDefault("lane", strip.lane, -mostLanes, mostLanes);
    io.withDefault("width", strip.width, 0.2_fx, 2 * mostLanes);
}

template <class Io>
void fields(Io& io, Island& island) {
    io.withDefault("lane", island.strip.lane, -mostLanes, mostLanes);
    io("width", island.strip.width, 0.3_fx, mostLanes);
    io("rough_side", island.roughSide);
    io.sparse("rough_terrain", island.roughTerrain, Terrain::Dirt);
}

template <class Io>
void fields(Io& io, Section& section) {
    io("length", section.length, 0.01_fx, longestLap);
    io.withDefault("environment", section.environment);
    io.withDefault("terrain", section.terrain);
    io.withDefault("weather", section.weather);
    io.withDefault("bend", section.bend, -1, 1);
    io("landmark", section.landmark);
    if (io.isOlderThan(2)) return;
    io.sparse("turn", section.turn, 0, -360, 360);
    io.sparse("lanes", section.lanes, standardLanes, fewestLanes, mostLanes);
    io("island", section.island);
    io("water", section.water);
    io.sparse("cover", section.cover, Cover::None);
}

template <class Io>
void fields(Io& io, Item& item) {
    io("kind", item.kind);
    io("at", item.at, 0, longestLap);
    io.withDefault("lane", item.lane, -farthestLane, farthestLane);
    if (!io.isOlderThan(2)) io("only", item.only);
    if (item.kind == ItemKind::Ramp) io("width", item.width, 0.4_fx, 2 * mostLanes);
    if (isCrossing(item.kind)) {
        if constexpr (base::Reading<Io>) item.period = 12;
        io.withDefault("period", item.period, 10, 120);
        io.withDefault("phase", item.phase, 0, 120);
        io.withDefault("from", item.from);
    }
    if (item.kind != ItemKind::Traffic) return;
    io.withDefault("speed_kmh", item.speed, 0, fastestSpeed);
    io.withDefault("vehicle", item.vehicle);
    io("to_lane", item.toLane, -farthestLane, farthestLane);
}

template <class Io>
void lapFields(Io& io, std::vector<Section>& sections, std::vector<Item>& items) {
    io("sections", sections, base::Count{1, maxSectionsPerLap});
    io.withDefault("items", items, base::Count{0, maxItemsPerLap});
    if constexpr (base::Reading<Io>) {
        const std::string problem = lapProblem(sections, items);
        io.require(problem.empty(), problem);
    }
}

} // namespace pothole::race
