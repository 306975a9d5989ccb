#include "hud.hpp"
#include "pothole/base/text.hpp"
#include "pothole/race/standings.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

constexpr float dialTopSpeed = 290;
constexpr float dialSweep = 0.74F * pi;

/// A crescent, in slices from tip to tip.
void drawMoon(Canvas& canvas, Vec2 middle, float radius) {
    constexpr int slices = 10;
    const auto edge = [&](int slice, float bulge) {
        const float angle = mix(0.08F, pi - 0.08F, real(slice) / slices);
        return middle + Vec2{-bulge * std::sin(angle), -std::cos(angle)}.rotated(-0.5F) * radius;
    };
    for (int slice = 0; slice < slices; ++slice) {
        const std::array corners{edge(slice, 1), edge(slice, 0.25F), edge(slice + 1, 0.25F),
                                 edge(slice + 1, 1)};
        fillPolygon(canvas, corners, colors::paper);
    }
}

} // namespace

std::string HudContext::capitals(std::string_view text) {
    return base::upperCase(text);
}

void drawDial(const HudContext& hud, Vec2 middle, float radius) {
    Canvas& canvas = hud.canvas;
    const float needle = mix(-dialSweep, dialSweep, ramp(hud.gauges.needle, 0, dialTopSpeed));
    const bool faster = hud.pose().flame > 0.3F || hud.car().inSlipstream;
    const Color color = faster ? colors::cyan : colors::gold;
    const float ring = radius * 0.8F;
    const float width = radius * 0.125F;

    const Sprite& face = hud.sprite("dial_face");
    const Sprite& cap = hud.sprite("disc_small");
    canvas.sprite(face, middle, {.scale = radius / face.anchor.x});
    for (const float angle : {-dialSweep, needle})
        canvas.sprite(cap, middle + Vec2{0, -ring}.rotated(angle), {color, width / cap.source.width});
    strokeArc(canvas, middle, ring, width, -dialSweep, needle, color);
    drawText(canvas, fmt::format("{:.0f}", hud.pose().speed), middle + Vec2{-2, -2},
             {std::round(radius * 0.6F), colors::white, Align::Middle});
    drawText(canvas, "km/h", middle + Vec2{-1, radius * 0.44F},
             {std::max(15.F, std::round(radius * 0.21F)), colors::mist, Align::Middle});
}

void drawHearts(const HudContext& hud, Vec2 firstMiddle, float scale) {
    const int hp = hud.car().hp.value_or(0);
    for (int heart = 0; heart < hud.rules.tuning.hp; ++heart) {
        const Vec2 at = firstMiddle + Vec2{real(heart) * 30 * scale, 0};
        hud.canvas.sprite(hud.sprite(heart < hp ? "heart" : "heart_empty"), at, {.scale = scale});
        const float broken = hud.gauges.sinceHeartBroke / 0.8F;
        if (heart != hp || broken >= 1) continue;
        for (const float side : {-1.F, 1.F}) {
            hud.canvas.sprite(
                hud.sprite(side < 0 ? "heart_left" : "heart_right"),
                at + Vec2{side * 22 * broken, (60 * broken - 34) * broken},
                {colors::white.faded(ramp(broken, 1, 0.6F)), scale * (1.25F + 0.4F * broken), side * broken});
        }
    }
}

