#pragma once

#include "site.hpp"

namespace pothole::view {

/// When a prop is drawn. All that is lower than the road comes before it.
enum class Tier : std::uint8_t { Flat, Back, Solid, Verge, Air };

/// A Thing where it stands.
struct Prop {
    /// A line that it may not lean over, since the road is beyond.
    struct Limit {
        gfx::Vec2 towardsRoad;
        float ownReach; ///< Of the prop itself, that way.
        float gap;
    };

    const Thing* thing;
    const Scenery* scenery;
    GroundPoint at;
    float angle = 0;
    float scale = 1;
    float rise = 1;
    float base = 0; ///< The height of the ground under it.
    std::uint64_t seed = 0;
    bool isExtra = false;
    Tier tier = Tier::Back;
    std::vector<Limit> limits;

    Footprint footprintOf(const Outline& outline) const { return {outline, at, angle, scale}; }
    float heightOf(float ownHeight) const { return base + ownHeight * rise; }
    float top() const { return heightOf(thing->highest); }
};

/// A prop of a thing, with its own size and looks.
Prop propOf(const Thing& thing, const Scenery& scenery, gfx::Noise& noise);

/// Turns a prop to the road, and stands it with its front `offset` from the edge, or a little further if that
/// is taken.
void standBesideRoad(Prop& prop, const Site& site, double metres, float side, float offset);

/// Sets it on the ground, and says whether it can be there: clear of the road, and on land or afloat as it
/// should be.
bool settle(Prop& prop, Site& site);

/// Adds a settled prop to a list, and the things that it is made of.
void erect(Prop prop, const Site& site, std::vector<Prop>& props);

} // namespace pothole::view
