#include "race_view.hpp"

#include "items.hpp"
#include "pothole/gfx/shapes.hpp"
#include "vehicles.hpp"
#include "weather_layer.hpp"
#include "world/landscape.hpp"
#include "world/start_line.hpp"
#include "world/street_lamps.hpp"
#include "world/water.hpp"

namespace pothole::view {
namespace {

using namespace gfx;
using race::Weather;

constexpr double weatherBlend = 45;

constexpr auto daylights = base::enumTable<race::TimeOfDay, Lighting>({
    {race::TimeOfDay::Day, {colors::white, 0}},
    {race::TimeOfDay::Dusk, {rgb(0xecc6c0), 0.45F}},
    {race::TimeOfDay::Night, {rgb(0x6c79b4), 1}},
});

constexpr auto skyTints = base::enumTable<Weather, Color>({
    {Weather::Clear, colors::white},
    {Weather::Fog, rgb(0xeef2f6)},
    {Weather::Sandstorm, rgb(0xfaf0e0)},
    {Weather::Rain, rgb(0xbcc8dc)},
    {Weather::Snowfall, rgb(0xdfe5f6)},
});

Lighting daylightAt(const race::Rules& rules, const race::RaceState& state, double metres) {
    return daylights[rules.level(state.levelAt(toFixed(metres))).timeOfDay];
}

Lighting underSky(Lighting light, const Shares<Weather>& weather) {
    for (const Weather kind : base::valuesOf<Weather>) {
        light.ambient =
            light.ambient * mix(colors::white, skyTints[kind], weather[kind] * (1 - 0.6F * light.darkness));
    }
    return light;
}

void drawSpeedLines(const DrawContext& view, float strength) {
    if (strength < 0.03F) return;
    const Sprite& streak = view.art.atlas["streak"];
    for (int i = 0; i < 22; ++i) {
        const double cycle = view.time * 2.4 + static_cast<double>(Noise(i).unit());
        Noise noise(i, floorToInteger(cycle));
        const float across = (i % 2 == 0 ? -1.F : 1.F) * noise.between(120, 320);
        const double metres =
            std::lerp(view.camera.farthest() + 11, view.camera.nearest() - 11, cycle - std::floor(cycle));
        view.canvas.sprite(streak, view.camera.toWorld(RoadPoint{metres, across / pixelsPerLane}),
                           {rgb(0xdff8ff).faded(0.55F * strength),
                            1,
                            view.camera.headingAt(metres),
                            {1, noise.between(1.2F, 2.4F)}});
    }
}

/// Darker towards the sides, which keeps the eye on the road.
void drawVignette(Canvas& canvas, const Rect& viewport, float darkness) {
    const float width = viewport.width * 0.14F;
    const Color shade = colors::ink.faded(0.26F + 0.2F * darkness);
    fillRightward(canvas, {viewport.x, viewport.y, width, viewport.height}, shade, colors::none);
    fillRightward(canvas, {viewport.right() - width, viewport.y, width, viewport.height}, colors::none,
                  shade);
}

} // namespace

RaceView::Viewpoint::Viewpoint(const RaceArt& art, const Presenter& presenter, std::size_t seat,
                               const Viewpoint* other)
    : shape(presenter.state().road, presenter.rules().tuning, presenter.pose(seat).at.metres),
      rig(shape, presenter.rules().tuning.sight, presenter.pose(seat)),
      landscape(other && shape.isClosed()
                    ? other->landscape
                    : std::make_shared<Landscape>(art, presenter.rules(), presenter.state(), shape)),
      daylight(daylightAt(presenter.rules(), presenter.state(), presenter.pose(seat).at.metres)) {}

RaceView::RaceView(const RaceArt& art, const race::Rules& rules, const race::RaceState& state)
    : m_art(art), m_presenter(art, rules, state) {}

void RaceView::update(float seconds, float tickFraction) {
    m_presenter.update(seconds, tickFraction);
    for (auto& [seat, viewpoint] : m_viewpoints) {
        const CarPose& pose = m_presenter.pose(seat);
        viewpoint.rig.follow(pose, seconds, viewpoint.lazyCamera);
        const Lighting daylight = daylightAt(m_presenter.rules(), m_presenter.state(), pose.at.metres);
        const float share = easeShare(seconds, 0.7F);
        Lighting& light = viewpoint.daylight;
        light = {mix(light.ambient, daylight.ambient, share), mix(light.darkness, daylight.darkness, share)};
    }
}

Camera RaceView::draw(Canvas& canvas, const Framing& framing, ViewOptions options) {
    const race::RaceState& state = m_presenter.state();
    const CarPose& pose = m_presenter.pose(framing.seat);
    const Viewpoint* other = m_viewpoints.empty() ? nullptr : &m_viewpoints.begin()->second;
    Viewpoint& viewpoint =
        m_viewpoints.try_emplace(framing.seat, m_art, m_presenter, framing.seat, other).first->second;
    viewpoint.lazyCamera = options.lazyCamera;
    viewpoint.shape.follow(framing.heldAt.value_or(followedMetres(pose)));

    Noise tremble(floorToInteger(m_presenter.time() * 45), framing.seat);
    const float shake = options.shake && !framing.heldAt ? pose.shake : 0;
    const Camera camera = viewpoint.rig.aim(pose, framing, Vec2{shake, 0}.rotated(tremble.spread(pi)));
    const auto weather = sharesAround(state.road, camera.metres + 15, weatherBlend, &race::Section::weather);
    const DrawContext view{canvas,
                           m_art,
                           m_presenter.rules(),
                           state,
                           camera,
                           camera.visible(),
                           underSky(viewpoint.daylight, weather),
                           weather,
                           options,
                           m_presenter.time(),
                           (Vec2{framing.roadX, framing.viewport.middle().y} - camera.origin) *
                               (1 / camera.zoom),
                           *viewpoint.landscape};
    viewpoint.landscape->prepare(view);
    {
        const Canvas::Scope scope(canvas);
        canvas.clip(camera.viewport);
        canvas.translate(camera.origin);
        canvas.zoom(camera.zoom);
        drawWorld(view, framing);
    }
    if (view.isFine()) drawVignette(canvas, framing.viewport, view.light.darkness);
    return camera;
}

void RaceView::drawWorld(const DrawContext& view, const Framing& framing) const {
    const Landscape& landscape = view.landscape;
    const race::RaceState& state = view.state;
    const Effects& effects = m_presenter.effects();
    const CarPose& pose = m_presenter.pose(framing.seat);
    const float ticksOn = m_presenter.ticksOn();
    const double tick = std::max(0.0, state.tick + static_cast<double>(ticksOn));
    landscape.drawLand(view);
    landscape.drawRoad(view, Layer::Structure, Layer::Paint);
    drawStartLines(view);
    drawItemBeds(view);
    effects.drawMarks(view);
    landscape.drawRoad(view, Layer::Water, Layer::Water);
    drawRipples(view);
    landscape.drawRoad(view, Layer::Island, Layer::Shrubs);
    landscape.drawRoadside(view);
    drawStreetLamps(view, landscape.zoning());
    drawHaze(view);
    effects.drawLow(view);
    for (std::size_t seat = 0; seat < state.cars.size(); ++seat)
        drawBeams(view, state.cars[seat], m_presenter.pose(seat));
    drawItems(view, m_presenter.itemsHit(framing.seat), tick);
    drawTraffic(view, ticksOn / race::ticksPerSecond);
    for (const auto& [medal, ghost] : framing.medalGhosts) drawGhost(view, ghost, tick, medal);
    if (framing.ghost) drawGhost(view, *framing.ghost, tick);
    // The followed car last, on top.
    for (std::size_t seat = 0; seat < state.cars.size(); ++seat) {
        if (seat != framing.seat)
            drawRacer(view, state.cars[seat], m_presenter.pose(seat),
                      isOutOfReach(state, state.cars[seat], state.cars[framing.seat]));
    }
    drawRacer(view, state.cars[framing.seat], pose, false);
    effects.drawHigh(view);
    landscape.drawRoad(view, Layer::Overhead, Layer::Hanging);
    drawGantries(view, framing.startLights);
    drawPrecipitation(view, framing.heldAt ? 0 : pose.speed);
    const float drafting = state.cars[framing.seat].inSlipstream && !state.isOver() ? 0.35F : 0;
    if (!framing.heldAt) drawSpeedLines(view, std::max(std::min(pose.flame, 1.F), drafting));
}

} // namespace pothole::view