void drawTurbo(const HudContext& hud, const Rect& area) {
    Canvas& canvas = hud.canvas;
    const race::Car& car = hud.car();
    const bool lit = car.turbos > 0 || car.turboTicks > 0;
    const Color color = lit ? colors::cyan : colors::mist.faded(0.6F);
    const float y = area.middle().y;
    ui::drawPanel(canvas, area);
    if (car.turboTicks > 0) {
        const float left = std::min(real(car.turboTicks) / real(hud.rules.tuning.turbo.ticks), 1.F);
        fillSlanted(canvas, {area.x, area.y, area.width * left, area.height}, colors::cyan.faded(0.3F));
    }
    const float size = area.height > 40 ? 25 : 19;
    canvas.sprite(hud.sprite("bolt"), {area.x + size * 1.05F, y}, {color, size / 25});
    const Vec2 labelAt{area.x + size * 1.8F, y};
    if (car.turbos == 0) {
        drawText(canvas, hud.label("hud.turbo") + (lit ? "" : " ×0"), labelAt,
                 {size, color, Align::Left, area.right() - labelAt.x - 10});
        return;
    }
    const ui::Cap cap = ui::capOf(hud.shell, {hud.player, ui::Control::Turbo}, hud.state.playerCount());
    const float capX = area.right() - ui::capWidth(canvas, cap) - size * 0.5F;
    drawText(canvas, hud.label("hud.turbo"), labelAt, {size, color, Align::Left, capX - labelAt.x - 6});
    ui::drawCap(canvas, hud.shell, cap, {capX, y});
}

void drawWeather(const HudContext& hud, const Rect& area, bool withGrip) {
    const base::Translator& text = hud.shell.text;
    const race::Weather weather = hud.state.road.surfaceAt(hud.car().distance).weather;
    const int percent = (hud.rules.tuning.weatherGrip[weather] * 100).whole();
    // A circuit's road can turn in under it, so there it shows only when it has something to say.
    if (percent >= 100 && hud.state.road.isCircuit()) return;
    const float y = area.middle().y;
    ui::drawPanel(hud.canvas, area);
    const race::TimeOfDay time = hud.rules.level(hud.state.levelAt(hud.car().distance)).timeOfDay;
    if (weather == race::Weather::Clear && time == race::TimeOfDay::Night) {
        drawMoon(hud.canvas, {area.x + 28, y - 2}, 11);
    } else {
        hud.canvas.sprite(hud.sprite(fmt::format("weather_{}", base::nameOf(weather))), {area.x + 24, y},
                          {.scale = 0.82F});
    }
    float room = area.width - 50;
    if (withGrip) {
        room -= 10 + drawText(hud.canvas, hud.label("hud.grip", percent), {area.right() - 14, y},
                              {17, colors::mist, Align::Right});
    }
    drawText(hud.canvas, HudContext::capitals(nameIn(text, "weather", weather)), {area.x + 44, y},
             {withGrip ? 19.F : 17.F, colors::paper, Align::Left, room});
}

void drawPlace(const HudContext& hud, Vec2 at, float size) {
    const int place = placeOf(hud.state, hud.seat());
    const std::string words = hud.shell.text(fmt::format("hud.place_{}", place));
    // A language that needs a word before the figure has it smaller.
    const float room = size * 2.1F;
    const float fitted = std::floor(size * std::min(1.F, room / textWidth(hud.canvas, words, size)));
    drawText(hud.canvas, words, at,
             {fitted, place == 1 || hud.isPack() ? colors::gold : colors::paper, Align::Left, room});
}

void drawLapClock(const HudContext& hud, Vec2 corner) {
    Canvas& canvas = hud.canvas;
    ui::drawPanel(canvas, {corner.x, corner.y, 240, 88});
    drawText(canvas, lapText(hud), corner + Vec2{22, 22}, {21, colors::gold, Align::Left, 116});
    drawText(canvas, kilometresText(hud.shell.text, hud.car().distance), corner + Vec2{228, 22},
             {19, colors::mist, Align::Right, 84});
    drawText(canvas, timeText(hud.shell.text, hud.state.finishTick(hud.car()).value_or(hud.state.tick)),
             corner + Vec2{16, 60}, {.size = 46, .maxWidth = 210});
}

