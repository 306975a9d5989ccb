#include "vehicles.hpp"

#include "car_body.hpp"
#include "car_look.hpp"
#include "presenter.hpp"
#include "wording.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

constexpr Vec2 shadowOffset{4, 5};
constexpr Color lampColor = rgb(0xffe9b0);
constexpr Color tailColor = rgb(0xff2a1a);

void drawHeadlights(const DrawContext& view, const Body& body, float reach) {
    const float strength = std::max(view.light.darkness, 0.4F * view.weather[race::Weather::Fog]);
    if (strength < 0.05F) return;
    const Canvas::Scope scope(view.canvas);
    view.canvas.setSmooth(view.isFine());
    // Only the cone, and not the empty corners of its picture.
    const Sprite& beam = view.art.atlas["headlight_beam"];
    const auto corner = [&](float u, float v) {
        const Vec2 onBeam = (Vec2{u * beam.source.width, v * beam.source.height} - beam.anchor) * reach;
        return Corner{body.point(onBeam.x, onBeam.y + 6 - body.halfLength),
                      {u, v},
                      lampColor.glowing(0.62F * strength * reach)};
    };
    view.canvas.quad(beam, {corner(0, 0), corner(1, 0), corner(0.32F, 1), corner(0.68F, 1)});
}

void drawTailLights(const DrawContext& view, const Body& body, bool braking) {
    const float strength = braking ? 1 : 0.6F * view.light.darkness;
    if (strength < 0.05F) return;
    for (const float side : {-1.F, 1.F}) {
        view.canvas.sprite(view.art.atlas["glow"], body.point(14 * side, body.halfLength - 2),
                           {tailColor.glowing(strength), braking ? 0.55F : 0.36F});
    }
}

void drawIndicator(const DrawContext& view, const Body& body, int side) {
    const float lit = view.options.flashes ? ramp(view.wave(3), -0.6F, -0.2F) : 1;
    const Color amber = rgb(0xffa81e);
    for (const float end : {-1.F, 1.F}) {
        view.canvas.sprite(view.art.atlas["glow"], body.point(21 * real(side), end * (body.halfLength - 5)),
                           {amber.glowing(lit), 0.7F});
    }
    view.canvas.sprite(view.art.atlas["triangle"], body.point(42 * real(side), 0),
                       {amber.faded(mix(0.45F, 1, lit)), 0.75F, body.yaw + (side < 0 ? pi : 0)});
}

Body bodyOf(const DrawContext& view, const CarPose& pose) {
    const float bounce = pose.jolt * view.wave(11);
    return {view.camera.toWorld(pose.at) + Vec2{2 * bounce, -3 * pose.jolt} + Vec2{-4, -16} * pose.height,
            view.camera.facingAt(pose.at.metres) + pose.yaw + 0.06F * bounce, 42, 1 + 0.42F * pose.height};
}

} // namespace

bool isOutOfReach(const race::RaceState& state, const race::Car& rival, const race::Car& car) {
    if (!state.isOver() && !state.isRacing(rival)) return !state.hasFinished(car);
    return state.format().contact == race::ContactRule::Restart &&
           state.road.gap(car.distance, rival.distance) != rival.distance - car.distance;
}

void drawBeams(const DrawContext& view, const race::Car& car, const CarPose& pose) {
    const Body body = bodyOf(view, pose);
    if (car.isWrecked() || !view.visible.grown(320).contains(body.at)) return;
    // Full beams from a whole pack would wash the road out.
    const bool isDipped = car.rival || view.state.playerCount() > 2;
    drawHeadlights(view, body, isDipped ? 0.6F : 1);
}

