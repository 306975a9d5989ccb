#include "readout.hpp"

#include "base/digits.hpp"
#include "pothole/base/text.hpp"
#include "pothole/ui/widgets.hpp"

namespace pothole::scenes::sandbox {
namespace {

using namespace gfx;

constexpr float panelTop = 16;
constexpr float panelHeight = 70;
constexpr float panelInset = 20;
constexpr float speedPanelWidth = 270;

struct Counter {
    std::string label;
    std::string digits;
    Color color;
};

/// Side by side, in panels that widen with their numbers. The digits shrink together if `room` is short.
void drawCounters(Canvas& canvas, std::span<const Counter> counters, float left, float room) {
    constexpr float narrowest = 110;
    constexpr float gap = 8;
    const auto widthAt = [&](const Counter& counter, float size) {
        return std::max(narrowest, std::ceil(textWidth(canvas, counter.digits, size))) + 2 * panelInset;
    };
    float size = 32;
    while (widthAt(counters[0], size) + gap + widthAt(counters[1], size) > room) size -= 2;
    for (const Counter& counter : counters) {
        const float width = widthAt(counter, size);
        ui::drawPanel(canvas, {left, panelTop, width, panelHeight});
        drawText(canvas, base::upperCase(counter.label), {left + panelInset + 2, panelTop + 18},
                 {16, colors::mist, Align::Left, width - 2 * panelInset});
        drawText(canvas, counter.digits, {left + panelInset - 2, panelTop + 47},
                 {size, counter.color, Align::Left, width - panelInset});
        left += width + gap;
    }
}

void drawSpeed(Canvas& canvas, const ui::Shell& shell, const Simulation& simulation, const Rect& panel) {
    ui::drawPanel(canvas, panel);
    const Rect inside{panel.x + panelInset, panel.y, panel.width - 2 * panelInset, panel.height};
    const auto progress = simulation.slowProgress();
    const std::string state = progress ? shell.text("life.working", static_cast<int>(*progress * 100))
                                       : shell.text(simulation.isRunning() ? "life.running" : "life.paused");
    const float meterWidth = 120;
    drawText(canvas, base::upperCase(state), {inside.x + 2, inside.y + 18},
             {16, colors::mist, Align::Left, inside.width - meterWidth - 6});
    const float notch = meterWidth / Simulation::speedCount;
    for (std::size_t speed = 0; speed < Simulation::speedCount; ++speed) {
        const bool reached = speed <= simulation.speed();
        const float height = reached ? 12 : 4;
        fillSlanted(canvas,
                    {inside.right() - meterWidth + notch * real(speed) + 4, inside.y + 24 - height, notch - 3,
                     height},
                    reached ? colors::cyan : colors::slate);
    }

    const Vec2 icon{inside.x + 8, inside.y + 47};
    if (simulation.isRunning()) {
        ui::drawPointer(canvas, shell, icon, ui::Action::Right, colors::green, 20);
    } else {
        for (const float x : {-9.F, 2.F}) fillSlanted(canvas, {icon.x + x, icon.y - 9, 6, 18}, colors::paper);
    }
    const auto rate = simulation.rate();
    drawText(canvas,
             rate ? shell.text("life.rate", base::groupDigits(std::to_string(*rate)))
                  : shell.text("life.exponential"),
             icon + Vec2{18, 0},
             {rate > 100'000 ? 19.F : 24.F, colors::paper, Align::Left, inside.width - 20});
}

/// A ruler whose length is a power of ten cells, or twice or five times one.
void drawRuler(Canvas& canvas, const ui::Shell& shell, const TileView& view) {
    constexpr double longest = 150;
    const double most = longest / view.tileSize();
    double cells = std::pow(10, std::floor(std::log10(most)));
    for (const double multiple : {5, 2}) {
        if (cells * multiple > most) continue;
        cells *= multiple;
        break;
    }
    const std::string label = shell.text("life.ruler", base::groupDigits(fmt::format("{:.0f}", cells)));
    const float length = std::round(real(cells * view.tileSize()));
    const float labelWidth = textWidth(canvas, label, 18);
    const float width = length + labelWidth + 40;
    const Rect panel{view.area().right() - 22 - width, 614, width, 30};
    ui::drawPanel(canvas, panel);
    const Vec2 end = canvas.snapped({panel.right() - 14, panel.middle().y});
    fillRect(canvas, {end.x - length, end.y + 3, length, 2}, colors::mist);
    for (const float x : {end.x - length, end.x - 2}) fillRect(canvas, {x, end.y - 5, 2, 8}, colors::mist);
    drawText(canvas, label, {panel.x + 14, end.y}, {18, colors::mist, Align::Left, labelWidth + 1});
}

/// Nobody should lose the pattern: a speck gets a ring, and what is out of sight an arrow.
void drawLocator(Canvas& canvas, const ui::Shell& shell, const life::Box& box, const TileView& view) {
    const Rect place = view.rectOf(tilesOf(box));
    if (!place.grown(1).overlap(view.area()).isEmpty()) {
        if (view.tileSize() < 1 && std::max(place.width, place.height) < 6)
            strokeArc(canvas, place.middle(), 12, 2, 0, 2 * pi, colors::gold);
        return;
    }
    const Vec2 way = place.middle() - view.area().middle();
    const Rect track = view.area().grown(-130);
    const Vec2 offset =
        way * (0.5F / std::max(std::abs(way.x) / track.width, std::abs(way.y) / track.height));
    const Vec2 at = track.middle() + offset;
    fillCircle(canvas, at, 20, colors::ink);
    canvas.sprite(shell.atlas()["arrow"], at, {colors::gold, 0.8F, std::atan2(offset.x, -offset.y)});
}

} // namespace

void drawReadout(Canvas& canvas, const ui::Shell& shell, const Simulation& simulation, const TileView& view) {
    const Pattern& pattern = simulation.pattern();
    if (const auto box = pattern.box()) drawLocator(canvas, shell, *box, view);
    const Rect speed{view.area().right() - 22 - speedPanelWidth, panelTop, speedPanelWidth, panelHeight};
    const std::array counters{Counter{shell.text("life.generation"),
                                      base::groupDigits(std::to_string(pattern.generation())), colors::gold},
                              Counter{shell.text("life.population"),
                                      base::groupDigits(pattern.population().toString()), colors::paper}};
    const float left = view.area().x + 22;
    drawCounters(canvas, counters, left, speed.x - 8 - left);
    drawSpeed(canvas, shell, simulation, speed);
    drawRuler(canvas, shell, view);
}

void drawHintStrip(Canvas& canvas, const ui::Shell& shell, const Rect& board, std::string_view mouseHelp) {
    const Rect strip{board.x, 656, board.width, board.bottom() - 656};
    fillRect(canvas, strip, colors::ink.faded(0.92F));
    if (shell.controls.lastDevice() != ui::Device::Mouse) return;
    drawText(canvas, mouseHelp, {strip.right() - 22, 682}, {19, colors::mist, Align::Right, 490});
}

void drawActivity(Canvas& canvas, const Rect& board, std::string_view activity) {
    const Rect panel = Rect::around(board.middle(), 380, 70);
    fillSlanted(canvas, panel, colors::gold);
    drawText(canvas, activity, panel.middle(), {30, colors::ink, Align::Middle, panel.width - 40});
}

} // namespace pothole::scenes::sandbox
