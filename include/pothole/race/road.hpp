#pragma once

#include "pothole/race/kinds.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace pothole::race {

inline constexpr std::size_t maxSectionsPerLap = 10'000;
inline constexpr std::size_t maxItemsPerLap = 50'000;

inline constexpr int standardLanes = 4;
inline constexpr int fewestLanes = 2;
inline constexpr int mostLanes = 6;

/// A band along the road, in lanes.
struct Strip {
    Fixed lane; ///< Of its middle.
    Fixed width;

    Fixed left() const { return lane - width / 2; }
    Fixed right() const { return lane + width / 2; }
    bool holds(Fixed other) const { return abs(other - lane) * 2 < width; }
    bool operator==(const Strip&) const = default;
};

/// It parts the road in two ways. Neighbouring sections with the same island share it, and it tapers at both
/// ends.
struct Island {
    Strip strip;
    std::optional<Side> roughSide;
    Terrain roughTerrain = Terrain::Dirt;

    bool operator==(const Island&) const = default;
};

struct Section {
    Fixed length;
    Environment environment = Environment::Countryside;
    Terrain terrain = Terrain::Asphalt;
    Weather weather = Weather::Clear;
    Fixed bend;
    std::optional<std::string> landmark;
    Fixed turn; ///< Degrees, right positive, spread evenly. Any turn makes the lap a circuit.
    int lanes = standardLanes;
    std::optional<Island> island;
    std::optional<Strip> water;
    Cover cover = Cover::None;

    bool operator==(const Section&) const = default;
};

struct Item {
    ItemKind kind = ItemKind::Pothole;
    Fixed at; ///< From the start of the lap.
    Fixed lane;
    // Traffic only:
    Fixed speed;
    VehicleKind vehicle = VehicleKind::Car;
    std::optional<Fixed> toLane;
    // A ramp only:
    std::optional<Fixed> width; ///< In lanes, where it is not the usual one.
    // A crossing only:
    Fixed period; ///< Seconds from one passage to the next.
    Fixed phase;  ///< When it is first in the middle of the road, in seconds from the green light.
    Side from = Side::Left;

    std::optional<Direction> only; ///< It stands there for only one way round the circuit.

    bool operator==(const Item&) const = default;
};

/// Sections in a row that turn the same way.
struct Corner {
    Fixed from; ///< From the start of the lap.
    Fixed to;
    Fixed turn;   ///< Degrees, right positive.
    Fixed radius; ///< The tightest, along the middle of the road.

    int side() const { return sign(turn); }
    bool operator==(const Corner&) const = default;
};

/// What a section's neighbours make of it. Distances count from the start of the lap, and may lie outside it.
struct SectionShape {
    Fixed curvature;   ///< Radians a metre, right positive.
    Fixed heading;     ///< Radians at its start, from the lap's.
    Fixed edgeAtStart; ///< The road narrows ahead of a narrower section.
    Fixed edgeAtEnd;
    Fixed islandFrom;
    Fixed islandTo;
    Corner cornerBehind; ///< For a section that turns, both are its own corner.
    Corner cornerAhead;

    bool operator==(const SectionShape&) const = default;
};

/// One lap as laid. It never changes, so copies of a race share it.
class Lap {
public:
    /// Needs at least one section. Items may come in any order.
    Lap(std::vector<Section> sections, std::vector<Item> items);

    const std::vector<Section>& sections() const { return m_sections; }
    const std::vector<Item>& items() const { return m_items; }
    Fixed length() const { return m_starts.back(); }
    Fixed startOf(std::size_t section) const { return m_starts[section]; }
    std::size_t sectionIndexAt(Fixed at) const;
    std::size_t firstItemFrom(Fixed at) const;

    /// Whether it is a closed loop with real corners, and not an open road.
    bool isCircuit() const { return !m_corners.empty(); }
    const std::vector<Corner>& corners() const { return m_corners; }

    /// One for each section, or none at all on a road that is four plain lanes throughout.
    const std::vector<SectionShape>& shapes() const { return m_shapes; }

    /// A hash of the sections and items.
    std::uint64_t digest() const { return m_digest; }

