#include "race_art.hpp"

#include "pothole/base/json_reader.hpp"
#include "pothole/base/text_file.hpp"
#include "units.hpp"

#include <fmt/core.h>

namespace pothole::view {
namespace {

using base::nameOf;
using base::valuesOf;

constexpr auto grainNames = base::enumTable<race::Environment, std::string_view>({
    {race::Environment::Countryside, "grain_grass"},
    {race::Environment::Desert, "grain_sand"},
    {race::Environment::Snow, "grain_snow"},
});

SpriteBag readBag(const gfx::Atlas& atlas, const base::JsonValue& json) {
    SpriteBag bag;
    for (const auto& [name, odds] : json.members()) {
        const SpriteBag variants = atlas.variants(name);
        // Four for each point of odds, which goes round every variant of a sprite at least once.
        const auto count = static_cast<std::size_t>(odds.integer(1, 100)) * 4;
        for (std::size_t i = 0; i < count; ++i) bag.push_back(variants[i % variants.size()]);
    }
    return bag;
}

Scenery readScenery(const gfx::Atlas& atlas, const base::JsonValue& json) {
    return {readBag(atlas, json["verge"]),
            readBag(atlas, json["field"]),
            readBag(atlas, json["flat"]),
            readBag(atlas, json["island"]),
            toFloat(json["verge_density"].number(0, 1)),
            toFloat(json["field_density"].number(0, 1))};
}

} // namespace

RaceArt::RaceArt(const gfx::Atlas& sprites, const race::Rules& rules,
                 const std::filesystem::path& assetFolder)
    : atlas(sprites),
      paddies{atlas.variants("paddy_short"), atlas.variants("paddy_mid"), atlas.variants("paddy_long")},
      puffs(atlas.variants("puff")), grit(atlas.variants("grit")), debris(atlas.variants("debris")),
      fireball(atlas.variants("fireball")), flames(atlas.variants("flame")), crowds(atlas.variants("crowd")),
      sampans(atlas.variants("sampan")), lanterns(atlas.variants("lantern")), ducks(atlas.variants("duck")),
      feathers(atlas.variants("feather")), drops(atlas.variants("dot")) {
    for (const auto kind : valuesOf<race::ItemKind>) {
        if (kind != race::ItemKind::Traffic) items[kind] = atlas.variants(nameOf(kind));
    }
    for (const auto kind : valuesOf<race::VehicleKind>)
        vehicles[kind] = atlas.variants(fmt::format("traffic_{}", nameOf(kind)));
    for (const auto terrain : valuesOf<race::Terrain>) {
        roads[terrain] = atlas[fmt::format("road_{}", nameOf(terrain))];
        edges[terrain] = atlas[fmt::format("edge_{}", nameOf(terrain))];
    }

    const auto json = base::JsonValue::readFile(assetFolder / "scenery.json", base::mebibyte);
    for (const auto environment : valuesOf<race::Environment>) {
        barriers[environment] = atlas[fmt::format("barrier_{}", nameOf(environment))];
        grains[environment] = atlas[grainNames[environment]];
        m_scenery[environment] = readScenery(atlas, json[nameOf(environment)]);
    }
    for (const auto& [level, own] : json["levels"].members()) m_homeScenery[level] = readScenery(atlas, own);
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

gfx::Sprite RaceArt::grainStrip(race::Environment environment) const {
    gfx::Sprite strip = grains[environment];
    strip.source.height = 96;
    return strip;
}

const Scenery& RaceArt::scenery(const race::Level& level, race::Environment environment) const {
    const auto own = environment == level.home ? m_homeScenery.find(level.id) : m_homeScenery.end();
    return own == m_homeScenery.end() ? m_scenery[environment] : own->second;
}

} // namespace pothole::view
