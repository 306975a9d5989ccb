#include "pothole/race/road_fields.hpp"

#include "lap_faults.hpp"
#include "lap_shape.hpp"

#include <fmt/format.h>

namespace pothole::race {
namespace {

// Bounds the work of one tick and one frame.
constexpr Fixed crowdSpan = 20;
constexpr std::size_t crowdLimit = 200;

constexpr Fixed narrowestWay = 0.9_fx; ///< Lanes between an island and the road's edge.

void addIslandFaults(std::vector<LapFault>& faults, const std::vector<Section>& sections) {
    if (std::ranges::none_of(sections, [](const Section& section) { return section.island.has_value(); }))
        return;
    const Lap lap(sections, {});
    for (std::size_t index = 0; index < sections.size(); ++index) {
        const auto& island = sections[index].island;
        if (!island) continue;
        const Fixed edge = std::min(lap.shapes()[index].edgeAtStart, lap.shapes()[index].edgeAtEnd);
        const Fixed way = edge - abs(island->strip.lane) - island->strip.width / 2;
        if (way >= narrowestWay) continue;
        faults.push_back(
            {FaultKind::NarrowWay, lap.startOf(index), lap.startOf(index + 1),
             fmt::format("sections[{}], at {} m: its island leaves a way of {} lanes, and each way needs {}",
                         index, toString(lap.startOf(index), 1), toString(way, 2), toString(narrowestWay))});
    }
}

void addItemFaults(std::vector<LapFault>& faults, const std::vector<Item>& items, Fixed length) {
    std::vector<Fixed> places;
    for (const Item& item : items) {
        if (item.at > length) {
            faults.push_back({FaultKind::Malformed, length, length,
                              fmt::format("items[{}].at: {} is past the end of the lap, which is {} m long",
                                          places.size(), toString(item.at), toString(length))});
        }
        places.push_back(item.at);
    }
    std::ranges::sort(places);
    for (std::size_t i = crowdLimit; i < places.size(); ++i) {
        if (places[i] - places[i - crowdLimit] > crowdSpan) continue;
        faults.push_back({FaultKind::Crowded, places[i - crowdLimit], places[i],
                          fmt::format("items: more than {} stand within {} m, near {} m", crowdLimit,
                                      toString(crowdSpan), toString(places[i]))});
        i += crowdLimit;
    }
}

} // namespace

bool needsFormatTwo(const std::vector<Section>& sections, const std::vector<Item>& items) {
    return !std::ranges::all_of(sections, isPlain) || std::ranges::any_of(items, [](const Item& item) {
        return item.only || !isInFormatOne(item.kind);
    });
}

std::vector<LapFault> lapFaults(const std::vector<Section>& sections, const std::vector<Item>& items) {
    Fixed length;
    for (const Section& section : sections) length += section.length;
    if (length < shortestLap || length > longestLap) {
        return {{FaultKind::Malformed, 0, length,
                 fmt::format("sections: their lengths add up to {} m, but a lap must be from {} to {} m",
                             toString(length), toString(shortestLap), toString(longestLap))}};
    }
    std::vector<LapFault> faults;
    addItemFaults(faults, items, length);
    addIslandFaults(faults, sections);
    if (std::ranges::any_of(sections, [](const Section& section) { return section.turn != 0; }))
        std::ranges::move(circuitFaults(sections), std::back_inserter(faults));
    return faults;
}

std::string lapProblem(const std::vector<Section>& sections, const std::vector<Item>& items) {
    const std::vector<LapFault> faults = lapFaults(sections, items);
    return faults.empty() ? "" : faults.front().message;
}

} // namespace pothole::race
