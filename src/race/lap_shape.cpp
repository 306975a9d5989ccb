#include "lap_shape.hpp"

#include "pothole/base/fixed_math.hpp"

namespace pothole::race {
namespace {

constexpr Fixed taperPerLane = 28; ///< Metres of road over which its edge moves by a lane.
constexpr Fixed islandNose = 28;

// Within these of a corner, a key towards its inside is taken to be meant for it.
constexpr Fixed cornerLeadIn = 32;
constexpr Fixed cornerRunOut = 22;

Fixed edgeOf(const Section& section) {
    return Fixed(section.lanes) / 2;
}

Corner shifted(Corner corner, Fixed by) {
    corner.from += by;
    corner.to += by;
    return corner;
}

/// Twice round the lap each way, since its end leads into its start.
void taperEdges(const std::vector<Section>& sections, std::vector<SectionShape>& shapes) {
    const std::size_t count = sections.size();
    std::vector<Fixed> atStart(count);
    for (std::size_t i = 0; i < count; ++i)
        atStart[i] = std::min(edgeOf(sections[i]), edgeOf(sections[(i + count - 1) % count]));
    for (std::size_t turn = 0; turn < 2 * count; ++turn) {
        const std::size_t on = turn % count;
        const std::size_t back = count - 1 - on;
        Fixed& next = atStart[(on + 1) % count];
        next = std::min(next, atStart[on] + sections[on].length / taperPerLane);
        atStart[back] =
            std::min(atStart[back], atStart[(back + 1) % count] + sections[back].length / taperPerLane);
    }
    for (std::size_t i = 0; i < count; ++i) {
        shapes[i].edgeAtStart = atStart[i];
        shapes[i].edgeAtEnd = atStart[(i + 1) % count];
    }
}

void joinIslands(const std::vector<Section>& sections, std::vector<SectionShape>& shapes) {
    for (std::size_t i = 1; i < sections.size(); ++i) {
        if (sections[i].island == sections[i - 1].island) shapes[i].islandFrom = shapes[i - 1].islandFrom;
    }
    for (std::size_t i = sections.size() - 1; i-- > 0;) {
        if (sections[i].island == sections[i + 1].island) shapes[i].islandTo = shapes[i + 1].islandTo;
    }
}

} // namespace

bool isPlain(const Section& section) {
    return section.turn == 0 && section.lanes == standardLanes && !section.island && !section.water &&
           section.cover == Cover::None;
}

std::vector<Corner> cornersOf(const std::vector<Section>& sections) {
    std::vector<Corner> corners;
    Fixed at;
    for (const Section& section : sections) {
        if (section.turn != 0) {
            const Fixed radius =
                section.length / std::max(base::radians(abs(section.turn)), section.length / 100'000);
            const bool goesOn =
                !corners.empty() && corners.back().to == at && corners.back().side() == sign(section.turn);
            Corner& corner = goesOn ? corners.back() : corners.emplace_back(Corner{at, at, 0, radius});
            corner.to += section.length;
            corner.turn += section.turn;
            corner.radius = std::min(corner.radius, radius);
        }
        at += section.length;
    }
    return corners;
}

std::vector<SectionShape> shapesOf(const std::vector<Section>& sections, const std::vector<Corner>& corners) {
    if (std::ranges::all_of(sections, isPlain)) return {};
    Fixed length;
    for (const Section& section : sections) length += section.length;

    std::vector<SectionShape> shapes;
    Fixed turned;
    Fixed at;
    for (const Section& section : sections) {
        SectionShape& shape = shapes.emplace_back();
        shape.curvature = base::radians(section.turn) / section.length;
        shape.heading = base::radians(turned);
        turned += section.turn;
        shape.islandFrom = at;
        shape.islandTo = at + section.length;
        if (!corners.empty()) {
            const auto next = std::ranges::upper_bound(corners, at, {}, &Corner::to);
            shape.cornerAhead = next == corners.end() ? shifted(corners.front(), length) : *next;
            shape.cornerBehind =
                next == corners.begin() ? shifted(corners.back(), -length) : *std::prev(next);
            if (section.turn != 0) shape.cornerBehind = shape.cornerAhead;
        }
        at += section.length;
    }
    taperEdges(sections, shapes);
    joinIslands(sections, shapes);
    return shapes;
}

void addShape(Surface& surface, const Lap& lap, std::size_t section, Fixed at) {
    const Section& laid = lap.sections()[section];
    const SectionShape& shape = lap.shapes()[section];
    surface.onCircuit = lap.isCircuit();
    surface.curvature = shape.curvature;
    const Fixed toCorner = shape.cornerAhead.from - at;
    const Fixed sinceCorner = at - shape.cornerBehind.to;
    if (sinceCorner < cornerRunOut) surface.cornerSide = shape.cornerBehind.side();
    if (toCorner < cornerLeadIn && (surface.cornerSide == 0 || toCorner < sinceCorner))
        surface.cornerSide = shape.cornerAhead.side();

    surface.edge = edgeOf(laid);
    if (shape.edgeAtStart < surface.edge)
        surface.edge = std::min(surface.edge, shape.edgeAtStart + (at - lap.startOf(section)) / taperPerLane);
    if (shape.edgeAtEnd < surface.edge)
        surface.edge =
            std::min(surface.edge, shape.edgeAtEnd + (lap.startOf(section + 1) - at) / taperPerLane);
    surface.water = laid.water;
    surface.cover = laid.cover;
    surface.island = laid.island;
    if (!laid.island) return;
    surface.islandTaper = std::min({at - shape.islandFrom, shape.islandTo - at, islandNose}) / islandNose;
    surface.island->strip.width *= surface.islandTaper;
}

} // namespace pothole::race
