#include "map_picture.hpp"
#include "pothole/gfx/wash.hpp"

namespace pothole::scenes::editing {

using namespace gfx;
using editor::toDouble;

namespace {

/// A few units of the stage's worth of road.
struct RoadPiece {
    const editor::Plan::Station& from;
    const editor::Plan::Station& to;
    const race::Section& section;
    std::size_t number;
};

/// A lane at each end of a piece.
struct RoadLine {
    RoadLine(double both) : from(both), to(both) {}
    RoadLine(double atStart, double atEnd) : from(atStart), to(atEnd) {}

    double from;
    double to;
};

RoadLine edgeOf(const RoadPiece& piece, double side, double beyond = 0) {
    return {side * (piece.from.edge + beyond), side * (piece.to.edge + beyond)};
}

/// Those in view, longer as the view draws back.
std::vector<RoadPiece> piecesInView(const MapView& view, const editor::Plan& plan) {
    const auto& stations = plan.stations();
    const auto stride = static_cast<std::size_t>(std::ceil(5.5 / (plan.spacing() * view.scale)));
    const Rect reach = mapArea.grown(real(70 * view.scale) + 20);
    std::vector<RoadPiece> pieces;
    for (std::size_t index = 0; index + 1 < stations.size(); index += stride) {
        if (!reach.contains(view.toStage(stations[index].middle))) continue;
        const std::size_t end = std::min(index + stride, stations.size() - 1);
        pieces.push_back({stations[index], stations[end],
                          plan.lap().sections()[stations[(index + end) / 2].section], index / stride});
    }
    return pieces;
}

class BandPainter {
public:
    explicit BandPainter(const MapCanvas& map)
        : m_map(map), m_pixel(1 / (map.view.scale * toDouble(race::laneWidth) *
                                   static_cast<double>(map.canvas.pixelsPerUnit()))) {}

    /// In lanes: that many, or that many pixels if those are more.
    double atLeast(double lanes, double pixels) const { return std::max(lanes, pixels * m_pixel); }

    /// With soft edges.
    void band(const RoadPiece& piece, RoadLine left, RoadLine right, Color color) const {
        shade(piece, left, right, color, color);
        shade(piece, {left.from - m_pixel, left.to - m_pixel}, left, colors::none, color);
        shade(piece, right, {right.from + m_pixel, right.to + m_pixel}, color, colors::none);
    }

    void wholeWidth(const RoadPiece& piece, double beyond, Color color) const {
        band(piece, edgeOf(piece, -1, beyond), edgeOf(piece, 1, beyond), color);
    }

    /// From the road's edges outward, where it fades.
    void besideRoad(const RoadPiece& piece, double solid, double lanes, Color color) const {
        for (const double side : {-1.0, 1.0}) {
            if (solid > 0) shade(piece, edgeOf(piece, side), edgeOf(piece, side, solid), color, color);
            shade(piece, edgeOf(piece, side, solid), edgeOf(piece, side, lanes), color, colors::none);
        }
    }

private:
    void shade(const RoadPiece& piece, RoadLine one, RoadLine other, Color first, Color second) const {
        const auto corner = [this](const editor::Plan::Station& station, double lane, Color color) {
            return gfx::Corner{m_map.view.toStage(station.across(lane)), {0.5F, 0.5F}, color};
        };
        m_map.canvas.quad(untextured(),
                          {corner(piece.from, one.from, first), corner(piece.from, other.from, second),
                           corner(piece.to, one.to, first), corner(piece.to, other.to, second)});
    }

