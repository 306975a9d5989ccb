#pragma once

#include "pothole/base/enum_names.hpp"
#include "pothole/base/random.hpp"
#include "pothole/plane/grid.hpp"

/// The planes that random maps hide.
namespace pothole::plane {

enum class Shape { Scout, Fighter, Jet, Bomber };
constexpr auto enumNames(Shape /*tag*/) {
    return base::names("scout", "fighter", "jet", "bomber");
}

/// Where the nose points. Each is a quarter turn clockwise from the one before.
enum class Heading { North, East, South, West };
constexpr auto enumNames(Heading /*tag*/) {
    return base::names("north", "east", "south", "west");
}

/// The plane on the smallest map that holds it.
Map silhouette(Shape shape, Heading heading);

struct Placement {
    Shape shape = Shape::Scout;
    Heading heading = Heading::North;
    Cell corner;             ///< Where the top left of its silhouette is.
    std::vector<Cell> cells; ///< What it covers.
};

/// Every way to put one plane of the fleet on a 10 × 10 map.
const std::vector<Placement>& allPlacements();

/// Each placement, or each of that shape, is equally likely.
const Placement& randomPlacement(base::Random& random, std::optional<Shape> shape = std::nullopt);

/// The 10 × 10 map.
Map mapOf(const Placement& placement);

} // namespace pothole::plane
