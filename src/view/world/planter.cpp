#include "planter.hpp"

#include <tuple>

namespace pothole::view {
namespace {

/// A row that doubles back inside a tight corner sows the same rank twice.
auto precedenceOf(const Seedling& seedling) {
    return std::tuple(seedling.rank, seedling.prop.at.x, seedling.prop.at.y);
}

} // namespace

std::vector<Planter::Claim>& Planter::claimsOf(GridPlace cell) {
    const auto [found, isNew] = m_cells.try_emplace(cell);
    if (!isNew) return found->second;
    setPieces.placeNear(m_site, cell.corner(cellSize));
    for (Seedling& seedling : m_sower.sow(cell)) {
        const Footprint room = seedling.prop.footprintOf(seedling.prop.thing->room);
        found->second.push_back({std::move(seedling), room, {}});
    }
    return found->second;
}

// NOLINTBEGIN(misc-no-recursion): each step goes to a better rank.
bool Planter::isCrowdedOut(const Claim& claim) {
    const float reach = claim.room.radius() + claim.seedling.prop.scenery->largestRoom;
    const GridPlace first = GridPlace::of(claim.room.middle() + gfx::Vec2{-reach, -reach}, cellSize);
    const GridPlace last = GridPlace::of(claim.room.middle() + gfx::Vec2{reach, reach}, cellSize);
    const auto isInTheWay = [&](Claim& other) {
        return precedenceOf(other.seedling) < precedenceOf(claim.seedling) &&
               other.seedling.prop.thing->takesRoom() && other.room.overlaps(claim.room) && stays(other);
    };
    for (auto row = first.row; row <= last.row; ++row) {
        for (auto column = first.column; column <= last.column; ++column) {
            if (std::ranges::any_of(claimsOf({column, row}), isInTheWay)) return true;
        }
    }
    return false;
}

bool Planter::stays(Claim& claim) {
    if (!claim.stays) {
        const Thing& thing = *claim.seedling.prop.thing;
        claim.stays = (thing.footing == Footing::Air || !setPieces.overlap(claim.room)) &&
                      settle(claim.seedling.prop, m_site) && (!thing.takesRoom() || !isCrowdedOut(claim));
    }
    return *claim.stays;
}
// NOLINTEND(misc-no-recursion)

std::vector<Prop> Planter::propsOf(GridPlace cell) {
    std::vector<Prop> props;
    for (Claim& claim : claimsOf(cell)) {
        if (stays(claim)) erect(claim.seedling.prop, m_site, props);
    }
    return props;
}

} // namespace pothole::view