Rect drawReward(const HudContext& hud, float size) {
    auto reward = hud.gauges.reward;
    if (const int ticks = hud.car().repairTicks; ticks > 0) {
        const int seconds = (ticks + race::ticksPerSecond - 1) / race::ticksPerSecond;
        reward = {hud.label("hud.repair", seconds), colors::gold, 0.3F};
    }
    if (!reward) return {};
    // Beside the car, on the side with more room.
    const bool toRight = hud.carOnStage().x < hud.camera.viewport.middle().x + 30;
    const Vec2 at = hud.carOnStage() + Vec2{toRight ? 44.F : -44.F, 10 - 30 * reward->age} * (size / 24);
    const float width = drawText(hud.canvas, reward->text, at,
                                 {.size = size,
                                  .color = reward->color.faded(ramp(reward->age, 0.9F, 0.6F)),
                                  .align = toRight ? Align::Left : Align::Right,
                                  .shadow = true,
                                  .pulse = 1 + 0.3F * ramp(reward->age, 0.12F, 0)});
    return Rect{toRight ? at.x : at.x - width, at.y - size / 2, width, size}.grown(4);
}

void drawLapStrip(const HudContext& hud, Vec2 bottom, float height) {
    constexpr auto environmentColors = base::enumTable<race::Environment, Color>({
        {race::Environment::Countryside, rgb(0x7cc04d)},
        {race::Environment::Desert, rgb(0xe8b565)},
        {race::Environment::Snow, rgb(0xdfeaff)},
    });
    constexpr int slices = 80;
    const race::RaceState& state = hud.state;
    const base::Fixed length = state.road.lapLength();
    const base::Fixed start = state.road.lapStart(hud.car().laps);
    fillRounded(hud.canvas, {bottom.x - 7, bottom.y - height - 5, 14, height + 10}, 6,
                colors::ink.faded(0.88F));
    const auto environmentOf = [&](int slice) {
        return state.road.surfaceAt(start + length * (2 * slice + 1) / (2 * slices)).environment;
    };
    for (int first = 0, end = 1; first < slices; ++end) {
        if (end < slices && environmentOf(end) == environmentOf(first)) continue;
        fillRect(
            hud.canvas,
            {bottom.x - 3, bottom.y - height * real(end) / slices, 6, height * real(end - first) / slices},
            environmentColors[environmentOf(first)]);
        first = end;
    }
    hud.canvas.sprite(hud.sprite("flag_chequered"), bottom - Vec2{0, height + 20}, {.scale = 0.66F});
    for (std::size_t seat = state.cars.size(); seat-- > 0;) {
        const race::Car& car = state.cars[seat];
        const float share = state.hasFinished(car)
                                ? 1
                                : toFloat(car.distance - state.road.lapStart(car.laps)) / toFloat(length);
        const Vec2 at = bottom - Vec2{0, height * std::max(share, 0.F)};
        if (state.mode == race::Mode::Pack) {
            drawCarDot(hud, seat, at, 6);
            continue;
        }
        fillCircle(hud.canvas, at, 11, colors::paper);
        fillCircle(hud.canvas, at, 9, seatColor(seat));
        if (state.cars.size() > 1)
            drawText(hud.canvas, std::to_string(seat + 1), at - Vec2{0.5F, 0},
                     {15, colors::white, Align::Middle});
    }
}

std::string lapText(const HudContext& hud) {
    const int lap = hud.car().laps + 1;
    const race::RaceState& state = hud.state;
    return state.isEndless() ? hud.label("hud.lap_number", lap)
                             : hud.label("hud.lap_of", std::min(lap, state.laps), state.laps);
}

std::optional<std::size_t> nearestRival(const HudContext& hud) {
    const auto gapTo = [&](std::size_t seat) {
        return abs(hud.state.cars[seat].distance - hud.car().distance);
    };
    std::optional<std::size_t> nearest;
    for (std::size_t seat = 0; seat < hud.state.cars.size(); ++seat) {
        if (seat != hud.seat() && (!nearest || gapTo(seat) < gapTo(*nearest))) nearest = seat;
    }
    return nearest;
}

} // namespace pothole::view
