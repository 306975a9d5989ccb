#pragma once

#include "plan.hpp"
#include "sections.hpp"

#include <variant>

/// All that can be painted along a road, or put on it.
namespace pothole::editor {

struct Width {
    int lanes = race::standardLanes;
};

enum class Feature : std::uint8_t { Island, Water, Tunnel, Overpass, Lanterns, Landmark, Eraser };
constexpr auto enumNames(Feature /*tag*/) {
    return base::names("island", "water", "tunnel", "overpass", "lanterns", "landmark", "eraser");
}

using Brush = std::variant<Width, race::Terrain, race::Environment, race::Weather, Feature>;

/// Traffic goes by its vehicle.
using Piece = std::variant<race::ItemKind, race::VehicleKind>;

/// Nothing if the lap would have too many sections.
std::optional<Draft> painted(Draft draft, Stretch stretch, const Paint& paint);

/// `lane` is where an island or water is wanted.
Paint paintOf(const Brush& brush, Fixed lane, const race::Level& place);

/// With settings that work as they are.
race::Item itemOf(const Piece& piece);

/// Moves the item there, or as near as keeps it on the road.
void putAt(race::Item& item, const Plan& plan, RoadSpot place);

/// It becomes the last. Nothing if the lap is full.
std::optional<Draft> withItem(const Plan& plan, const Piece& piece, RoadSpot place);

} // namespace pothole::editor
