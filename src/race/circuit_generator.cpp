#include "pothole/race/circuit_generator.hpp"

#include "circuit_shape.hpp"
#include "hazard_layout.hpp"
#include "pothole/race/circuit.hpp"
#include "zones.hpp"

#include <fmt/format.h>

namespace pothole::race {
namespace {

// Far above the open roads' streams, which count up from zero.
constexpr std::uint64_t circuitStreams = std::uint64_t{1} << 40U;
constexpr std::uint64_t trafficStreams = std::uint64_t{1} << 41U;

constexpr Fixed roomForFeature = 110;
constexpr Fixed insideLine = 0.4_fx; ///< Lanes from the edge.
constexpr Fixed clearOfGrid = 70;

Fixed drawLane(base::Random& random, const Section& section) {
    const Fixed outermost = Fixed(section.lanes) / 2 - insideLine;
    return roundTo(random.between(-outermost, outermost), 0.01_fx);
}

/// Each section takes the zone that its start lies in.
void paintZones(std::vector<Section>& sections, const std::vector<Section>& zones) {
    const Lap byZone(zones, {});
    Fixed at;
    for (Section& section : sections) {
        const Section& zone = zones[byZone.sectionIndexAt(at)];
        section.environment = zone.environment;
        section.terrain = zone.terrain;
        section.weather = zone.weather;
        at += section.length;
    }
}

void addStraightFeature(base::Random& random, Section& section, Fixed middle, std::vector<Item>& items) {
    switch (random.below(4)) {
    case 0: section.lanes = random.between(fewestLanes, 3); break;
    case 1: section.water = Strip{roadEdge * (random.chance(0.5_fx) ? 1 : -1), 5}; break;
    case 2:
        // Either way round, a ramp carries one side of the road over a row of holes.
        items.push_back({.kind = ItemKind::Ramp,
                         .at = middle - 15,
                         .lane = 1,
                         .width = 1.6_fx,
                         .only = Direction::Forward});
        items.push_back({.kind = ItemKind::Ramp,
                         .at = middle + 15,
                         .lane = 1,
                         .width = 1.6_fx,
                         .only = Direction::Reverse});
        for (const Fixed lane : {-0.4_fx, 0.5_fx, 1.4_fx})
            items.push_back({ItemKind::BigPothole, middle, lane});
        break;
    default:
        constexpr std::array crossings{ItemKind::Ducks, ItemKind::Buffalo, ItemKind::Train};
        const ItemKind kind = crossings[random.below(crossings.size())];
        items.push_back({.kind = kind, .at = middle, .period = 12, .phase = random.between(0, 11)});
    }
}

/// The straights at the line stay plain.
void addFeatures(base::Random& random, Track& track, Fixed odds) {
    Fixed at = track.sections.front().length;
    for (Section& section : std::span(track.sections).subspan(1, track.sections.size() - 2)) {
        if (section.length >= roomForFeature && random.chance(odds)) {
            if (section.turn == 0) {
                addStraightFeature(random, section, roundTo(at + section.length / 2, 0.1_fx), track.items);
            } else if (random.chance(0.4_fx)) {
                section.island = Island{{0.3_fx * sign(section.turn), 0.6_fx},
                                        section.turn < 0 ? Side::Left : Side::Right,
                                        Terrain::Sand};
            } else {
                section.lanes = random.chance(0.5_fx) ? 3 : 5;
            }
        }
        at += section.length;
    }
    // The road tapers towards an alley, and would leave an island beside it no room.
    for (std::size_t i = 1; i + 1 < track.sections.size(); ++i) {
        if (std::min(track.sections[i - 1].lanes, track.sections[i + 1].lanes) < standardLanes)
            track.sections[i].island.reset();
    }
}

/// For the way round that the track now has: holes where the fast line runs, and a booster out of a corner.
void layForward(base::Random& random, Track& track, Fixed density) {
    const Road road(Lap(track.sections, {}));
    const auto lay = [&](Role role, Fixed at, Fixed lane) {
        const Surface surface = road.surfaceAt(at);
        const bool crowded = std::ranges::any_of(
            track.items, [&](const Item& item) { return !item.only && abs(item.at - at) < 40; });
        if (at < clearOfGrid || crowded || surface.island || abs(lane) > surface.edge - 0.2_fx) return;
        track.items.push_back({.kind = kindOf(role, surface.environment),
                               .at = roundTo(at, 0.1_fx),
                               .lane = lane,
                               .only = Direction::Forward});
    };
    Fixed start;
    for (const Section& section : track.sections) {
        if (section.turn != 0 && section.length > 60) {
            const Role role = random.chance(density) ? Role::BigPothole : Role::Pothole;
            lay(role, start + section.length * random.between(0.4_fx, 0.7_fx),
                (Fixed(section.lanes) / 2 - insideLine) * sign(section.turn));
        } else if (section.turn == 0 && section.length > 80) {
            if (section.length > 130) lay(Role::Booster, start + 35, drawLane(random, section));
            for (Fixed into = 70; into < section.length - 15;
                 into += drawMetres(random, {20, lerp(60, 35, density)})) {
                constexpr std::array roles{Role::Pothole, Role::Pothole, Role::BigPothole, Role::Slick,
                                           Role::Block};
                // Nothing that slides a car or costs HP where it must brake, or has no room.
                const bool roomy = into < section.length - 60 && section.lanes >= standardLanes;
                const Role role = roles[random.below(roomy ? roles.size() : 3)];
                lay(role, start + into, drawLane(random, section));
            }
        }
        start += section.length;
    }
}

} // namespace

Track generateCircuit(const Rules& rules, int level, Seed seed) {
    const Level& place = rules.level(level);
    auto random = base::Random::seeded(static_cast<std::uint64_t>(seed),
                                       circuitStreams + static_cast<std::uint64_t>(level));
    const Fixed difficulty = Fixed(std::min(level, rules.levelCount())) / rules.levelCount();
    Track track{.name = fmt::format("{} circuit, seed {}", place.name, seed),
                .level = level,
                .seed = seed,
                .sections = drawCircuitShape(random, difficulty),
                .place = place.id};
    paintZones(track.sections, drawZones(random, place, rules.layout, Lap(track.sections, {}).length()));
    addFeatures(random, track, lerp(0.3_fx, 0.7_fx, difficulty));
    for (int way = 0; way < 2; ++way) {
        layForward(random, track, difficulty);
        track = reversed(std::move(track));
    }
    return track;
}

Lap withFreshTraffic(const Rules& rules, const Lap& lap, int level, Seed seed, int lapIndex) {
    constexpr Fixed firstSpacing = 230;
    constexpr Fixed leastSpacing = 55;
    auto random = base::Random::seeded(static_cast<std::uint64_t>(seed),
                                       trafficStreams + static_cast<std::uint64_t>(lapIndex));
    const Fixed pressure = 1 + rules.layout.pressurePerLap * (level - 1 + 4 * std::min(lapIndex, 10'000));
    const Fixed spacing = leastSpacing + (firstSpacing - leastSpacing) / pressure;

    std::vector<Item> items = lap.items();
    std::erase_if(items, [](const Item& item) { return item.kind == ItemKind::Traffic; });
    // In single file and at one speed, so that there is always a way past.
    for (Fixed at = lapIndex == 0 ? rules.layout.clearStart + 50 : leastSpacing; at < lap.length();
         at += drawMetres(random, {spacing, spacing * 3 / 2})) {
        const Section& section = lap.sections()[lap.sectionIndexAt(at)];
        if (section.lanes == fewestLanes || section.island) continue;
        Item vehicle{.kind = ItemKind::Traffic,
                     .at = at,
                     .lane = drawLane(random, section),
                     .speed = roundTo(rules.layout.trafficSpeed * rules.layout.trafficShare.low, 1)};
        vehicle.vehicle = base::valuesOf<VehicleKind>[random.below(base::countOf<VehicleKind>)];
        if (random.chance(1 - 1 / pressure)) vehicle.toLane = drawLane(random, section);
        items.push_back(vehicle);
    }
    return {lap.sections(), std::move(items)};
}

} // namespace pothole::race
