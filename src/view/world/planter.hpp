#pragma once

#include "seedlings.hpp"
#include "set_pieces.hpp"

namespace pothole::view {

/// Decides what stands where. A seedling stays unless one of a better rank that stays is in its way, so the
/// answer is the same whichever cell is asked for first.
class Planter {
public:
    explicit Planter(Site& site) : m_site(site), m_sower(site) {}

    std::vector<Prop> propsOf(GridPlace cell);

    SetPieces setPieces;

    /// All but the set pieces can be worked out again.
    void forget() { m_cells.clear(); }

private:
    struct Claim {
        Seedling seedling;
        Footprint room;
        std::optional<bool> stays;
    };

    std::vector<Claim>& claimsOf(GridPlace cell);
    bool stays(Claim& claim);
    bool isCrowdedOut(const Claim& claim);

    Site& m_site;
    Sower m_sower;
    std::map<GridPlace, std::vector<Claim>> m_cells;
};

} // namespace pothole::view
