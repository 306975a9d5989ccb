#pragma once

#include "prop.hpp"

#include <deque>

namespace pothole::view {

/// The zones' set pieces, which choose their ground before anything else does.
class SetPieces {
public:
    struct Sight {
        Prop whole;
        double metres;
        std::vector<Prop> props;
    };

    /// Finds room for those of every zone near a point, unless it has already.
    void placeNear(Site& site, GroundPoint point);

    const std::deque<Sight>& sights() const { return m_sights; }
    bool overlap(const Footprint& footprint) const;

    /// An open road never comes back.
    void forgetBefore(double metres);

private:
    void place(Site& site, const Locality& locality, const SetPiece& piece);

    std::vector<std::pair<const SetPiece*, double>> m_visited; // With the metres that they want.
    std::deque<Sight> m_sights;
};

/// The distance of the best sight of the first lap: the first set piece of the zone that is named after the
/// level's landmark.
std::optional<double> landmarkAt(const RaceArt& art, const race::Rules& rules, const race::RaceState& state);

} // namespace pothole::view
