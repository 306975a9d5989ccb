#include "race_view.hpp"

#include "pothole/gfx/shapes.hpp"
#include "pothole/race/driving.hpp"

#include <utility>

namespace pothole::scenes {
namespace {

using namespace gfx;
using race::EventKind;
using race::Weather;

constexpr float yawShare = 0.72F; ///< Of the true angle of travel, which looks too much.
constexpr double weatherBlend = 45;

/// In the order of TimeOfDay.
constexpr std::array<Lighting, 3> daylights{{{colors::white, 0}, {rgb(0xecc6c0), 0.45F}, {rgb(0x6c79b4), 1}}};

/// In the order of Weather.
constexpr std::array skyTints{colors::white, rgb(0xeef2f6), rgb(0xfaf0e0), rgb(0xbcc8dc), rgb(0xdfe5f6)};

Lighting daylightAt(const race::Rules& rules, const race::RaceState& state, double metres) {
    return daylights[static_cast<std::size_t>(rules.level(state.levelAt(toFixed(metres))).timeOfDay)];
}

Lighting underSky(Lighting light, const Shares<Weather>& weather) {
    for (std::size_t i = 0; i < skyTints.size(); ++i) {
        light.ambient =
            light.ambient * mix(colors::white, skyTints[i], weather.values[i] * (1 - 0.6F * light.darkness));
    }
    return light;
}

void drawSpeedLines(const Outlook& view, const CarPose& pose, float strength) {
    if (strength < 0.03F) return;
    const Sprite& streak = view.art.atlas["streak"];
    for (int i = 0; i < 22; ++i) {
        const double cycle = view.time * 2.4 + static_cast<double>(Noise(i).unit());
        Noise noise(i, floorToInteger(cycle));
        const float across = (i % 2 == 0 ? -1.F : 1.F) * noise.between(120, 320);
        const float y = view.visible.y - 100 + (view.visible.height + 200) * real(cycle - std::floor(cycle));
        view.canvas.sprite(
            streak, {view.at(pose.metres + 20).x + across, y},
            {.tint = rgb(0xdff8ff).faded(0.55F * strength), .stretch = {1, noise.between(1.2F, 2.4F)}});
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

RaceView::RaceView(const RaceArt& art, const race::Rules& rules, const race::RaceState& state)
    : m_art(art), m_rules(rules), m_state(state), m_seats(state.cars.size()), m_effects(art) {
    for (std::size_t index = 0; index < m_seats.size(); ++index) {
        Seat& seat = m_seats[index];
        seat.before = seat.now = spotOf(index);
        seat.pose = {seat.now.metres, seat.now.across, toFloat(state.cars[index].speed)};
        seat.daylight = daylightAt(rules, state, seat.now.metres);
        for (const race::SpentItem& spent : state.cars[index].spentItems) {
            state.forEachFixedItem(spent.distance, spent.distance + 1, [&](const race::PlacedItem& placed) {
                if (placed.id == spent.id && placed.item.kind == race::ItemKind::SnowPile)
                    seat.burstPiles.push_back(spent.id);
            });
        }
        constexpr float longEnoughToSettle = 5;
        if (!state.isOver()) updatePose(index, longEnoughToSettle);
        updateCamera(seat, longEnoughToSettle);
    }
}

RaceView::Spot RaceView::spotOf(std::size_t seat) const {
    const race::Car& car = m_state.cars[seat];
    return {toDouble(car.distance), toFloat(car.side.lane) * pixelsPerLane};
}

void RaceView::afterTick(const race::Commands& commands, const race::Events& events) {
    for (std::size_t index = 0; index < m_seats.size(); ++index) {
        Seat& seat = m_seats[index];
        seat.before = std::exchange(seat.now, spotOf(index));
        seat.keys = commands[index];
    }
    for (const race::Event& event : events) onEvent(event);
}

void RaceView::onEvent(const race::Event& event) {
    Seat& seat = m_seats[event.seat];
    m_effects.onEvent(event, seat.pose);
    const auto knock = [&](float jolt, float shake) {
        seat.pose.jolt = std::max(seat.pose.jolt, jolt);
        seat.shake = std::max(seat.shake, shake);
    };
    switch (event.kind) {
    case EventKind::Pothole: knock(0.7F, 2); break;
    case EventKind::BigPothole: knock(1, 3.5F); break;
    case EventKind::Barrier: knock(0.5F, 2.5F); break;
    case EventKind::Traffic: knock(1, 6); break;
    case EventKind::SnowPile:
        knock(1, 5);
        if (seat.burstPiles.size() > 8) seat.burstPiles.erase(seat.burstPiles.begin());
        seat.burstPiles.push_back(m_state.cars[event.seat].spentItems.back().id);
        break;
    case EventKind::Contact:
        knock(1, 5);
        // The car is put back at once, and the camera glides after it.
        seat.cameraLag = {seat.before.metres - seat.now.metres, seat.before.across - seat.now.across};
        seat.before = seat.now;
        break;
    case EventKind::HpLost:
        if (m_state.cars[event.seat].isWrecked())
            m_effects.explode(seat.now.metres, seat.now.across, seat.pose.pixelsPerSecond() * 0.5F);
        break;
    default: break;
    }
}

void RaceView::update(float seconds, float tickFraction) {
    m_time += static_cast<double>(seconds);
    m_tickFraction = tickFraction;
    if (m_state.isOver()) m_secondsOver += seconds;
    m_effects.update(seconds, m_seats.front().pose.metres);
    for (std::size_t index = 0; index < m_seats.size(); ++index) {
        Seat& seat = m_seats[index];
        const race::Car& car = m_state.cars[index];
        updatePose(index, seconds);
        updateCamera(seat, seconds);
        m_effects.trail(index, car, seat.pose, m_state.road.surfaceAt(toFixed(seat.pose.metres)),
                        isOnVerge(car, m_rules.tuning), seconds);
    }
}

void RaceView::updatePose(std::size_t index, float seconds) {
    Seat& seat = m_seats[index];
    CarPose& pose = seat.pose;
    const race::Car& car = m_state.cars[index];
    float yaw = 0;
    float flame = 0;
    if (m_state.isOver()) {
        // The rules have stopped; the cars roll on for the eye.
        pose.speed = std::max(0.F, pose.speed - (car.isWrecked() ? 170.F : 55.F) * seconds);
        pose.metres += static_cast<double>(pose.speed / 3.6F * seconds);
        pose.braking = !car.isWrecked();
        pose.skidding = car.isWrecked() && pose.speed > 0;
        const double slope =
            toDouble(m_state.road.surfaceAt(toFixed(pose.metres)).bend * m_rules.tuning.steering.bendSlope);
        yaw = car.isWrecked() ? 0.9F : std::atan(real(slope) * pixelsPerLane / pixelsPerMetre);
    } else {
        pose.metres = std::lerp(seat.before.metres, seat.now.metres, static_cast<double>(m_tickFraction));
        pose.across = mix(seat.before.across, seat.now.across, m_tickFraction);
        pose.speed = toFloat(car.speed);
        pose.braking = seat.keys.brake;
        pose.skidding = pose.speed > 60 && (seat.keys.brake || std::abs(toFloat(car.side.wheel)) > 0.95F);
        yaw = yawShare *
              std::atan2(toFloat(car.side.speed) * pixelsPerLane, std::max(pose.pixelsPerSecond(), 160.F));
        // On a slick the tail swings from side to side.
        const float slide = real(car.slideTicks) / race::ticksPerSecond;
        yaw += 0.5F * std::min(slide * 1.6F, 1.F) * std::sin(slide * 9);
        flame = car.boosterTicks > 0 ? 0.85F : 0;
        if (car.turboTicks > 0) flame = 1.3F;
    }
    pose.yaw = mix(pose.yaw, yaw, easeShare(seconds, m_state.isOver() ? 0.2F : 0.04F));
    pose.flame = mix(pose.flame, flame, easeShare(seconds, 0.06F));
    pose.jolt *= 1 - easeShare(seconds, 0.09F);
}

void RaceView::updateCamera(Seat& seat, float seconds) {
    seat.pullBack = mix(seat.pullBack, seat.pose.speed / 200, easeShare(seconds, 0.35F));
    seat.shake *= 1 - easeShare(seconds, 0.1F);
    const float lagKept = 1 - easeShare(seconds, 0.09F);
    seat.cameraLag = {seat.cameraLag.metres * static_cast<double>(lagKept), seat.cameraLag.across * lagKept};
    const Lighting daylight = daylightAt(m_rules, m_state, seat.pose.metres);
    const float share = easeShare(seconds, 0.7F);
    seat.daylight = {mix(seat.daylight.ambient, daylight.ambient, share),
                     mix(seat.daylight.darkness, daylight.darkness, share)};
}

ViewMap RaceView::draw(Canvas& canvas, const Framing& framing, Look look) {
    Seat& seat = m_seats[framing.seat];
    const CarPose& pose = seat.pose;
    const double metres = framing.heldAt.value_or(pose.metres + seat.cameraLag.metres);
    seat.curve.follow(m_state.road, m_rules.tuning, metres);

    // Never closer than shows the road that the rules promise. With speed it pulls back from there.
    const float closest =
        (framing.carY - framing.viewport.y) / (toFloat(m_rules.tuning.sight.ahead) * pixelsPerMetre);
    const float pullBack = framing.heldAt ? 1 : seat.pullBack;
    const float zoom =
        closest * (1 - 0.045F * std::min(pullBack, 1.F) - 0.2F * std::clamp(pullBack - 1, 0.F, 0.5F));

    // It looks into the bend, but never so far that the car would leave a narrow view.
    const double carX = seat.curve.middleAt(metres) +
                        (framing.heldAt ? 0 : static_cast<double>(pose.across + seat.cameraLag.across));
    const double leading =
        (seat.curve.middleAt(metres) + seat.curve.middleAt(metres + 20) + seat.curve.middleAt(metres + 40)) /
        3;
    const auto room = static_cast<double>(framing.viewport.width / 2 / zoom - 70);
    const double x = std::clamp(std::lerp(leading, carX, 0.12), carX - room, carX + room);

    Noise tremble(floorToInteger(m_time * 45), framing.seat);
    const float shake = look.shake && !framing.heldAt ? seat.shake : 0;
    const Vec2 origin = Vec2{framing.roadX, framing.carY} + Vec2{shake, 0}.rotated(tremble.spread(pi));
    const Vec2 corner = (framing.viewport.corner() - origin) * (1 / zoom);
    const auto weather = sharesAround(m_state.road, metres + 15, weatherBlend, &race::Section::weather);
    const Outlook view{canvas,
                       m_art,
                       m_rules,
                       m_state,
                       seat.curve,
                       metres,
                       x,
                       {corner.x, corner.y, framing.viewport.width / zoom, framing.viewport.height / zoom},
                       underSky(seat.daylight, weather),
                       weather,
                       look,
                       m_time,
                       landmarksNear(m_state.road, m_art.atlas, metres)};
    {
        const Canvas::Scope scope(canvas);
        canvas.clip(framing.viewport);
        canvas.translate(origin);
        canvas.zoom(zoom);
        drawWorld(view, framing);
    }
    if (look.fine) drawVignette(canvas, framing.viewport, view.light.darkness);

    const auto onCanvas = [&](Vec2 point) { return origin + point * zoom; };
    return {onCanvas(view.at(pose.metres, pose.across)), real(view.farthest() - pose.metres),
            real(pose.metres - view.nearest()),          onCanvas(view.at(view.farthest())).x,
            onCanvas(view.at(view.nearest())).x,         pixelsPerLane * zoom};
}

void RaceView::drawWorld(const Outlook& view, const Framing& framing) const {
    const Seat& seat = m_seats[framing.seat];
    const float ticksOn = m_state.isOver() ? m_secondsOver * race::ticksPerSecond : m_tickFraction - 1;
    drawGround(view);
    drawRoad(view);
    m_effects.drawMarks(view);
    drawRoadside(view);
    drawHaze(view);
    drawItems(view, seat.burstPiles);
    m_effects.drawLow(view);
    drawTraffic(view, ticksOn / race::ticksPerSecond);
    if (framing.ghost) {
        const double tick = std::max(0.0, m_state.tick + static_cast<double>(ticksOn));
        const auto here = framing.ghost->positionAt(toFixed(tick));
        const auto soon = framing.ghost->positionAt(toFixed(tick + 10));
        const float sideways = toFloat(soon.lane - here.lane) * pixelsPerLane;
        const float forward = std::max(toFloat(soon.distance - here.distance) * pixelsPerMetre, 16.F);
        const float yaw =
            yawShare * std::atan(sideways / forward + view.curve.slopeAt(toDouble(here.distance)));
        drawGhost(view, framing.ghost->model, toDouble(here.distance), toFloat(here.lane) * pixelsPerLane,
                  yaw);
    }
    // The followed car last, on top.
    if (const race::Car* rival = m_state.rivalOf(framing.seat))
        drawRacer(view, *rival, pose(1 - framing.seat));
    drawRacer(view, m_state.cars[framing.seat], seat.pose);
    m_effects.drawHigh(view);
    drawGantries(view, framing.startLights);
    drawPrecipitation(view, framing.heldAt ? 0 : seat.pose.speed);
    const float drafting = m_state.cars[framing.seat].inSlipstream && !m_state.isOver() ? 0.35F : 0;
    if (!framing.heldAt) drawSpeedLines(view, seat.pose, std::max(std::min(seat.pose.flame, 1.F), drafting));
}

} // namespace pothole::scenes
