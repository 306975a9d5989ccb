#include "pothole/ui/widgets.hpp"

#include "cap_size.hpp"
#include "pothole/base/text.hpp"

namespace pothole::ui {
namespace {

using namespace gfx;
using platform::Key;
using platform::PadControl;

constexpr float capGap = 4;
constexpr float hintTextSize = 20;
constexpr float hintY = 682;

std::vector<Cap> capsOf(const Shell& shell, const Hint& hint) {
    // In the order of Action.
    constexpr std::array keys{Key::Up,     Key::Down,   Key::Left, Key::Right,  Key::Enter,   Key::Escape,
                              Key::Escape, Key::Delete, Key::Tab,  Key::PageUp, Key::PageDown};
    using enum PadControl;
    constexpr std::array buttons{Up,    Down, Left,  Right,        South,        East,
                                 Start, West, North, LeftShoulder, RightShoulder};
    const auto capFor = [&](Action action) {
        const auto index = static_cast<std::size_t>(action);
        return shell.controls.lastDevice() == Device::Pad ? capOf(shell, buttons[index])
                                                          : capOf(shell, keys[index]);
    };
    if (hint.action) return {capFor(*hint.action)};
    return {capFor(Action::Left), capFor(Action::Up), capFor(Action::Down), capFor(Action::Right)};
}

std::vector<Rect> layOutHints(Canvas& canvas, const Shell& shell, const std::vector<Hint>& hints) {
    std::vector<Rect> areas;
    float x = margin;
    for (const Hint& hint : hints) {
        float width = hint.label.empty() ? 0 : textWidth(canvas, hint.label, hintTextSize) + capGap;
        for (const Cap& cap : capsOf(shell, hint)) width += capWidth(canvas, cap) + capGap;
        areas.push_back({x, hintY - capHeight / 2, width, capHeight});
        x += width + (hint.label.empty() ? 0.F : 26.F);
    }
    return areas;
}

} // namespace

void drawPanel(Canvas& canvas, const Rect& area, float lean) {
    fillSlanted(canvas, area, colors::ink.faded(0.88F), lean);
}

void drawCard(Canvas& canvas, const Rect& area) {
    fillRect(canvas, area, colors::ink.faded(0.9F));
    fillRect(canvas, {area.x, area.y, area.width, 3}, colors::slate);
}

void drawTitle(Canvas& canvas, std::string_view title, std::string_view subtitle) {
    const float width =
        drawText(canvas, base::upperCase(title), {margin, 62}, {.size = 50, .maxWidth = 700, .shadow = true});
    drawText(canvas, subtitle, {margin + width + 22, 71},
             {.size = 24, .color = colors::gold, .maxWidth = 1130 - width, .shadow = true});
}

void drawPointer(Canvas& canvas, const Shell& shell, Vec2 at, Action direction, Color color, float size) {
    const Sprite& triangle = shell.atlas()["triangle"];
    const Vec2 step = stepOf(direction);
    canvas.sprite(triangle, at, {color, size / triangle.source.width, std::atan2(step.y, step.x)});
}

Rect hintBarArea(Canvas& canvas, const Shell& shell, const std::vector<Hint>& hints) {
    const std::vector<Rect> areas = layOutHints(canvas, shell, hints);
    if (areas.empty()) return {};
    return Rect{margin, areas.front().y, areas.back().right() - margin + 6, capHeight}.grown(6);
}

void drawHints(Canvas& canvas, const Shell& shell, const std::vector<Hint>& hints) {
    const std::vector<Rect> areas = layOutHints(canvas, shell, hints);
    if (areas.empty()) return;
    fillRounded(canvas, hintBarArea(canvas, shell, hints), 9, colors::ink.faded(0.8F));
    for (std::size_t i = 0; i < hints.size(); ++i) {
        Vec2 at{areas[i].x, hintY};
        for (const Cap& cap : capsOf(shell, hints[i])) at.x += drawCap(canvas, shell, cap, at) + capGap;
        drawText(canvas, hints[i].label, at + Vec2{capGap, 0}, {.size = hintTextSize, .color = colors::mist});
    }
}

std::optional<Action> hintAt(Canvas& canvas, const Shell& shell, const std::vector<Hint>& hints, Vec2 point) {
    const std::vector<Rect> areas = layOutHints(canvas, shell, hints);
    for (std::size_t i = 0; i < hints.size(); ++i) {
        if (areas[i].grown(2).contains(point)) return hints[i].action;
    }
    return std::nullopt;
}

} // namespace pothole::ui
