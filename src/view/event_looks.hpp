#pragma once

#include "pothole/gfx/color.hpp"
#include "pothole/race/events.hpp"
#include "units.hpp"

namespace pothole::view {

class Effects;
struct CarPose;
struct DrawContext;
struct ItemMoment;

/// How an event shows on the road.
struct EventLook {
    float jolt = 0;  ///< Of the car, up to 1.
    float shake = 0; ///< Of its camera, in pixels.
    /// Throws up what flies. It is given the place of the event and the car that it befell.
    void (*show)(Effects&, RoadPoint, const CarPose&) = nullptr;
    std::optional<gfx::Color> slideMarks; ///< What the tyres leave in the slide that follows.
};

/// A bump's grows with its strength.
EventLook lookOf(const race::Event& event);

/// A bump that costs HP.
inline bool isHardHit(const race::Event& event) {
    return event.kind == race::EventKind::Bump && event.points >= 100;
}

/// How an item lies on the road. Its sprite has its name.
struct ItemLook {
    bool glows = false;     ///< It lights itself, and points along the road.
    std::string_view burst; ///< The sprite of what is left once a car has hit it, if it breaks.
    /// For one that is more than a sprite: what is part of the ground, and what stands on that.
    void (*drawBed)(const DrawContext&, const race::PlacedItem&) = nullptr;
    void (*draw)(const DrawContext&, const race::PlacedItem&, const ItemMoment&) = nullptr;
};

const ItemLook& lookOf(race::ItemKind kind);

} // namespace pothole::view
