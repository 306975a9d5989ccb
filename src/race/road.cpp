#include "pothole/race/road.hpp"

#include "lap_shape.hpp"
#include "pothole/base/field_hasher.hpp"
#include "pothole/base/fixed_math.hpp"
#include "pothole/race/road_fields.hpp"

#include <algorithm>
#include <map>

namespace pothole::race {
namespace {

/// A new bend takes this long to set in, so that the road has no corners.
constexpr Fixed bendEasing = 60;

} // namespace

Lap::Lap(std::vector<Section> sections, std::vector<Item> items)
    : m_sections(std::move(sections)), m_items(std::move(items)), m_starts{0} {
    // Items at one place keep their order, so that every library sorts them alike.
    std::multimap<Fixed, Item> byPlace;
    for (const Item& item : m_items) byPlace.emplace(item.at, item);
    std::ranges::transform(byPlace, m_items.begin(), [](const auto& entry) { return entry.second; });
    for (const Section& section : m_sections) m_starts.push_back(m_starts.back() + section.length);
    m_corners = cornersOf(m_sections);
    m_shapes = shapesOf(m_sections, m_corners);
    base::FieldHasher hasher;
    lapFields(hasher, m_sections, m_items);
    m_digest = hasher.result();
}

std::size_t Lap::sectionIndexAt(Fixed at) const {
    const auto next = std::upper_bound(m_starts.begin() + 1, m_starts.end() - 1, at);
    return static_cast<std::size_t>(next - m_starts.begin()) - 1;
}

std::size_t Lap::firstItemFrom(Fixed at) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(m_items, at, {}, &Item::at) - m_items.begin());
}

Road::Road(Lap first, int firstIndex) : m_first(firstIndex) {
    append(std::move(first));
}

void Road::append(Lap lap) {
    m_laps.push_back(std::make_shared<const Lap>(std::move(lap)));
}

void Road::forgetBefore(int lapIndex) {
    const int count = std::min(lapIndex, lastKept()) - m_first;
    if (count <= 0) return;
    m_laps.erase(m_laps.begin(), m_laps.begin() + count);
    m_first += count;
}

const Lap& Road::lap(int index) const {
    return *m_laps[static_cast<std::size_t>(std::clamp(index, m_first, lastKept()) - m_first)];
}

Surface Road::surfaceAt(Fixed distance) const {
    if (distance < 0 && isCircuit()) distance += lapLength() * (1 - wholeTimes(distance, lapLength()));
    const int lapIndex = lapIndexAt(distance);
    const Lap& current = lap(lapIndex);
    const Fixed at = std::max(Fixed(0), distance - lapStart(lapIndex));
    const std::size_t index = current.sectionIndexAt(at);
    const Section& section = current.sections()[index];

    Fixed bend = section.bend;
    const Fixed into = at - current.startOf(index);
    const Fixed easing = std::min(bendEasing, section.length);
    if (into < easing && (index > 0 || lapIndex > 0)) {
        const Section& before =
            index > 0 ? current.sections()[index - 1] : lap(lapIndex - 1).sections().back();
        bend = lerp(before.bend, section.bend, into / easing);
    }
    Surface surface{section.environment, section.terrain, section.weather, bend};
    if (!current.shapes().empty()) addShape(surface, current, index, at);
    return surface;
}

Fixed Road::gapInLane(Fixed from, Fixed to, Fixed lane) const {
    if (!isCircuit()) return to - from;
    const auto headingAt = [this](Fixed distance) {
        const Fixed around = gap(0, distance);
        const Fixed at = around < 0 ? around + lapLength() : around;
        const Lap& any = *m_laps.front();
        const std::size_t index = any.sectionIndexAt(at);
        return any.shapes()[index].heading + any.shapes()[index].curvature * (at - any.startOf(index));
    };
    const Fixed turned = headingAt(to) - headingAt(from);
    return gap(from, to) - (turned - roundTo(turned, base::fixedPi * 2)) * lane * laneWidth;
}

std::optional<Corner> Road::cornerFrom(Fixed distance) const {
    if (!isCircuit()) return std::nullopt;
    const int lapIndex = lapIndexAt(distance);
    const Lap& current = lap(lapIndex);
    Corner corner = current.shapes()[current.sectionIndexAt(distance - lapStart(lapIndex))].cornerAhead;
    corner.from += lapStart(lapIndex);
    corner.to += lapStart(lapIndex);
    return corner;
}

bool Road::operator==(const Road& other) const {
    const auto sameLap = [](const auto& a, const auto& b) { return *a == *b; };
    return m_first == other.m_first && std::ranges::equal(m_laps, other.m_laps, sameLap);
}

} // namespace pothole::race