    bool operator==(const Lap&) const = default;

private:
    std::vector<Section> m_sections;
    std::vector<Item> m_items;
    std::vector<Fixed> m_starts; // One more than there are sections.
    std::vector<Corner> m_corners;
    std::vector<SectionShape> m_shapes;
    std::uint64_t m_digest = 0;
};

/// Names one item on one lap.
using ItemId = std::int64_t;

/// An item, with its distance from the start of the race.
struct PlacedItem {
    const Item& item;
    Fixed distance;
    ItemId id;
};

/// What a car drives on at one spot.
struct Surface {
    Environment environment;
    Terrain terrain;
    Weather weather;
    Fixed bend; ///< Eased in from the section before.
    bool onCircuit = false;
    Fixed curvature;       ///< Radians a metre along the middle of the road, right positive.
    int cornerSide = 0;    ///< Of the corner that is here, just ahead or just behind: -1 left, 1 right.
    Fixed edge = roadEdge; ///< Half the road's width.
    std::optional<Island> island; ///< As wide as it is here.
    Fixed islandTaper;            ///< 0 at its tips, 1 where it has its full width.
    std::optional<Strip> water;
    Cover cover = Cover::None;

    /// How far the edge lies outside that of four lanes. The verge and the barrier move with it.
    Fixed widening() const { return edge - roadEdge; }

    /// The metres driven in that lane for each metre of the road's middle: the inside of a corner is shorter.
    Fixed stretchAt(Fixed lane) const { return 1 - curvature * (lane * laneWidth); }

    Terrain terrainAt(Fixed lane) const {
        const bool rough =
            island && island->roughSide && sign(lane - island->strip.lane) == signOf(*island->roughSide);
        return rough ? island->roughTerrain : terrain;
    }

    bool isFloodedAt(Fixed lane) const { return water && water->holds(lane); }
};

/// Laps of equal length, end to end. It keeps a few neighbouring ones; beyond them the nearest repeats.
class Road {
public:
    Road() = default;
    explicit Road(Lap first, int firstIndex = 0);

    void append(Lap lap);
    void forgetBefore(int lapIndex);

    int firstKept() const { return m_first; }
    int lastKept() const { return m_first + static_cast<int>(m_laps.size()) - 1; }
    const Lap& lap(int index) const;
    Fixed lapLength() const { return m_laps.front()->length(); }
    Fixed lapStart(int index) const { return lapLength() * index; }
    int lapIndexAt(Fixed distance) const { return std::max(0, wholeTimes(distance, lapLength())); }

    bool isCircuit() const { return m_laps.front()->isCircuit(); }

    /// Behind the start line, a circuit has the end of its lap and an open road more of its first section.
    Surface surfaceAt(Fixed distance) const;

    /// How far `to` lies ahead of `from`. On a circuit that is the shorter way round, whatever their laps.
    Fixed gap(Fixed from, Fixed to) const {
        const Fixed apart = to - from;
        return isCircuit() ? apart - roundTo(apart, lapLength()) : apart;
    }

    /// The same in metres of that lane, for two places near each other.
    Fixed gapInLane(Fixed from, Fixed to, Fixed lane) const;

    /// The corner that this distance is in or else the next, with its ends counted from the start of the
    /// race.
    std::optional<Corner> cornerFrom(Fixed distance) const;

    /// Visits, in order, the items from `from` up to but not including `to`.
    template <class Visit>
    void forEachItem(Fixed from, Fixed to, Visit visit) const {
        // One lap early, for an item that stands at the very end of it.
        for (int index = lapIndexAt(from - 1); lapStart(index) < to; ++index) {
            const Lap& current = lap(index);
            const Fixed start = lapStart(index);
            const std::vector<Item>& items = current.items();
            for (auto i = current.firstItemFrom(from - start); i < items.size(); ++i) {
                if (start + items[i].at >= to) break;
                visit(PlacedItem{items[i], start + items[i].at, idOf(index, i)});
            }
        }
    }

    static int lapOf(ItemId id) { return static_cast<int>(id / ItemId{maxItemsPerLap}); }

    bool operator==(const Road& other) const;

private:
    static ItemId idOf(int lapIndex, std::size_t item) {
        return lapIndex * ItemId{maxItemsPerLap} + static_cast<ItemId>(item);
    }

    std::vector<std::shared_ptr<const Lap>> m_laps;
    int m_first = 0;
};

} // namespace pothole::race
