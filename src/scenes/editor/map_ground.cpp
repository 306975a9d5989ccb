#include "map_picture.hpp"
#include "pothole/gfx/noise.hpp"
#include "pothole/gfx/shapes.hpp"

namespace pothole::scenes::editing {

using namespace gfx;

namespace {

/// The first is also that of the banks between the fields.
constexpr auto fieldColors = base::enumTable<race::Environment, std::array<std::uint32_t, 5>>({
    {race::Environment::Countryside, {0x509c42, 0x57a446, 0x6cb44e, 0xa3b04c, 0x5fac7c}},
    {race::Environment::Desert, {0xd9b274, 0xdfba7c, 0xe6c48a, 0xd69f62, 0xecd3a2}},
    {race::Environment::Snow, {0xcbd9e8, 0xd8e4f0, 0xe6eef7, 0xbfd2e6, 0xf1f6fb}},
});

constexpr auto daylights = base::enumTable<race::TimeOfDay, Color>({{race::TimeOfDay::Day, colors::white},
                                                                    {race::TimeOfDay::Dusk, rgb(0xf2d2bc)},
                                                                    {race::TimeOfDay::Night, rgb(0x8f9cc8)}});

} // namespace

Color colorOf(race::Environment environment) {
    return rgb(fieldColors[environment][2]);
}

void drawGround(const MapCanvas& map, const race::Level& place) {
    const auto& palette = fieldColors[place.home];
    const Color light = daylights[place.timeOfDay];
    const Canvas::Scope scope(map.canvas);
    map.canvas.setOpaque(true);
    fillRect(map.canvas, mapArea, rgb(palette[0]) * light);

    // Fields are 40 m across, and merge as the view draws back.
    const double side = 40 * std::exp2(std::max(0.0, std::ceil(std::log2(0.8 / map.view.scale))));
    const float size = real(side * map.view.scale);
    const editor::Spot first = map.view.toPlan(mapArea.corner()) / side;
    for (int row = 0; real(row - 1) * size < mapArea.height; ++row) {
        for (int column = 0; real(column - 1) * size < mapArea.width; ++column) {
            const editor::Spot cell(std::floor(first.real()) + column, std::floor(first.imag()) + row);
            Noise noise(std::llround(cell.real()), std::llround(cell.imag()), place.id.size());
            const std::size_t shade = 1 + noise.below(noise.chance(0.6F) ? 2 : 4);
            const Vec2 corner = map.view.toStage(cell * side);
            fillRect(map.canvas, Rect{corner.x, corner.y, size, size}.grown(-size / 32),
                     rgb(palette[shade]) * light);
        }
    }
}

} // namespace pothole::scenes::editing
