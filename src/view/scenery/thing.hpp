#pragma once

#include "pothole/base/enum_names.hpp"
#include "pothole/gfx/color.hpp"
#include "pothole/gfx/noise.hpp"
#include "view/sprite_bag.hpp"

#include <variant>

// What stands beside the road. docs/scenery.md explains each field.
namespace pothole::view {

struct Range {
    float least = 0;
    float most = 0;

    bool contains(float value) const { return value >= least && value <= most; }
    float pick(gfx::Noise& noise) const { return noise.between(least, most); }
};

/// A movement that repeats. It stands still without a period.
struct Cycle {
    gfx::Vec2 reach;
    float seconds = 0;
};

/// A picture that lies level at some height.
struct Decal {
    SpriteBag sprites;
    float zoom = 1;
    bool glows = false;
    float spin = 0;
    Cycle sway;
    Cycle drift;
    Cycle travel;
    float blinkSeconds = 0;
    std::optional<float> phase;
};

inline constexpr int mostSides = 16;

/// A prism, whose top may be smaller than its base.
struct Solid {
    std::vector<gfx::Vec2> ring; ///< Its corners from -1 to 1, from the left of its front.
    gfx::Vec2 halfSize;
    float rough = 0;
    gfx::Vec2 top{1, 1};
    gfx::Vec2 lean;
    std::vector<SpriteBag> walls; ///< Taken in turn.
    SpriteBag roof;
};

struct Cable {
    SpriteBag sprites;
    gfx::Vec2 to;
};

struct Pool {
    gfx::Vec2 radii;
};

struct Thing;

struct Part {
    std::variant<Decal, Solid, Cable, Pool, const Thing*> shape;
    gfx::Vec2 at;
    float angle = 0;
    float fromHeight = 0;
    float toHeight = 0; ///< A solid's top, or a cable's far end.
    std::vector<gfx::Color> tints{gfx::colors::white};
    float light = 0;
    float chance = 1;
    bool isExtra = false;
};

enum class Footing : std::uint8_t { Land, Water, Anywhere, Air };
constexpr auto enumNames(Footing /*tag*/) {
    return base::names("land", "water", "anywhere", "air");
}

/// A box with rounded corners, which can be anything from a rectangle to a disc.
struct Outline {
    gfx::Rect core;
    float rounding = 0;

    /// From the origin to its furthest point.
    float reach() const {
        return gfx::Vec2{std::max(-core.x, core.right()), std::max(-core.y, core.bottom())}.length() +
               rounding;
    }
};

struct Thing {
    std::vector<Part> parts;
    Footing footing = Footing::Land;
    bool isFlat = false;
    Range scale{1, 1};
    Range rise{1, 1};

    std::size_t number = 0; ///< Among its scenery's things.
    Outline bounds;         ///< All that it ever covers, but for pools of light.
    Outline room;
    float reach = 0; ///< Of anything that it draws.
    float lowest = 0;
    float highest = 0;
    bool hasSolid = false;
    bool hasPool = false;

    bool takesRoom() const { return !isFlat && footing != Footing::Air; }
};

/// Works out a thing's bounds, room and heights from its parts.
void measure(Thing& thing);

} // namespace pothole::view
