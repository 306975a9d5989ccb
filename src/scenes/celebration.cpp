#include "celebration.hpp"

#include "pothole/base/text.hpp"
#include "pothole/gfx/noise.hpp"
#include "pothole/ui/widgets.hpp"

namespace pothole::scenes {

using namespace gfx;

namespace {

constexpr std::array festiveColors{colors::red, colors::gold, colors::blue, colors::green, rgb(0xff85b8)};

void drawSpectator(Canvas& canvas, Vec2 head, float cheer, Noise& noise) {
    const Color shirt = mix(festiveColors[noise.below(festiveColors.size())], colors::ink, 0.55F);
    const float side = noise.chance(0.5F) ? -1 : 1;
    const Vec2 hand = head + Vec2{side * (15 + 4 * cheer), -17};
    strokeLine(canvas, head + Vec2{side * 10, 14}, hand, 5, shirt);
    fillCircle(canvas, hand, 3.4F, rgb(0xb98a62));
    fillRounded(canvas, {head.x - 14, head.y + 8, 28, 40}, 10, shirt);
    fillCircle(canvas, head, 9.5F, rgb(0x0b0e16));
    if (noise.chance(0.35F))
        fillPolygon(canvas, std::array{head + Vec2{0, -15}, head + Vec2{19, 1}, head + Vec2{-19, 1}},
                    rgb(0xe8c872));
}

} // namespace

void drawHeadline(Canvas& canvas, std::string_view headline, std::string_view line, bool isWin,
                  float seconds) {
    drawText(canvas, base::upperCase(headline), {stage.middle().x, 66},
             {.size = 72,
              .color = isWin ? colors::gold : colors::paper,
              .align = Align::Middle,
              .maxWidth = 900,
              .shadow = true,
              .pulse = 1 + 0.25F * ramp(seconds, 0.18F, 0)});
    drawText(canvas, line, {stage.middle().x, 128}, {22, colors::paper, Align::Middle, 760, true});
}

void drawRays(Canvas& canvas, Vec2 middle, float radius, float seconds) {
    constexpr int rays = 14;
    const auto rim = [&](float ray) {
        return Corner{middle + Vec2{radius, 0}.rotated(2 * pi * ray / rays + seconds * 0.12F),
                      {0.5F, 0.5F},
                      colors::none};
    };
    const Corner hub{middle, {0.5F, 0.5F}, rgb(0xffa41c).glowing(0.5F * ramp(seconds, 0.3F, 0.9F))};
    for (int ray = 0; ray < rays; ++ray)
        canvas.triangle(canvas.solid(), {hub, rim(real(ray)), rim(real(ray) + 0.55F)});
}

void drawBunting(Canvas& canvas, Vec2 from, Vec2 to, float seconds) {
    const float length = (to - from).length();
    const auto pennants = static_cast<std::size_t>(length / 30);
    const auto at = [&](float pennant) {
        const float share = pennant / real(pennants);
        return mix(from, to, share) + Vec2{0, 0.36F * length * share * (1 - share)};
    };
    for (std::size_t pennant = 0; pennant < pennants; ++pennant) {
        const float first = real(pennant);
        const Vec2 tip = at(first + 0.5F) + Vec2{3 * std::sin(3 * seconds + first), 27};
        fillPolygon(canvas, std::array{at(first + 0.1F), at(first + 0.9F), tip},
                    festiveColors[pennant % festiveColors.size()]);
        strokeLine(canvas, at(first), at(first + 1), 2, colors::paper);
    }
}

void drawCrowd(Canvas& canvas, const Rect& area, float seconds) {
    const Canvas::Scope scope(canvas);
    canvas.clip(area);
    Noise noise(3);
    const int people = static_cast<int>(area.width / 27) - 1;
    for (int person = 1; person <= people; ++person) {
        const float cheer = std::sin(seconds * noise.between(5, 8) + noise.between(0, 2 * pi));
        const Vec2 head{area.x + area.width * real(person) / real(people + 1),
                        area.bottom() - noise.between(16, 25) - 3 * cheer};
        drawSpectator(canvas, head, cheer, noise);
    }
}

Rect podiumStep(const Rect& area, std::size_t place) {
    constexpr std::array column{1.F, 0.F, 2.F};
    const float lower = 26 * real(place);
    return {area.x + area.width / 3 * column[place], area.y + lower, area.width / 3, area.height - lower};
}

void drawPodiumStep(Canvas& canvas, const Rect& step, std::size_t place, std::string_view name,
                    std::string_view detail) {
    const Color metal = metalColor(podiumMetals[place]);
    fillDownward(canvas, step.grown(-2), colors::paper, rgb(0x8a857a));
    fillRect(canvas, {step.x + 2, step.y + 12, step.width - 4, 4}, colors::ink.faded(0.25F));
    fillRounded(canvas, {step.x, step.y, step.width, 12}, 3, metal);
    const Vec2 badge = step.corner() + Vec2{28, 44};
    fillCircle(canvas, badge, 20, colors::ink);
    drawText(canvas, std::to_string(place + 1), badge, {30, metal, Align::Middle});
    drawText(canvas, name, badge + Vec2{26, -10}, {22, colors::ink, Align::Left, step.width - 60});
    drawText(canvas, detail, badge + Vec2{26, 15}, {18, colors::slate, Align::Left, step.width - 60});
}

float dropHeight(std::size_t place, float seconds) {
    const float landsAt = 0.65F - 0.2F * real(place);
    const float falling = ramp(seconds, landsAt - 0.25F, landsAt);
    return 90 * (1 - falling * falling) + 10 * std::sin(pi * ramp(seconds, landsAt, landsAt + 0.2F));
}

void drawTrophy(Canvas& canvas, const Atlas& atlas, std::string_view cupId, race::Medal metal, Vec2 foot,
                float scale) {
    constexpr float emblemHeight = 208;
    canvas.sprite(atlas[fmt::format("trophy_{}", base::nameOf(metal))], foot, {.scale = scale});
    canvas.sprite(atlas[fmt::format("emblem_{}", cupId)], foot - Vec2{0, emblemHeight * scale},
                  {.scale = scale});
}

} // namespace pothole::scenes
