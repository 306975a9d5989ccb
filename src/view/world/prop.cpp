#include "prop.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

constexpr float vergeWidth = 130;  ///< What stands within this of the road is in front of the buildings.
constexpr float leanedOverTo = 30; ///< Of the road's edge.
constexpr float furthestFromEye = 1800;
constexpr float underBridge = -20;

std::vector<Prop::Limit> limitsOf(const Prop& prop, const RoadShape& shape) {
    const Footprint footprint = prop.footprintOf(prop.thing->bounds);
    const float longestLean = prop.top() / eyeHeight * furthestFromEye;
    struct RoadDisc {
        Prop::Limit limit;
        Vec2 middle;
        float radius;
    };
    std::vector<RoadDisc> discs;
    const float reach = footprint.radius() + longestLean + leanedOverTo + race::mostLanes * pixelsPerLane / 2;
    shape.forEachStepNear(64, footprint.middle(), reach, [&](std::int64_t /*number*/, double metres) {
        const Station station = shape.at(metres);
        const GroundPoint nearest = footprint.nearestTo(station.middle);
        const float distance = std::max((station.middle - nearest).length(), 1.F);
        const Vec2 way = (station.middle - nearest) * (1 / distance);
        const float radius = station.edge + leanedOverTo;
        if (distance - radius < longestLean)
            discs.push_back({{way, dot(nearest - prop.at, way), std::max(distance - radius, 0.F)},
                             station.middle - prop.at,
                             radius});
    });
    std::ranges::sort(discs, {}, [](const RoadDisc& disc) { return disc.limit.gap; });

    // Most of the road lies behind the line of its nearest part.
    constexpr float slack = 12;
    std::vector<Prop::Limit> limits;
    for (const RoadDisc& disc : discs) {
        const auto shields = [&](const Prop::Limit& limit) {
            return dot(disc.middle, limit.towardsRoad) - disc.radius + slack >= limit.ownReach + limit.gap;
        };
        if (std::ranges::none_of(limits, shields)) limits.push_back(disc.limit);
    }
    return limits;
}

Tier tierOf(const Prop& prop, const RoadShape& shape) {
    if (prop.thing->footing == Footing::Air) return Tier::Air;
    if (prop.thing->isFlat) return Tier::Flat;
    if (prop.thing->hasSolid) return Tier::Solid;
    return shape.locate(prop.at).clearance < vergeWidth ? Tier::Verge : Tier::Back;
}

} // namespace

Prop propOf(const Thing& thing, const Scenery& scenery, Noise& noise) {
    Prop prop{&thing, &scenery};
    prop.scale = thing.scale.pick(noise);
    prop.rise = thing.rise.pick(noise);
    prop.seed = noise.below(1U << 24U);
    return prop;
}

void standBesideRoad(Prop& prop, const Site& site, double metres, float side, float offset) {
    constexpr float longestNudge = 75;
    const Station station = site.shape.at(metres);
    const float direction = real(site.shape.directionAt(metres));
    const Vec2 outward = Vec2{side, 0}.rotated(direction);
    const Outline& bounds = prop.thing->bounds;
    prop.angle = direction + side * pi / 2;
    prop.at = station.middle +
              outward * (station.edge + offset + (bounds.core.bottom() + bounds.rounding) * prop.scale);
    if (prop.thing->isFlat) return;
    const float lacking = -site.spareRoom(prop.footprintOf(bounds));
    if (lacking > 0 && lacking < longestNudge) prop.at = prop.at + outward * (lacking * 1.05F + 1);
}

bool settle(Prop& prop, Site& site) {
    const Thing& thing = *prop.thing;
    prop.base = thing.footing == Footing::Air ? 0 : site.relief.heightAt(prop.at);
    if (thing.footing == Footing::Land || thing.footing == Footing::Water) {
        const auto suits = [&](GroundPoint point) {
            return site.relief.isWaterAt(point) == (thing.footing == Footing::Water);
        };
        if (!std::ranges::all_of(prop.footprintOf(thing.room).samples(), suits)) return false;
    }
    // What is flat lies under the road and its signs, and may reach up to its edge.
    const float spare = thing.isFlat ? barrierBack : 0;
    return prop.top() < underBridge || site.spareRoom(prop.footprintOf(thing.bounds)) + spare >= 0;
}

// NOLINTNEXTLINE(misc-no-recursion): things are made of things, without loops.
void erect(Prop prop, const Site& site, std::vector<Prop>& props) {
    bool hasOwnParts = false;
    Noise noise(prop.seed, 1);
    for (const Part& part : prop.thing->parts) {
        const auto* const* thing = std::get_if<const Thing*>(&part.shape);
        hasOwnParts = hasOwnParts || thing == nullptr;
        if (!thing || !noise.chance(part.chance)) continue;
        Prop child = propOf(**thing, *prop.scenery, noise);
        child.at = prop.at + part.at.rotated(prop.angle) * prop.scale;
        child.angle = prop.angle + part.angle;
        child.scale *= prop.scale;
        child.base = prop.heightOf(part.fromHeight);
        child.isExtra = prop.isExtra || part.isExtra;
        erect(std::move(child), site, props);
    }
    if (!hasOwnParts) return;
    prop.tier = tierOf(prop, site.shape);
    if (prop.top() > 0) prop.limits = limitsOf(prop, site.shape);
    props.push_back(std::move(prop));
}

} // namespace pothole::view
