#include "set_pieces.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

constexpr double searchStride = 5;
constexpr int searchStrides = 14;     ///< Either way.
constexpr int leastApart = 250;       ///< Metres between two of a kind.
constexpr float furthestSight = 1900; ///< From the spot on the road where it wants to be.

} // namespace

void SetPieces::place(Site& site, const Locality& locality, const SetPiece& piece) {
    const double wanted = locality.middle + locality.forward * static_cast<double>(piece.along);
    const float side = piece.flank == Flank::Inside ? locality.insideSide : -locality.insideSide;
    Noise noise(site.seed, std::llround(piece.along));
    Prop prop = propOf(*piece.thing, *locality.scenery, noise);
    for (int step = 0; step <= 2 * searchStrides; ++step) {
        const int strides = step % 2 == 0 ? step / 2 : -(step + 1) / 2;
        const double metres = wanted + searchStride * strides;
        const auto isAtHome = [&](double further) {
            return site.zoning.at(metres + further).scenery == locality.scenery;
        };
        if (site.zoning.at(metres).zone != locality.zone || !isAtHome(-25) || !isAtHome(25)) continue;
        standBesideRoad(prop, site, metres, side, piece.offset);
        if (!settle(prop, site) || (piece.thing->takesRoom() && overlap(prop.footprintOf(piece.thing->room))))
            continue;
        erect(prop, site, m_sights.emplace_back(Sight{prop, metres, {}}).props);
        return;
    }
}

void SetPieces::placeNear(Site& site, GroundPoint point) {
    site.shape.forEachStepNear(180, point, furthestSight, [&](std::int64_t /*number*/, double metres) {
        const Locality locality = site.zoning.at(metres);
        for (const SetPiece& piece : locality.zone->setPieces) {
            const double wanted = locality.middle + locality.forward * static_cast<double>(piece.along);
            const auto isIt = [&](const auto& visited) {
                return visited.first == &piece &&
                       abs(site.state.road.gap(toFixed(visited.second), toFixed(wanted))) < leastApart;
            };
            // An open road's shape is known only so far ahead.
            if (!site.shape.knows(wanted, searchStride * searchStrides) ||
                std::ranges::any_of(m_visited, isIt))
                continue;
            m_visited.emplace_back(&piece, wanted);
            place(site, locality, piece);
        }
    });
}

bool SetPieces::overlap(const Footprint& footprint) const {
    return std::ranges::any_of(m_sights, [&](const Sight& sight) {
        const Thing& thing = *sight.whole.thing;
        return thing.takesRoom() &&
               (sight.whole.at - footprint.middle()).length() <
                   thing.room.reach() * sight.whole.scale + footprint.radius() &&
               sight.whole.footprintOf(thing.room).overlaps(footprint);
    });
}

void SetPieces::forgetBefore(double metres) {
    std::erase_if(m_sights, [metres](const Sight& sight) { return sight.metres < metres; });
    std::erase_if(m_visited, [metres](const auto& visited) { return visited.second < metres; });
}

std::optional<double> landmarkAt(const RaceArt& art, const race::Rules& rules, const race::RaceState& state) {
    const Zoning zoning(art, rules, state);
    const std::optional<double> middle = zoning.landmarkMiddle();
    if (!middle) return std::nullopt;
    const Locality locality = zoning.at(*middle);
    return *middle + (locality.zone->setPieces.empty()
                          ? 0
                          : locality.forward * static_cast<double>(locality.zone->setPieces.front().along));
}

} // namespace pothole::view
