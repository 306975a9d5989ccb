#pragma once

#include "draft.hpp"
#include "race/lap_faults.hpp"

namespace pothole::editor {

/// A place as the rules count it.
struct RoadSpot {
    Fixed at;
    Fixed lane;
};

/// A draft laid out on the plane: what is drawn, and what the pointer hits.
class Plan {
public:
    /// The road at one of many evenly spaced distances.
    struct Station {
        Spot middle;
        Spot lane;         ///< One lane to the right.
        double edge;       ///< Half its width, in lanes.
        double islandHalf; ///< The same of its island.
        std::size_t section;

        Spot across(double lanes) const { return middle + lane * lanes; }
    };

    explicit Plan(Draft draft);

    const Draft& draft() const { return m_draft; }
    const race::Lap& lap() const { return m_road.lap(0); }

    /// The last is the first again.
    const std::vector<Station>& stations() const { return m_stations; }
    double spacing() const { return toDouble(lap().length()) / static_cast<double>(m_stations.size() - 1); }

    /// Any distance will do: the lap goes round.
    Pose poseAt(Fixed at) const;
    Spot spotOf(RoadSpot place) const;
    Spot spotOfPoint(std::size_t point) const { return poseAt(m_draft.points[point]).spot; }
    race::Surface surfaceAt(Fixed at) const { return m_road.surfaceAt(at); }
    const race::Section& sectionAt(Fixed at) const { return lap().sections()[lap().sectionIndexAt(at)]; }

    /// On or beside the nearest part of the road.
    RoadSpot locate(Spot spot) const;

    /// What the game would refuse it for. Neighbouring faults of one kind count as one.
    const std::vector<race::LapFault>& faults() const { return m_faults; }

    /// Its top left and its bottom right.
    std::pair<Spot, Spot> bounds() const;

private:
    Draft m_draft;
    race::Road m_road; // Without the items.
    std::vector<Pose> m_sectionStarts;
    std::vector<Station> m_stations;
    std::vector<race::LapFault> m_faults;
};

} // namespace pothole::editor
