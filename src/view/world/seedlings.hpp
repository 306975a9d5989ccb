#pragma once

#include "prop.hpp"

namespace pothole::view {

/// A prop that wants to stand somewhere. Whether it may is for the Planter to say.
struct Seedling {
    Prop prop;
    const Planting* planting;
    float rank; ///< The lower wins.
};

/// Lists the seedlings of a cell. They follow from where it is alone, so cells may be sown in any order.
class Sower {
public:
    explicit Sower(Site& site);

    std::vector<Seedling> sow(GridPlace cell);

private:
    void sowRows(GridPlace cell, std::vector<Seedling>& seedlings);
    void sowRow(GridPlace cell, std::int64_t step, float side, const Locality& locality, const Planting& row,
                std::vector<Seedling>& seedlings);
    void sowScatter(GridPlace cell, const Relief::Node& kind, const Planting& scatter,
                    std::vector<Seedling>& seedlings);
    std::optional<GroundPoint> ontoLevel(GroundPoint point, float level);
    /// Pixels along a row, up to a step of the road. In a corner, the row's inner side counts.
    double lengthOfRow(const Planting& row, float side, std::int64_t step) const;

    Site& m_site;
    double m_metresPerStep;
    std::vector<double> m_turning; // Radians, left and right alike, up to each step of a circuit.
};

} // namespace pothole::view
