#include "corner_call.hpp"
#include "hud.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

constexpr auto severityColors = base::enumTable<Severity, Color>({
    {Severity::FlatOut, colors::green},
    {Severity::Lift, colors::gold},
    {Severity::Brake, rgb(0xff5a4a)},
});

/// An arrow that goes up the screen and then bends as far as the corner does, inside a square of `size`.
void drawBentArrow(Canvas& canvas, Vec2 middle, float size, const race::Corner& corner, Color color) {
    const float turn = std::clamp(std::abs(toFloat(corner.turn)), 35.F, 180.F) * pi / 180;
    const auto side = real(corner.side());
    const float radius = size * mix(0.46F, 0.25F, turn / pi);
    const float width = size * 0.17F;
    const float head = size * 0.3F;

    // From the middle of its bend.
    const auto onBend = [&](float angle) { return Vec2{-side * radius, 0}.rotated(side * angle); };
    const Vec2 onward = Vec2{0, -1}.rotated(side * turn);
    const Vec2 neck = onBend(turn);
    const Vec2 tip = neck + onward * head;
    const float top =
        std::min(tip.y, onBend(std::min(turn, pi / 2)).y - head * 0.7F * std::sin(turn) - width / 2);
    const Vec2 foot{-side * radius, top + size};
    const Vec2 centre = middle - Vec2{(foot.x + tip.x) / 2, (top + foot.y) / 2};

    strokeLine(canvas, centre + foot, centre + onBend(0) - Vec2{0, 1}, width, color);
    const float first = side > 0 ? -pi / 2 : pi / 2 - turn;
    strokeArc(canvas, centre, radius, width, first, first + turn, color);
    const Vec2 base = centre + neck - onward;
    const Vec2 barb = Vec2{-onward.y, onward.x} * (head * 0.75F);
    fillPolygon(canvas, std::array{centre + tip, base + barb, base - barb}, color);
}

} // namespace

void drawCornerCall(const HudContext& hud, const Rect& area) {
    const race::Tuning& tuning = hud.rules.tuning;
    const auto call = callCorner(hud.state, tuning, hud.seat());
    if (!call || hud.state.tick == 0 || hud.state.hasFinished(hud.car())) return;
    Canvas& canvas = hud.canvas;
    const Canvas::Scope scope(canvas);
    const float sight = toFloat(tuning.sight.corners);
    canvas.fade(ramp(toFloat(call->ahead), sight, sight - 8));

    // When it is time to act the badge lights up, which the corner of an eye can see.
    const Color signal = severityColors[call->severity];
    const Vec2 middle = area.middle();
    const float radius = area.height / 2;
    fillCircle(canvas, middle, radius, call->isUrgent ? signal : colors::ink.faded(0.6F));
    drawBentArrow(canvas, middle, radius * 1.15F, call->corner, call->isUrgent ? colors::ink : signal);
    // The rim runs out where the corner begins.
    if (call->ahead > 0)
        strokeArc(canvas, middle, radius, radius / 8, 0, 2 * pi * ramp(toFloat(call->ahead), 0, sight),
                  call->isUrgent ? colors::paper : signal);

    if (!call->isUrgent && call->severity != Severity::FlatOut) return;
    const float offset = radius + 6;
    const bool toRight = call->corner.side() > 0;
    drawText(canvas, HudContext::capitals(nameIn(hud.shell.text, "corner", call->severity)),
             middle + Vec2{toRight ? offset : -offset, 0},
             {.size = std::max(14.F, std::round(radius * 0.8F)),
              .color = call->isUrgent ? colors::white : signal,
              .align = toRight ? Align::Left : Align::Right,
              .maxWidth = area.width / 2 - offset,
              .shadow = true});
}

} // namespace pothole::view
