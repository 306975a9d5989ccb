#pragma once

#include "pothole/gfx/atlas.hpp"
#include "pothole/gfx/noise.hpp"
#include "pothole/race/rules.hpp"
#include "sprite_bag.hpp"

namespace pothole::view {

class Scenery;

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
    SpriteBag puffs;
    SpriteBag grit;
    SpriteBag debris;
    SpriteBag fireball;
    SpriteBag flames;
    SpriteBag crowds;
    SpriteBag lanterns;
    SpriteBag ducks;
    SpriteBag feathers;
    SpriteBag drops;
    SpriteBag pages; ///< One sprite of each page that any race may need at any moment.

    /// One picture that stands for the kind.
    const gfx::Sprite& emblem(race::ItemKind kind) const;
    const gfx::Sprite& car(std::string_view model) const;
    const gfx::Sprite& largeCar(std::string_view model) const;

    /// A level may have its own, for its home environment.
    const Scenery& scenery(const race::Level& level, race::Environment environment) const;
    const Scenery* sceneryWithZone(std::string_view name) const;

private:
    std::map<std::string, std::shared_ptr<const Scenery>, std::less<>>
        m_sceneries; // By level id or environment.
};

} // namespace pothole::view