    const MapCanvas& m_map;
    double m_pixel; // In lanes.
};

void drawIsland(const BandPainter& painter, const RoadPiece& piece, const race::Island& island) {
    const double lane = toDouble(island.strip.lane);
    if (island.roughSide == race::Side::Left)
        painter.band(piece, edgeOf(piece, -1), lane, colorOf(island.roughTerrain));
    if (island.roughSide == race::Side::Right)
        painter.band(piece, lane, edgeOf(piece, 1), colorOf(island.roughTerrain));
    for (const auto& [share, color] : {std::pair(1.0, colors::paper), std::pair(0.65, islandColor)}) {
        const RoadLine half{piece.from.islandHalf * share, piece.to.islandHalf * share};
        painter.band(piece, {lane - half.from, lane - half.to}, {lane + half.from, lane + half.to}, color);
    }
}

void drawSurface(const BandPainter& painter, const RoadPiece& piece) {
    const race::Section& section = piece.section;
    painter.wholeWidth(piece, painter.atLeast(0.3, 2.5), piece.number % 2 == 0 ? colors::red : colors::paper);
    painter.wholeWidth(piece, 0, colorOf(section.terrain));
    if (piece.number % 3 == 0 && section.terrain == race::Terrain::Asphalt) {
        const double half = painter.atLeast(0.03, 0.3);
        // From afar, the middle line alone.
        const int lanes = painter.atLeast(1, 16) == 1 ? section.lanes : 2;
        for (int line = 1; line < lanes; ++line) {
            const double lane = piece.from.edge * (2.0 * line / lanes - 1);
            painter.band(piece, lane - half, lane + half, colors::paper.faded(lane == 0 ? 0.6F : 0.3F));
        }
    }
    if (const auto& water = section.water) {
        const double reach = piece.from.edge + 0.6;
        painter.band(piece, std::clamp(toDouble(water->left()), -reach, reach),
                     std::clamp(toDouble(water->right()), -reach, reach), waterColor.faded(0.8F));
    }
    if (section.island) drawIsland(painter, piece, *section.island);
}

void drawCover(const BandPainter& painter, const RoadPiece& piece) {
    const race::Cover cover = piece.section.cover;
    if (cover == race::Cover::Tunnel) {
        painter.wholeWidth(piece, 0, colors::black.faded(0.45F));
        const Color rock = rgb(piece.number % 2 == 0 ? 0x6d6a66 : 0x5b5855);
        painter.band(piece, edgeOf(piece, -1, 1), edgeOf(piece, -1), rock);
        painter.band(piece, edgeOf(piece, 1), edgeOf(piece, 1, 1), rock);
    } else if (cover == race::Cover::Overpass) {
        painter.wholeWidth(piece, 1, rgb(0xc9ced8).faded(piece.number % 3 == 0 ? 0.75F : 0.4F));
    } else if (cover == race::Cover::Lanterns && piece.number % 3 == 1) {
        constexpr std::array lanterns{colors::gold, colors::red, rgb(0xff8fc7)};
        for (std::size_t lantern = 0; lantern < 4; ++lantern) {
            const double lane = piece.from.edge * (static_cast<double>(lantern) - 1.5) / 2;
            painter.band(piece, lane - 0.16, lane + 0.16,
                         lanterns[(lantern + piece.number / 3) % lanterns.size()]);
        }
    }
}

} // namespace

Color colorOf(race::Terrain terrain) {
    constexpr auto surfaces = base::enumTable<race::Terrain, Color>({{race::Terrain::Asphalt, rgb(0x474b5a)},
                                                                     {race::Terrain::Dirt, rgb(0x96603a)},
                                                                     {race::Terrain::Sand, rgb(0xc9a15c)}});
    return surfaces[terrain];
}

void drawRoad(const MapCanvas& map, const editor::Plan& plan, race::Environment home) {
    constexpr auto skies = base::enumTable<race::Weather, Color>({{race::Weather::Clear, colors::none},
                                                                  {race::Weather::Fog, rgb(0xdfe3ea)},
                                                                  {race::Weather::Sandstorm, rgb(0xe07f2c)},
                                                                  {race::Weather::Rain, rgb(0x2b5fc7)},
                                                                  {race::Weather::Snowfall, rgb(0xb8ecff)}});
    const BandPainter painter(map);
    const std::vector<RoadPiece> pieces = piecesInView(map.view, plan);
    for (const RoadPiece& piece : pieces) {
        const race::Section& section = piece.section;
        if (section.environment != home) painter.besideRoad(piece, 2.2, 3.2, colorOf(section.environment));
        if (section.weather != race::Weather::Clear)
            painter.besideRoad(piece, 0.7, 2, skies[section.weather].faded(0.7F));
        painter.besideRoad(piece, 0, painter.atLeast(0.9, 7), colors::black.faded(0.4F));
    }
    for (const RoadPiece& piece : pieces) {
        drawSurface(painter, piece);
        drawCover(painter, piece);
    }
}

void tintStretch(const MapCanvas& map, const editor::Plan& plan, editor::Stretch stretch, Color color) {
    const BandPainter painter(map);
    const double length = toDouble(plan.lap().length());
    for (const RoadPiece& piece : piecesInView(map.view, plan)) {
        const auto distanceOf = [&](const editor::Plan::Station& station) {
            return static_cast<double>(&station - plan.stations().data()) * plan.spacing();
        };
        const auto overlaps = [&](double lap) {
            return distanceOf(piece.to) + lap > toDouble(stretch.from) &&
                   distanceOf(piece.from) + lap < toDouble(stretch.to);
        };
        if (overlaps(0) || overlaps(length)) painter.wholeWidth(piece, 0.1, color);
    }
}

} // namespace pothole::scenes::editing
