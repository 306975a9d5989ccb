#pragma once

#include "pothole/race/kinds.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace pothole::race {

inline constexpr std::size_t maxSectionsPerLap = 10'000;
inline constexpr std::size_t maxItemsPerLap = 50'000;

struct Section {
    Fixed length;
    Environment environment = Environment::Countryside;
    Terrain terrain = Terrain::Asphalt;
    Weather weather = Weather::Clear;
    Fixed bend;
    std::optional<std::string> landmark;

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

    bool operator==(const Item&) const = default;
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

    /// A hash of the sections and items.
    std::uint64_t digest() const { return m_digest; }

    bool operator==(const Lap&) const = default;

private:
    std::vector<Section> m_sections;
    std::vector<Item> m_items;
    std::vector<Fixed> m_starts; // One more than there are sections.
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

    Surface surfaceAt(Fixed distance) const;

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
