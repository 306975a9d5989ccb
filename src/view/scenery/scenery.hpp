#pragma once

#include "pothole/gfx/atlas.hpp"
#include "pothole/race/road.hpp"
#include "thing.hpp"

// One file of assets/scenery. docs/scenery.md explains each field.
namespace pothole::view {

/// The ground between two levels.
struct Band {
    Range levels;
    float fromHeight = 0;
    float toHeight = 0;
    gfx::Color fromColor;
    gfx::Color toColor;
    SpriteBag tiles;
    bool isStaggered = false;
    float shade = 0;
    bool isWater = false;

    float shareAt(float level) const { return gfx::ramp(level, levels.least, levels.most); }
    float heightAt(float level) const { return gfx::mix(fromHeight, toHeight, shareAt(level)); }
    gfx::Color colorAt(float level) const { return mix(fromColor, toColor, shareAt(level)); }
};

struct ReliefPoint {
    float distance;
    float level;
    float roughness;
};

struct RoadsideStrip {
    SpriteBag sprites;
    float from = 0;
    float innerHeight = 0;
    float outerHeight = 0;
    gfx::Color tint;
    bool isOpaque = false;
};

enum class Facing : std::uint8_t { None, Random, Road, Slope };
constexpr auto enumNames(Facing /*tag*/) {
    return base::names("none", "random", "road", "slope");
}

/// A row along the road, or a scatter over the ground.
struct Planting {
    std::vector<const Thing*> things; ///< Each as many times over as its odds.
    float spacing = 0;
    Range distance;
    Range levels;
    std::optional<float> onLevel;
    float chance = 1;
    float clump = 0;
    float extra = 0;
    Facing facing = Facing::None;
    bool needsStraight = false;
    float depth = 0;        ///< Of the deepest of its things.
    std::uint64_t salt = 0; ///< Its own part of the noise.
};

/// What lies on one side of the road.
struct Side {
    std::vector<ReliefPoint> relief{{0, 0, 0}};
    std::vector<RoadsideStrip> strips;
    std::vector<Planting> rows;
    std::vector<Planting> scatters;
    gfx::Sprite barrier;
    gfx::Sprite edge;

    /// `bump` is from -1 to 1.
    float levelAt(float distance, float bump) const;
};

enum class Flank : std::uint8_t { Inside, Outside };
constexpr auto enumNames(Flank /*tag*/) {
    return base::names("inside", "outside");
}

struct SetPiece {
    const Thing* thing;
    Flank flank;
    float offset;
    float along;
};

struct Zone {
    std::string name;
    double length;
    base::EnumMap<Flank, const Side*> sides;
    std::vector<SetPiece> setPieces;
};

/// Its parts point to each other, so it stays where it was read.
class Scenery {
public:
    /// Throws base::Error.
    Scenery(const std::filesystem::path& file, const gfx::Atlas& atlas);
    Scenery(const Scenery&) = delete;
    Scenery& operator=(const Scenery&) = delete;

    std::vector<Band> bands;
    std::map<std::string, Thing, std::less<>> things;
    std::map<std::string, Side, std::less<>> sides;
    std::vector<Zone> zones;
    base::EnumMap<race::Terrain, gfx::Color> roadTints;
    float light = 0;
    std::optional<gfx::Color> lamps;
    std::optional<gfx::Color> shadow;
    SpriteBag island;
    gfx::Vec2 hills{400, 400};
    bool isClockwise = true;

    std::vector<gfx::Sprite> pages; ///< One sprite of each page that it draws from.
    float largestReach = 0;         ///< Of the things in its rows and scatters.
    float largestRoom = 0;
    float furthestRow = 0; ///< From the road's edge.

    const Band& bandAt(float level) const;
    float lowestGround() const;
    const Zone* zoneNamed(std::string_view name) const;
};

} // namespace pothole::view
