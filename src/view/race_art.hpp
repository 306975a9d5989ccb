#pragma once

#include "pothole/gfx/atlas.hpp"
#include "pothole/gfx/noise.hpp"
#include "pothole/race/rules.hpp"

namespace pothole::view {

/// Sprites to choose from, each as many times over as its odds.
using SpriteBag = std::vector<gfx::Sprite>;

/// What stands beside the road in one environment: assets/scenery.json.
struct Scenery {
    SpriteBag verge;  ///< Along the barrier.
    SpriteBag field;  ///< Further out.
    SpriteBag flat;   ///< Part of the ground: dunes, drifts, ponds.
    SpriteBag island; ///< Low things, between two ways.
    float vergeDensity = 0;
    float fieldDensity = 0;
};

/// The race's sprites, looked up once.
class RaceArt {
public:
    /// Throws base::Error.
    RaceArt(const gfx::Atlas& sprites, const race::Rules& rules, const std::filesystem::path& assetFolder);

    const gfx::Atlas& atlas;
    base::EnumMap<race::ItemKind, SpriteBag> items;
    base::EnumMap<race::VehicleKind, SpriteBag> vehicles;
    base::EnumMap<race::Terrain, gfx::Sprite> roads;
    base::EnumMap<race::Terrain, gfx::Sprite> edges;
    base::EnumMap<race::Environment, gfx::Sprite> barriers;
    base::EnumMap<race::Environment, gfx::Sprite> grains;
    std::array<SpriteBag, 3> paddies; ///< By height.
    SpriteBag puffs;
    SpriteBag grit;
    SpriteBag debris;
    SpriteBag fireball;
    SpriteBag flames;
    SpriteBag crowds;
    SpriteBag sampans;
    SpriteBag lanterns;
    SpriteBag ducks;
    SpriteBag feathers;
    SpriteBag drops;

    /// One picture that stands for the kind.
    const gfx::Sprite& emblem(race::ItemKind kind) const;
    const gfx::Sprite& car(std::string_view model) const;
    const gfx::Sprite& largeCar(std::string_view model) const;

    /// As much of the grain as can repeat along the road.
    gfx::Sprite grainStrip(race::Environment environment) const;

    /// A level may have its own.
    const Scenery& scenery(const race::Level& level, race::Environment environment) const;

private:
    base::EnumMap<race::Environment, Scenery> m_scenery;
    std::map<std::string, Scenery, std::less<>> m_homeScenery; // By level id.
};

} // namespace pothole::view
