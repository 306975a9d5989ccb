#include "road_shape.hpp"

#include <limits>

namespace pothole::view {
namespace {

constexpr std::int64_t stationsEitherSide = 300;
constexpr double fullTurn = 2 * std::numbers::pi;
constexpr float widestEdge = race::mostLanes * pixelsPerLane / 2;

/// The heading at each of `count` + 1 even steps round a lap. What it misses a full turn by is spread over
/// them.
std::vector<double> headingsRound(const race::Lap& lap, std::size_t count) {
    const auto radiansOf = [&](std::size_t section) {
        return toDouble(lap.sections()[section].turn) / 360 * fullTurn;
    };
    const auto shareOf = [&](std::size_t step) {
        return static_cast<double>(step) / static_cast<double>(count);
    };
    std::vector<double> headings;
    std::size_t section = 0;
    double turned = 0;
    for (std::size_t step = 0; step <= count; ++step) {
        const base::Fixed at = toFixed(toDouble(lap.length()) * shareOf(step));
        for (; section < lap.sectionIndexAt(at); ++section) turned += radiansOf(section);
        const double into = toDouble(at - lap.startOf(section)) / toDouble(lap.sections()[section].length);
        headings.push_back(turned + radiansOf(section) * into);
    }
    const double excess = std::remainder(headings.back(), fullTurn);
    for (std::size_t step = 0; step <= count; ++step) headings[step] -= excess * shareOf(step);
    return headings;
}

} // namespace

RoadShape::RoadShape(const race::Road& road, const race::Tuning& tuning, double metres)
    : m_road(road), m_bendSlope(tuning.steering.bendSlope), m_followed(metres) {
    if (road.isCircuit()) {
        layCircuit();
        return;
    }
    m_first = floorToInteger(metres / m_metresPerStation);
    m_stations = {openStation(m_first, {}, 0)};
    follow(metres);
}

void RoadShape::layCircuit() {
    m_lapLength = toDouble(m_road.lapLength());
    const double stretch = stepFor(stretchLength);
    m_metresPerStation = stretch / stationsPerStretch;
    const auto count = static_cast<std::size_t>(std::llround(m_lapLength / m_metresPerStation));
    const std::vector<double> headings = headingsRound(m_road.lap(0), count);

    const double spacing = m_metresPerStation * double{pixelsPerMetre};
    GroundPoint middle;
    for (std::size_t i = 0; i <= count; ++i) {
        if (i > 0) {
            const double way = (headings[i - 1] + headings[i]) / 2;
            middle = {middle.x + std::sin(way) * spacing, middle.y - std::cos(way) * spacing};
        }
        m_stations.push_back({middle, gfx::Vec2{1, 0}.rotated(gfx::real(headings[i])), headings[i],
                              edgeAt(static_cast<std::int64_t>(i % count))});
    }
    // A lap may end a little off its start. That is spread over all of it, so that no seam shows.
    for (std::size_t i = 0; i <= count; ++i) {
        const double share = static_cast<double>(i) / static_cast<double>(count);
        m_stations[i].middle.x -= middle.x * share;
        m_stations[i].middle.y -= middle.y * share;
    }
}

float RoadShape::edgeAt(std::int64_t index) const {
    return toFloat(m_road.surfaceAt(toFixed(static_cast<double>(index) * m_metresPerStation)).edge) *
           pixelsPerLane;
}

/// `way` is 1 if the neighbour is the station before, and -1 if it is the one after.
Station RoadShape::openStation(std::int64_t index, const Station& neighbour, int way) const {
    const double between = (static_cast<double>(index) - 0.5 * way) * m_metresPerStation;
    const double slope = toDouble(m_road.surfaceAt(toFixed(between)).bend * m_bendSlope);
    return {.middle = {neighbour.middle.x + way * slope * m_metresPerStation * double{pixelsPerLane},
                       -static_cast<double>(index) * m_metresPerStation * double{pixelsPerMetre}},
            .edge = edgeAt(index)};
}

void RoadShape::follow(double metres) {
    m_followed = metres;
    if (isClosed()) return;
    const std::int64_t here = floorToInteger(metres / m_metresPerStation);
    const auto end = [&] { return m_first + std::ssize(m_stations); };
    while (end() <= here + stationsEitherSide) m_stations.push_back(openStation(end(), m_stations.back(), 1));
    while (m_first > here - stationsEitherSide)
        m_stations.push_front(openStation(--m_first, m_stations.front(), -1));
    for (; m_first < here - stationsEitherSide; ++m_first) m_stations.pop_front();
}

double RoadShape::knownFrom() const {
    return isClosed() ? m_followed - m_lapLength / 2 : static_cast<double>(m_first) * m_metresPerStation;
}

double RoadShape::knownTo() const {
    return knownFrom() + static_cast<double>(m_stations.size() - 1) * m_metresPerStation;
}

Station RoadShape::at(double metres) const {
    const double laps = isClosed() ? std::floor(metres / m_lapLength) : 0;
    const double place = (metres - laps * m_lapLength) / m_metresPerStation - static_cast<double>(m_first);
    // Beyond what is known of an open road, it runs straight on.
    const auto index =
        static_cast<std::size_t>(std::clamp(place, 0.0, static_cast<double>(m_stations.size() - 2)));
    const Station& from = m_stations[index];
    const Station& to = m_stations[index + 1];
    const double share = place - static_cast<double>(index);
    const auto between = [share](double first, double second) { return first + (second - first) * share; };
    return {{between(from.middle.x, to.middle.x), between(from.middle.y, to.middle.y)},
            mix(from.right, to.right, gfx::real(share)),
            between(from.heading, to.heading) + laps * m_stations.back().heading,
            gfx::mix(from.edge, to.edge, std::clamp(gfx::real(share), 0.F, 1.F))};
}

double RoadShape::directionAt(double metres) const {
    if (isClosed()) return at(metres).heading;
    const gfx::Vec2 way = at(metres + 5).middle - at(metres - 5).middle;
    return static_cast<double>(std::atan2(way.x, -way.y));
}

RoadShape::Nearest RoadShape::locate(GroundPoint point) const {
    if (!isClosed()) {
        const double metres = -point.y / double{pixelsPerMetre};
        const Station station = at(metres);
        const float across = (point - station.middle).x;
        return {{metres, across / pixelsPerLane}, std::abs(across) - station.edge};
    }
    const float spacing = gfx::real(m_metresPerStation) * pixelsPerMetre;
    float least = std::numeric_limits<float>::max();
    double metres = 0;
    // First coarsely, so that the fine search can leap over whatever is too far away to matter.
    for (const std::size_t stride : {std::size_t{stationsPerStretch}, std::size_t{1}}) {
        for (std::size_t i = 0; i + 1 < m_stations.size(); i += stride) {
            const float distance = (point - m_stations[i].middle).length();
            if (distance - m_stations[i].edge < least) {
                least = distance - m_stations[i].edge;
                metres = static_cast<double>(i) * m_metresPerStation;
            }
            if (stride == 1)
                i += static_cast<std::size_t>(std::max(distance - widestEdge - least, 0.F) / spacing);
        }
    }
    const auto pastLine = [&](double distance) {
        const Station station = at(distance);
        return dot(point - station.middle, {station.right.y, -station.right.x});
    };
    // On towards the next station, to where the line across the road goes through the point.
    const float here = pastLine(metres);
    const double step = here < 0 ? -m_metresPerStation : m_metresPerStation;
    const float there = pastLine(metres + step);
    if (here * there < 0) metres += step * static_cast<double>(here / (here - there));
    metres += m_lapLength * std::round((m_followed - metres) / m_lapLength);
    const Station station = at(metres);
    return {{metres, dot(point - station.middle, station.right) / pixelsPerLane}, least};
}

std::vector<GroundPoint> RoadShape::outline() const {
    std::vector<GroundPoint> points;
    for (std::size_t i = 0; isClosed() && i + 1 < m_stations.size(); i += 6)
        points.push_back(m_stations[i].middle);
    return points;
}

double RoadShape::stepFor(float spacing) const {
    const auto step = static_cast<double>(spacing / pixelsPerMetre);
    return isClosed() ? m_lapLength / std::max(1.0, std::round(m_lapLength / step)) : step;
}

} // namespace pothole::view
