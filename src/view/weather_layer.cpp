#include "weather_layer.hpp"

#include "pothole/gfx/shapes.hpp"
#include "pothole/gfx/wash.hpp"

// Weather keeps no particles: each drop's place follows from its number and the time.
namespace pothole::view {
namespace {

using namespace gfx;
using race::Weather;

constexpr Color fogColor = rgb(0xdfe6ee);
constexpr Color sandColor = rgb(0xe9c894);

/// Calls `draw` for `perScreen` things to a 720p screen, which drift at `velocity` over the ground and wrap
/// round the view. As `strength` falls they fade out one by one.
template <class Draw>
void forEachSpeck(const DrawContext& view, int kind, float perScreen, float strength, Vec2 velocity,
                  float size, Draw draw) {
    const Rect field = view.visible.grown(size);
    const float count = perScreen * strength * view.visible.width / stage.width *
                        view.camera.viewport.height / stage.height * (view.isFine() ? 1.5F : 1);
    // On a circuit they stay with the camera as it turns.
    const double sideways = view.camera.shape.isClosed() ? 0 : view.camera.centre.x;
    const auto inSpan = [](double place, float span) {
        return span * static_cast<float>(place - std::floor(place));
    };
    for (int i = 0; real(i) < count; ++i) {
        Noise noise(kind, i);
        const auto depth = static_cast<double>(noise.between(0.75F, 1.3F));
        const double x = (view.time * static_cast<double>(velocity.x) - sideways) * depth;
        const double y =
            (view.time * static_cast<double>(velocity.y) + view.camera.metres * double{pixelsPerMetre}) *
            depth;
        // Over a span that does not change with the zoom, or the specks would race when it does.
        const double across = static_cast<double>(noise.unit()) + x / 1000;
        const double down = static_cast<double>(noise.unit()) + y / (800 + 2 * static_cast<double>(size));
        draw(field.corner() + Vec2{inSpan(across, field.width), inSpan(down, field.height)},
             std::min(1.F, count - real(i)), noise);
    }
}

void drawSplashes(const DrawContext& view, float rain) {
    const Sprite& ring = view.art.atlas["ring"];
    view.camera.forEachStep(22, 100, [&](std::int64_t step, double metres) {
        const double cycle = view.time * 2.6 + static_cast<double>(Noise(step).unit());
        const float spent = real(cycle - std::floor(cycle));
        const float across = Noise(step, floorToInteger(cycle)).spread(view.camera.shape.at(metres).edge - 8);
        view.canvas.sprite(ring, view.camera.toWorld(RoadPoint{metres, across / pixelsPerLane}),
                           {rgb(0xcfe0ff).faded(0.5F * rain * (1 - spent)), 0.04F + 0.17F * spent});
    });
}

} // namespace

void drawHaze(const DrawContext& view) {
    const float fog = view.weather[Weather::Fog];
    const float sand = view.weather[Weather::Sandstorm];
    const float thickness = fog * 0.72F + sand * 0.6F;
    if (view.weather[Weather::Rain] > 0) drawSplashes(view, view.weather[Weather::Rain]);
    if (thickness < 0.005F) return;

    // It lies under the items and the cars: it dims the way ahead, but hides no danger.
    const Color haze = mix(fogColor, sandColor, sand / std::max(fog + sand, 0.01F)) * view.light.ambient;
    const Rect ahead{view.visible.x, view.visible.y, view.visible.width, -view.visible.y};
    fillDownward(view.canvas, ahead, haze.faded(thickness), colors::none);

    forEachSpeck(view, 0, 5, fog + sand, {60, -260}, 260, [&](Vec2 at, float shown, Noise& noise) {
        fillGlow(view.canvas, at, Vec2{96, 48} * noise.between(1.8F, 2.7F), haze.faded(0.5F * shown));
    });
}

void drawPrecipitation(const DrawContext& view, float speed) {
    const Atlas& atlas = view.art.atlas;
    const Color light = view.roadUserLight();
    const Sprite& drop = atlas["rain_drop"];
    forEachSpeck(view, 1, 130, view.weather[Weather::Rain], {-90, 620}, 30,
                 [&](Vec2 at, float shown, Noise& noise) {
                     const float length = noise.between(0.9F, 1.4F) + speed / 260;
                     view.canvas.sprite(
                         drop, at, {(rgb(0xdbe8ff) * light).faded(0.62F * shown), 1, 0.1F, {0.8F, length}});
                 });
    const Sprite& flake = atlas["snowflake"];
    forEachSpeck(view, 2, 210, view.weather[Weather::Snowfall], {55, 70}, 16,
                 [&](Vec2 at, float shown, Noise& noise) {
                     const float sway = 12 * view.wave(0.5, static_cast<double>(noise.unit()));
                     view.canvas.sprite(flake, at + Vec2{sway, 0},
                                        {colors::white.faded(0.92F * shown), noise.between(0.45F, 1.15F)});
                 });
    const Sprite& streak = atlas["streak"];
    forEachSpeck(view, 3, 120, view.weather[Weather::Sandstorm], {950, -180}, 60,
                 [&](Vec2 at, float shown, Noise& noise) {
                     view.canvas.sprite(
                         streak, at,
                         {(rgb(0xffe2ad) * light).faded(0.75F * shown), noise.between(0.4F, 1.1F), -1.3F});
                 });
}

} // namespace pothole::view
