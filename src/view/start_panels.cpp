#include "start_panels.hpp"

#include "pothole/base/text.hpp"
#include "wording.hpp"

namespace pothole::view {

void drawCountdown(gfx::Canvas& canvas, const ui::Shell& shell, float beatsLeft, gfx::Vec2 at, float radius) {
    using namespace gfx;
    if (beatsLeft <= -1) return;
    const float intoBeat = std::ceil(beatsLeft) - beatsLeft;
    const bool go = beatsLeft <= 0;
    const std::string word =
        go ? base::upperCase(shell.text("hud.go")) : fmt::format("{:.0f}", std::ceil(beatsLeft));
    const Canvas::Scope scope(canvas);
    canvas.fade(go ? ramp(beatsLeft, -1, -0.6F) : 1);
    const Color color = go ? colors::green : colors::gold;
    fillCircle(canvas, at, radius, colors::ink.faded(0.92F));
    strokeArc(canvas, at, radius - 8, 6, go ? 0 : 2 * pi * intoBeat, 2 * pi, color);
    drawText(canvas, word, at - Vec2{3, 0},
             {.size = std::round(radius * (go ? 0.68F : 1.3F)),
              .color = color,
              .align = Align::Middle,
              .maxWidth = radius * 1.6F,
              .pulse = 1 + 0.3F * ramp(intoBeat, 0.2F, 0)});
}

void drawRoadTitle(gfx::Canvas& canvas, gfx::Vec2 corner, std::string_view name, std::string_view detail) {
    using namespace gfx;
    const Rect area{corner.x, corner.y, 340, 72};
    ui::drawPanel(canvas, area);
    drawText(canvas, base::upperCase(name), area.corner() + Vec2{20, 26},
             {.size = 26, .maxWidth = area.width - 36});
    drawText(canvas, detail, area.corner() + Vec2{16, 53}, {19, colors::mist, Align::Left, area.width - 36});
}

void drawKeyCard(gfx::Canvas& canvas, const ui::Shell& shell, std::size_t player, std::size_t players,
                 gfx::Vec2 corner, bool onCircuit) {
    using namespace gfx;
    using ui::Control;
    const auto cap = [&](Control control) { return ui::capOf(shell, {player, control}, players); };
    if (players == 1) {
        ui::drawCard(canvas, {corner.x, corner.y, keyCardWidth, 196});
        Vec2 at = corner + Vec2{16, onCircuit ? 22.F : 28.F};
        for (const Control control : base::valuesOf<Control>) {
            float x = at.x + ui::drawCap(canvas, shell, cap(control), at);
            if (!cap(control).round && control != Control::Turbo) {
                x +=
                    4 + ui::drawCap(canvas, shell,
                                    ui::capOf(shell, shell.controls.bindings().keysFor({1, control}).front()),
                                    {x + 4, at.y});
            }
            drawText(canvas, nameIn(shell.text, "control", control), {std::max(x + 12, at.x + 80), at.y},
                     {.size = 21, .maxWidth = 140});
            at.y += onCircuit ? 32.F : 36.F;
        }
        if (onCircuit)
            drawText(canvas, shell.text("hud.how_to_drift"), at - Vec2{0, 2},
                     {17, colors::gold, Align::Left, keyCardWidth - 26});
        return;
    }
    // Laid out like the keys themselves, to fit between the road and the edge of the screen.
    const Rect card{corner.x, corner.y, narrowKeyCardWidth, onCircuit ? 188.F : 150.F};
    ui::drawCard(canvas, card);
    if (onCircuit)
        drawParagraph(canvas, shell.text("hud.how_to_drift"), {card.x + 7, card.y + 144, card.width - 12, 42},
                      {.size = 14, .color = colors::gold});
    drawText(canvas, shell.text("player.numbered", player + 1), {card.middle().x, card.y + 20},
             {19, mix(seatColor(player), colors::white, 0.25F), Align::Middle, card.width - 12});
    constexpr auto places = base::enumTable<Control, Vec2>({{Control::Accelerate, {0, 54}},
                                                            {Control::Brake, {0, 86}},
                                                            {Control::Left, {-36, 86}},
                                                            {Control::Right, {36, 86}},
                                                            {Control::Turbo, {0, 124}}});
    for (const Control control : base::valuesOf<Control>) {
        const Vec2 place = places[control];
        ui::Cap shown = cap(control);
        // Three abreast have no room for "NUM", which the key above them says.
        const std::size_t space = shown.label.find(' ');
        if (place.y == places[Control::Brake].y && space != std::string::npos &&
            cap(Control::Accelerate).label.starts_with(shown.label.substr(0, space + 1)))
            shown.label.erase(0, space + 1);
        ui::drawCap(canvas, shell, shown,
                    {card.middle().x + place.x - ui::capWidth(canvas, shown) / 2, card.y + place.y},
                    control == Control::Turbo ? colors::cyan : colors::paper);
    }
}

} // namespace pothole::view
