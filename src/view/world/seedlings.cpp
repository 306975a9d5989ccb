#include "seedlings.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

constexpr float rowStep = 64;
constexpr float usualEdge = race::standardLanes * pixelsPerLane / 2;
constexpr float longestSlide = 90; ///< Onto a contour.
constexpr float scatterRank = 1000;

/// Whether a planting has something at a point, where its clumps allow.
bool grows(const Planting& planting, GroundPoint point, std::uint64_t seed, Noise& noise) {
    const auto breadth = static_cast<double>(std::max(3.5F * planting.spacing, 300.F));
    const float thickness =
        smoothRamp(bumpAt(point.x / breadth, point.y / breadth, seed + planting.salt), -0.2F, 0.2F);
    return noise.chance(planting.chance * mix(1, thickness, planting.clump));
}

Seedling seedlingOf(const Planting& planting, const Scenery& scenery, float rank, Noise& noise) {
    Seedling seedling{propOf(*noise.pick(planting.things), scenery, noise), &planting, rank};
    seedling.rank += 0.99F * noise.unit();
    seedling.prop.isExtra = noise.chance(planting.extra);
    return seedling;
}

bool isStraight(const RoadShape& shape, double metres, float reach) {
    const auto along = static_cast<double>(reach / pixelsPerMetre);
    return std::ranges::all_of(std::array{-along, along}, [&](double by) {
        return std::abs(shape.directionAt(metres + by) - shape.directionAt(metres)) < 0.08;
    });
}

/// A variant is the seed's remainder. Neighbours' seeds differ by 1 to 5 and a multiple of every number up to
/// 12, so they never get the same of six to twelve variants.
std::uint64_t seedUnlikeNeighbours(std::int64_t number, Noise& noise) {
    constexpr std::uint64_t commonMultiple = 27'720;
    const std::uint64_t step = noise.below(3);
    return commonMultiple * noise.below(600) +
           static_cast<std::uint64_t>(wrapped(3 * number, commonMultiple)) + step;
}

/// The angle at which a thing's front faces a way.
float angleFacing(Vec2 way) {
    return std::atan2(-way.x, way.y);
}

void turn(Prop& prop, Facing facing, Site& site) {
    switch (facing) {
    case Facing::None: prop.angle = 0; break;
    case Facing::Random: prop.angle = Noise(prop.seed, 2).spread(pi); break;
    case Facing::Road:
        prop.angle = angleFacing(site.shape.at(site.shape.locate(prop.at).point.metres).middle - prop.at);
        break;
    case Facing::Slope: prop.angle = angleFacing(site.relief.slopeAt(prop.at) * -1); break;
    }
}

} // namespace

Sower::Sower(Site& site) : m_site(site), m_metresPerStep(site.shape.stepFor(rowStep)) {
    if (!site.shape.isClosed()) return;
    const auto headingAt = [&](std::size_t step) {
        return site.shape.at(static_cast<double>(step) * m_metresPerStep).heading;
    };
    m_turning.resize(
        static_cast<std::size_t>(std::llround(toDouble(site.state.road.lapLength()) / m_metresPerStep)) + 1);
    for (std::size_t step = 1; step < m_turning.size(); ++step)
        m_turning[step] = m_turning[step - 1] + std::abs(headingAt(step) - headingAt(step - 1));
}

double Sower::lengthOfRow(const Planting& row, float side, std::int64_t step) const {
    const double metres = static_cast<double>(step) * m_metresPerStep;
    // Rows that keep to the straights are in step on both sides.
    if (m_turning.empty() || row.needsStraight) return metres * double{pixelsPerMetre};
    const auto middle = static_cast<double>(side * (usualEdge + row.distance.least + row.depth / 2));
    return metres * double{pixelsPerMetre} - middle * m_site.shape.at(metres).heading -
           static_cast<double>(row.depth) / 2 * m_turning[static_cast<std::size_t>(step)];
}

