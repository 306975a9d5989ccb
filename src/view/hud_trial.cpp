#include "hud.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

constexpr float timeRowHeight = 32;

/// A time to beat. It dims once it can no longer be.
void drawTarget(const HudContext& hud, const Rect& row, const Sprite& icon, std::string_view key, int ticks) {
    Canvas& canvas = hud.canvas;
    ui::drawPanel(canvas, row);
    const Canvas::Scope scope(canvas);
    if (hud.state.tick > ticks) canvas.fade(0.35F);
    const float y = row.middle().y;
    canvas.sprite(icon, {row.x + 24, y}, {.scale = 0.8F});
    drawText(canvas, hud.label(key), {row.x + 44, y}, {17, colors::mist, Align::Left, row.width - 146});
    drawText(canvas, timeText(hud.shell.text, ticks), {row.right() - 14, y},
             {22, colors::paper, Align::Right, 86});
}

} // namespace

void drawTimesToBeat(const HudContext& hud, Vec2 corner, float width, const storage::Ghost* ghost) {
    Rect row{corner.x, corner.y, width, timeRowHeight};
    const auto add = [&](std::string_view icon, std::string_view key, int ticks) {
        drawTarget(hud, row, hud.sprite(icon), key, ticks);
        row = row.moved({0, timeRowHeight + 4});
    };
    if (ghost) add("flag_chequered", hud.ghostIsGuest ? "hud.ghost" : "hud.best", ghost->ticks);
    if (!hud.medalSeconds) return;
    for (const race::Medal medal : {race::Medal::Gold, race::Medal::Silver, race::Medal::Bronze}) {
        const std::string_view name = base::nameOf(medal);
        add(fmt::format("medal_{}", name), fmt::format("medal.{}", name),
            ((*hud.medalSeconds)[medal] * race::ticksPerSecond).whole());
    }
}

void drawSplit(const HudContext& hud, const Rect& area) {
    const auto& split = hud.gauges.split;
    if (!split) return;
    Canvas& canvas = hud.canvas;
    const Color color = split->ticksBehind <= 0 ? colors::green : rgb(0xff7b72);
    const bool isNew = split->age < 1.6F;
    fillSlanted(canvas, area, isNew ? color : colors::ink.faded(0.88F));
    const float y = area.middle().y;
    drawText(canvas, hud.label("hud.split"), {area.x + 16, y},
             {17, isNew ? colors::ink : colors::mist, Align::Left, area.width * 0.45F});
    drawText(canvas, timeGapText(hud.shell.text, split->ticksBehind), {area.right() - 16, y},
             {.size = std::round(area.height * 0.7F),
              .color = isNew ? colors::ink : color,
              .align = Align::Right,
              .maxWidth = area.width * 0.45F,
              .pulse = 1 + 0.25F * ramp(split->age, 0.15F, 0)});
}

} // namespace pothole::view
