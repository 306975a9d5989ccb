#include "brushes.hpp"

namespace pothole::editor {

using namespace race;

namespace {

void addFeature(Section& section, Feature feature, Fixed lane, const Level& place) {
    // Near the middle means the middle: an island there, or water from side to side.
    const int side = abs(lane) < 0.8_fx ? 0 : sign(lane);
    switch (feature) {
    case Feature::Island:
        section.island = Island{{0.35_fx * side, 0.7_fx}};
        section.lanes = std::max(section.lanes, standardLanes);
        break;
    case Feature::Water: section.water = side == 0 ? Strip{0, mostLanes + 2} : Strip{2 * side, 4}; break;
    case Feature::Tunnel: section.cover = Cover::Tunnel; break;
    case Feature::Overpass: section.cover = Cover::Overpass; break;
    case Feature::Lanterns: section.cover = Cover::Lanterns; break;
    case Feature::Landmark: section.landmark = place.landmark; break;
    case Feature::Eraser:
        section.island.reset();
        section.water.reset();
        section.landmark.reset();
        section.cover = Cover::None;
        break;
    }
}

} // namespace

std::optional<Draft> painted(Draft draft, Stretch stretch, const Paint& paint) {
    paintStretch(draft.track.sections, stretch, paint);
    if (draft.track.sections.size() > maxSectionsPerLap) return std::nullopt;
    return draft;
}

Paint paintOf(const Brush& brush, Fixed lane, const Level& place) {
    return [brush, lane, &place](Section& section) {
        if (const auto* width = std::get_if<Width>(&brush)) section.lanes = width->lanes;
        if (const auto* terrain = std::get_if<Terrain>(&brush)) section.terrain = *terrain;
        if (const auto* environment = std::get_if<Environment>(&brush)) section.environment = *environment;
        if (const auto* weather = std::get_if<Weather>(&brush)) section.weather = *weather;
        if (const auto* feature = std::get_if<Feature>(&brush)) addFeature(section, *feature, lane, place);
    };
}

Item itemOf(const Piece& piece) {
    if (const auto* vehicle = std::get_if<VehicleKind>(&piece))
        return {.kind = ItemKind::Traffic, .speed = 50, .vehicle = *vehicle};
    Item item{.kind = std::get<ItemKind>(piece)};
    if (isCrossing(item.kind)) {
        item.period = item.kind == ItemKind::Train ? 14 : 10;
        item.phase = 3;
    }
    return item;
}

void putAt(Item& item, const Plan& plan, RoadSpot place) {
    const Fixed room = plan.surfaceAt(place.at).edge - 0.25_fx;
    item.at = place.at;
    item.lane = isCrossing(item.kind) ? 0 : roundTo(std::clamp(place.lane, -room, room), 0.01_fx);
}

std::optional<Draft> withItem(const Plan& plan, const Piece& piece, RoadSpot place) {
    Draft draft = plan.draft();
    if (draft.track.items.size() == maxItemsPerLap) return std::nullopt;
    putAt(draft.track.items.emplace_back(itemOf(piece)), plan, place);
    return draft;
}

} // namespace pothole::editor
