#pragma once

#include "pothole/race/road.hpp"
#include "pothole/race/tuning.hpp"
#include "units.hpp"

#include <deque>

namespace pothole::view {

/// A point of the plane that the road lies in, in pixels of the art. The start line faces towards smaller y.
struct GroundPoint {
    double x = 0;
    double y = 0;

    friend GroundPoint operator+(GroundPoint point, gfx::Vec2 by) {
        return {point.x + static_cast<double>(by.x), point.y + static_cast<double>(by.y)};
    }
    friend gfx::Vec2 operator-(GroundPoint to, GroundPoint from) {
        return {static_cast<float>(to.x - from.x), static_cast<float>(to.y - from.y)};
    }
};

/// The road at one distance, as a line across it.
struct Station {
    GroundPoint middle;
    gfx::Vec2 right{1, 0}; ///< Along the line, one pixel long.
    double heading = 0;    ///< Square to the line, clockwise. It counts on past a full turn.
    float edge = 0;        ///< Half the road's width, in pixels.

    GroundPoint across(float pixels) const { return middle + right * pixels; }
};

/// Lays the rules' road into the plane. A corner turns it, and a bend of the open road shears it sideways.
/// A circuit is known all round, and an open road for some way either side of the distance that it follows.
class RoadShape {
public:
    /// It is known at this many stations a stretch, and a circuit is a whole number of stretches.
    static constexpr int stationsPerStretch = 36;
    static constexpr float stationSpacing = 16;
    static constexpr float stretchLength = stationsPerStretch * stationSpacing;

    RoadShape(const race::Road& road, const race::Tuning& tuning, double metres);

    void follow(double metres);

    bool isClosed() const { return m_lapLength > 0; }
    double metresPerStation() const { return m_metresPerStation; }

    /// Whether all the road within `reach` of a distance has been laid.
    bool knows(double metres, double reach) const {
        return isClosed() || (metres - reach > knownFrom() && metres + reach < knownTo());
    }

    Station at(double metres) const;
    GroundPoint toGround(RoadPoint point) const {
        return at(point.metres).across(point.lane * pixelsPerLane);
    }
    /// The way that its lanes run: the heading, and the slant of a bend.
    double directionAt(double metres) const;

    struct Nearest {
        RoadPoint point; ///< On a circuit, on the lap that is nearest to the followed distance.
        float clearance; ///< Pixels from the road's edge; negative on the road.
    };
    /// The part of the road whose edge is nearest.
    Nearest locate(GroundPoint point) const;

    /// The middle of a circuit's road, once round from the start line. An open road has none.
    std::vector<GroundPoint> outline() const;

    /// The metres between things that are about `spacing` pixels apart, so that they go evenly into a lap.
    double stepFor(float spacing) const;

    /// Visits (number, metres) of each such step whose middle lies within `radius` of a point. On a circuit
    /// a spot has the same number on every lap.
    template <class Visit>
    void forEachStepNear(float spacing, GroundPoint centre, float radius, Visit visit) const {
        const double step = stepFor(spacing);
        const std::int64_t perLap = std::llround(m_lapLength / step);
        const std::int64_t first = floorToInteger(knownFrom() / step) + 1;
        const std::int64_t end = isClosed() ? first + perLap : floorToInteger(knownTo() / step);
        for (std::int64_t index = first; index < end; ++index) {
            const double metres = static_cast<double>(index) * step;
            const float beyond = (at(metres).middle - centre).length() - radius;
            if (beyond <= 0) {
                visit(isClosed() ? wrapped(index, perLap) : index, metres);
            } else {
                // The road cannot come nearer faster than it runs.
                index +=
                    static_cast<std::int64_t>(0.75 * static_cast<double>(beyond / pixelsPerMetre) / step);
            }
        }
    }

private:
    void layCircuit();
    Station openStation(std::int64_t index, const Station& neighbour, int way) const;
    float edgeAt(std::int64_t index) const;
    double knownFrom() const;
    double knownTo() const;

    const race::Road& m_road;
    base::Fixed m_bendSlope;
    double m_lapLength = 0; ///< Of a circuit.
    double m_metresPerStation = static_cast<double>(stationSpacing / pixelsPerMetre);
    double m_followed;
    std::int64_t m_first = 0;
    std::deque<Station> m_stations; ///< A circuit's last is its first again.
};

} // namespace pothole::view