void Sower::sowRow(GridPlace cell, std::int64_t step, float side, const Locality& locality,
                   const Planting& row, std::vector<Seedling>& seedlings) {
    auto spacing = static_cast<double>(row.spacing);
    if (!m_turning.empty()) {
        const double lap = lengthOfRow(row, side, std::ssize(m_turning) - 1);
        if (lap < spacing) return;
        spacing = lap / std::floor(lap / spacing);
    }
    const double from = lengthOfRow(row, side, step) / spacing;
    const double to = lengthOfRow(row, side, step + 1) / spacing;
    for (auto number = floorToInteger(from + 0.5); number < floorToInteger(to + 0.5); ++number) {
        const double metres =
            (static_cast<double>(step) + (static_cast<double>(number) + 0.5 - from) / (to - from)) *
            m_metresPerStep;
        const Station station = m_site.shape.at(metres);
        const GroundPoint about = station.across(side * (station.edge + row.distance.least + row.depth / 2));
        if ((about - cell.corner(cellSize)).length() >
            2 * cellSize + row.depth + row.distance.most - row.distance.least)
            continue;

        Noise noise(m_site.seed, row.salt, number, side > 0);
        if (!grows(row, about, m_site.seed, noise)) continue;
        const auto place = static_cast<std::size_t>(&row - locality.on(side).rows.data());
        Seedling seedling = seedlingOf(row, *locality.scenery, real(place), noise);
        if (row.needsStraight && !isStraight(m_site.shape, metres, seedling.prop.thing->reach)) continue;
        seedling.prop.seed = seedUnlikeNeighbours(number, noise);
        standBesideRoad(seedling.prop, m_site, metres, side, row.distance.pick(noise));
        if (GridPlace::of(seedling.prop.at, cellSize) != cell) continue;
        // Another part of the road is nearer, and has its own rows.
        const Outline& bounds = seedling.prop.thing->bounds;
        const float front = (seedling.prop.at - station.middle).length() - station.edge -
                            (bounds.core.bottom() + bounds.rounding) * seedling.prop.scale;
        if (m_site.shape.locate(seedling.prop.at).clearance < 0.8F * front) continue;
        if (row.facing != Facing::Road) turn(seedling.prop, row.facing, m_site);
        seedlings.push_back(std::move(seedling));
    }
}

void Sower::sowRows(GridPlace cell, std::vector<Seedling>& seedlings) {
    const GroundPoint middle = cell.corner(cellSize) + Vec2{cellSize, cellSize} * 0.5F;
    const float reach = cellSize + 2 * usualEdge + m_site.relief.nearestNode(middle).scenery->furthestRow;
    m_site.shape.forEachStepNear(rowStep, middle, reach, [&](std::int64_t step, double metres) {
        const Locality locality = m_site.zoning.at(metres);
        for (const float side : bothSides) {
            for (const Planting& row : locality.on(side).rows)
                sowRow(cell, step, side, locality, row, seedlings);
        }
    });
}

// Newton's method.
std::optional<GroundPoint> Sower::ontoLevel(GroundPoint point, float level) {
    const GroundPoint start = point;
    for (int round = 0; round < 3; ++round) {
        const Vec2 slope = m_site.relief.slopeAt(point);
        const float fall = level - m_site.relief.levelAt(point);
        if (std::abs(fall) >= longestSlide * slope.length()) return std::nullopt;
        point = point + slope * (fall / dot(slope, slope));
    }
    return (point - start).length() < longestSlide ? std::optional(point) : std::nullopt;
}

void Sower::sowScatter(GridPlace cell, const Relief::Node& kind, const Planting& scatter,
                       std::vector<Seedling>& seedlings) {
    const float margin = scatter.onLevel ? longestSlide : 0;
    const GridPlace first = GridPlace::of(cell.corner(cellSize) + Vec2{-margin, -margin}, scatter.spacing);
    const GridPlace last =
        GridPlace::of(cell.corner(cellSize) + Vec2{cellSize + margin, cellSize + margin}, scatter.spacing);
    const float rank = scatterRank + real(&scatter - kind.side->scatters.data());
    for (GridPlace plot = first; plot.row <= last.row;
         plot = plot.column < last.column ? plot.moved(1, 0) : GridPlace{first.column, plot.row + 1}) {
        Noise noise(m_site.seed, scatter.salt, plot.column, plot.row);
        std::optional<GroundPoint> at =
            plot.corner(scatter.spacing) + Vec2{noise.unit(), noise.unit()} * (0.8F * scatter.spacing);
        if (scatter.onLevel) at = ontoLevel(*at, *scatter.onLevel);
        if (!at || GridPlace::of(*at, cellSize) != cell) continue;
        const Relief::Node& node = m_site.relief.nearestNode(*at);
        if (node.side != kind.side || !scatter.distance.contains(node.clearance) ||
            !grows(scatter, *at, m_site.seed, noise))
            continue;
        Prop& prop = seedlings.emplace_back(seedlingOf(scatter, *kind.scenery, rank, noise)).prop;
        prop.at = *at;
        turn(prop, scatter.facing, m_site);
    }
}

std::vector<Seedling> Sower::sow(GridPlace cell) {
    std::vector<Seedling> seedlings;
    sowRows(cell, seedlings);
    std::vector<const Side*> sown;
    for (int index = 0; index < (nodesPerCell + 1) * (nodesPerCell + 1); ++index) {
        const Relief::Node& node =
            m_site.relief.node({cell.column * nodesPerCell + index % (nodesPerCell + 1),
                                cell.row * nodesPerCell + index / (nodesPerCell + 1)});
        if (std::ranges::count(sown, node.side) > 0) continue;
        sown.push_back(node.side);
        for (const Planting& scatter : node.side->scatters) sowScatter(cell, node, scatter, seedlings);
    }
    std::erase_if(seedlings, [&](const Seedling& seedling) {
        return !seedling.planting->levels.contains(m_site.relief.levelAt(seedling.prop.at));
    });
    return seedlings;
}

} // namespace pothole::view
