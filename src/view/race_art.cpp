#include "race_art.hpp"

#include "scenery/scenery.hpp"

#include <fmt/format.h>

namespace pothole::view {

using base::nameOf;
using base::valuesOf;

RaceArt::RaceArt(const gfx::Atlas& sprites, const race::Rules& rules,
                 const std::filesystem::path& assetFolder)
    : atlas(sprites), puffs(atlas.variants("puff")), grit(atlas.variants("grit")),
      debris(atlas.variants("debris")), fireball(atlas.variants("fireball")), flames(atlas.variants("flame")),
      crowds(atlas.variants("crowd")), lanterns(atlas.variants("lantern")), ducks(atlas.variants("duck")),
      feathers(atlas.variants("feather")), drops(atlas.variants("dot")),
      pages{atlas["corner_kerb"], atlas["ramp"], atlas["road_dirt"]} {
    for (const auto kind : valuesOf<race::ItemKind>) {
        if (kind != race::ItemKind::Traffic) items[kind] = atlas.variants(nameOf(kind));
    }
    for (const auto kind : valuesOf<race::VehicleKind>)
        vehicles[kind] = atlas.variants(fmt::format("traffic_{}", nameOf(kind)));
    for (const auto terrain : valuesOf<race::Terrain>) {
        roads[terrain] = atlas[fmt::format("road_{}", nameOf(terrain))];
        edges[terrain] = atlas[fmt::format("edge_{}", nameOf(terrain))];
    }

    const auto fileOf = [&](std::string_view name) {
        return assetFolder / "scenery" / fmt::format("{}.json", name);
    };
    for (const auto environment : valuesOf<race::Environment>)
        m_sceneries.emplace(nameOf(environment),
                            std::make_shared<Scenery>(fileOf(nameOf(environment)), atlas));
    for (const race::Level& level : rules.levels) {
        if (exists(fileOf(level.id)))
            m_sceneries.emplace(level.id, std::make_shared<Scenery>(fileOf(level.id), atlas));
    }
    for (const race::CarModel& model : rules.models) largeCar(model.name);
}

const gfx::Sprite& RaceArt::car(std::string_view model) const {
    return atlas[fmt::format("car_{}", model)];
}

const gfx::Sprite& RaceArt::emblem(race::ItemKind kind) const {
    return (kind == race::ItemKind::Traffic ? vehicles[race::VehicleKind::Car] : items[kind]).front();
}

const gfx::Sprite& RaceArt::largeCar(std::string_view model) const {
    return atlas[fmt::format("car_{}_large", model)];
}

const Scenery& RaceArt::scenery(const race::Level& level, race::Environment environment) const {
    const auto own = environment == level.home ? m_sceneries.find(level.id) : m_sceneries.end();
    return *(own == m_sceneries.end() ? m_sceneries.find(nameOf(environment)) : own)->second;
}

const Scenery* RaceArt::sceneryWithZone(std::string_view name) const {
    const auto found =
        std::ranges::find_if(m_sceneries, [&](const auto& each) { return each.second->zoneNamed(name); });
    return found == m_sceneries.end() ? nullptr : found->second.get();
}

} // namespace pothole::view