void drawRacer(const DrawContext& view, const race::Car& car, const CarPose& pose, bool seeThrough) {
    const Vec2 ground = view.camera.toWorld(pose.at);
    if (!view.visible.grown(320).contains(ground)) return;
    const Body body = bodyOf(view, pose);

    const Canvas::Scope scope(view.canvas);
    if (seeThrough) view.canvas.fade(0.4F);
    float opacity = 1;
    if (car.isBlinking() && car.repairTicks == 0 && !view.state.isOver() && view.state.isRacing(car))
        opacity = view.options.flashes && view.wave(5) > 0 ? 0.85F : 0.42F;
    const Color paint = car.isWrecked() ? rgb(0x4a4444) : mix(view.roadUserLight(), colors::white, 0.5F);

    drawBowWave(view, body, pose);
    view.canvas.sprite(view.art.atlas["shadow_car"],
                       ground + view.camera.turned(shadowOffset) * (1 + pose.jolt) +
                           Vec2{34, 30} * pose.height,
                       {colors::white.faded(opacity), 1 - 0.08F * pose.height, body.yaw});
    {
        // A player's sparks say how far the drift is charged, and must stand out from the pack's.
        const Canvas::Scope dimmed(view.canvas);
        if (car.rival) view.canvas.fade(0.4F);
        drawFlames(view, body, pose);
        drawDriftSparks(view, body, pose);
    }
    const auto player = view.state.playerIn(static_cast<std::size_t>(&car - view.state.cars.data()));
    drawCar(view.canvas, view.art.atlas,
            {car.model.name, player ? view.options.paints[*player] : std::nullopt}, body.at,
            {paint.faded(opacity), body.scale + 0.09F * pose.jolt, body.yaw});
    if (!car.isWrecked()) drawTailLights(view, body, pose.braking);
    drawRepairBadge(view, body, car);
}

void drawGhost(const DrawContext& view, const storage::Ghost& ghost, double tick,
               std::optional<race::Medal> medal) {
    const auto here = ghost.positionAt(toFixed(tick));
    const auto soon = ghost.positionAt(toFixed(tick + 10));
    const RoadPoint at{toDouble(here.distance), toFloat(here.lane)};
    const float sideways = toFloat(soon.lane - here.lane) * pixelsPerLane;
    const float forward = std::max(toFloat(soon.distance - here.distance) * pixelsPerMetre, 16.F);
    const float facing = view.camera.facingAt(at.metres);
    const float yaw = facing + yawShare * std::atan(sideways / forward +
                                                    std::tan(view.camera.headingAt(at.metres) - facing));
    if (medal) {
        const Vec2 place = view.camera.toWorld(at);
        drawCar(view.canvas, view.art.atlas, {ghost.model, metalColor(*medal)}, place,
                {colors::white.faded(0.42F), 1, yaw});
        view.canvas.sprite(view.art.atlas[fmt::format("medal_{}", base::nameOf(*medal))], place,
                           {colors::white.faded(0.85F), 0.9F, facing});
        return;
    }
    const Sprite* sprite = view.art.atlas.find("car_" + ghost.model);
    const Color pale{0.55F, 0.62F, 0.7F, 0.3F};
    view.canvas.sprite(sprite ? *sprite : view.art.car(view.rules.models.front().name),
                       view.camera.toWorld(at), {pale, 1, yaw});
}

void drawTraffic(const DrawContext& view, float secondsOn) {
    for (const race::Vehicle& vehicle : view.state.traffic) {
        const double metres =
            toDouble(vehicle.distance) + static_cast<double>(toFloat(vehicle.speed) / 3.6F * secondsOn);
        const RoadPoint at{metres, toFloat(vehicle.lane)};
        if (!view.camera.shows(at, 270)) continue;
        const Sprite& sprite = Noise(view.state.seed, vehicle.id).pick(view.art.vehicles[vehicle.kind]);
        const int turning =
            vehicle.signalTicks - view.rules.tuning.traffic.signalTicks > 0 && vehicle.speed > 0
                ? vehicle.indicator()
                : 0;
        const float swerve =
            0.16F * real(turning) * ramp(toFloat(abs(vehicle.targetLane - vehicle.lane)), 0, 0.35F);
        const Body body{view.camera.toWorld(at), view.camera.headingAt(metres) + swerve, sprite.anchor.y - 2};

        drawHeadlights(view, body, 0.55F);
        const Sprite& shadow =
            view.art.atlas[vehicle.kind == race::VehicleKind::Car ? "shadow_car" : "shadow_box"];
        const Vec2 fit{(sprite.source.width + 8) / shadow.source.width,
                       (sprite.source.height + 9) / shadow.source.height};
        view.canvas.sprite(shadow, body.at + view.camera.turned(shadowOffset),
                           {.rotation = body.yaw, .stretch = fit});
        view.canvas.sprite(sprite, body.at, {view.roadUserLight(), 1, body.yaw});
        drawTailLights(view, body, vehicle.speed + 5 < vehicle.cruiseSpeed);
        if (vehicle.indicator() != 0) drawIndicator(view, body, vehicle.indicator());
    }
}

} // namespace pothole::view
