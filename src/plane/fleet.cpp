#include "pothole/plane/fleet.hpp"

#include "pothole/plane/map_file.hpp"

namespace pothole::plane {
namespace {

// clang-format off
constexpr base::EnumMap<Shape, std::string_view> drawings{{
    "4 3\n"
    "0 1 0\n"
    "1 1 1\n"
    "0 1 0\n"
    "1 1 1",

    "4 5\n"
    "0 0 1 0 0\n"
    "1 1 1 1 1\n"
    "0 0 1 0 0\n"
    "0 1 1 1 0",

    "5 5\n"
    "0 0 1 0 0\n"
    "0 1 1 1 0\n"
    "1 1 1 1 1\n"
    "0 0 1 0 0\n"
    "0 1 1 1 0",

    "5 7\n"
    "0 0 0 1 0 0 0\n"
    "1 1 1 1 1 1 1\n"
    "0 0 0 1 0 0 0\n"
    "0 0 0 1 0 0 0\n"
    "0 0 1 1 1 0 0",
}};
// clang-format on

Map turnedClockwise(const Map& map) {
    Map turned(map.columns(), map.rows());
    for (const Cell cell : map.cells()) turned[{cell.column, map.rows() - 1 - cell.row}] = map[cell];
    return turned;
}

void addPlacements(Shape shape, Heading heading, std::vector<Placement>& placements) {
    const Map plane = silhouette(shape, heading);
    const Map corners(longestSide - plane.rows() + 1, longestSide - plane.columns() + 1);
    for (const Cell corner : corners.cells()) {
        Placement placement{shape, heading, corner};
        for (const Cell cell : plane.cells()) {
            if (plane[cell] == Content::Sky) continue;
            placement.cells.push_back({corner.row + cell.row, corner.column + cell.column});
        }
        placements.push_back(std::move(placement));
    }
}

} // namespace

Map silhouette(Shape shape, Heading heading) {
    Map plane = parseMap(drawings[shape], base::nameOf(shape));
    for (int turn = 0; turn < static_cast<int>(heading); ++turn) plane = turnedClockwise(plane);
    return plane;
}

const std::vector<Placement>& allPlacements() {
    static const std::vector<Placement> all = [] {
        std::vector<Placement> placements;
        for (const Shape shape : base::valuesOf<Shape>) {
            for (const Heading heading : base::valuesOf<Heading>) addPlacements(shape, heading, placements);
        }
        return placements;
    }();
    return all;
}

const Placement& randomPlacement(base::Random& random, std::optional<Shape> shape) {
    const std::vector<Placement>& all = allPlacements();
    while (true) {
        const Placement& drawn = all[random.below(static_cast<std::uint32_t>(all.size()))];
        if (!shape || drawn.shape == shape) return drawn;
    }
}

Map mapOf(const Placement& placement) {
    Map map(longestSide, longestSide);
    for (const Cell cell : placement.cells) map[cell] = Content::Plane;
    return map;
}

} // namespace pothole::plane
