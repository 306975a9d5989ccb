#include "cap_size.hpp"
#include "pothole/base/text.hpp"
#include "pothole/ui/widgets.hpp"

#include <numbers>

// Pictures of keys and of pads' buttons.
namespace pothole::ui {
namespace {

using namespace gfx;
using platform::Key;
using platform::PadControl;
using platform::PadStyle;

constexpr float capTextSize = 17;
constexpr float symbolWidth = 16;

/// By PadStyle, and then in the order of PadControl from South. Where there is no label there is a symbol.
constexpr std::array<std::array<std::string_view, 9>, 3> buttonLabels{{
    {"A", "B", "X", "Y", "LB", "RB", "START", "LT", "RT"},
    {"", "", "", "", "L1", "R1", "OPTIONS", "L2", "R2"},
    {"B", "A", "Y", "X", "L", "R", "+", "ZL", "ZR"},
}};

void drawSymbol(Canvas& canvas, CapSymbol symbol, Vec2 middle) {
    constexpr float line = 2.2F;
    const auto stroke = [&](Vec2 from, Vec2 to) {
        strokeLine(canvas, middle + from, middle + to, line, colors::ink);
    };
    switch (symbol) {
    case CapSymbol::Cross:
        stroke({-6, -6}, {6, 6});
        stroke({-6, 6}, {6, -6});
        break;
    case CapSymbol::Circle:
        strokeArc(canvas, middle, 6.8F, line, 0, 2 * std::numbers::pi_v<float>, colors::ink);
        break;
    case CapSymbol::Square: strokeRect(canvas, Rect::around(middle, 14, 14), 2, colors::ink); break;
    case CapSymbol::Triangle:
        stroke({0, -7.5F}, {7, 4.5F});
        stroke({7.5F, 4.5F}, {-7.5F, 4.5F});
        stroke({-7, 4.5F}, {0, -7.5F});
        break;
    }
}

} // namespace

Cap capOf(const Shell& shell, Key key) {
    if (key >= Key::Up && key <= Key::Right) {
        return {.arrow = static_cast<Action>(static_cast<int>(key) - static_cast<int>(Key::Up))};
    }
    return {base::upperCase(shell.window().keyLabel(key))};
}

Cap capOf(PadControl control, PadStyle style) {
    if (control <= PadControl::Right) return {.arrow = static_cast<Action>(control), .round = true};
    const auto button = static_cast<std::size_t>(control) - static_cast<std::size_t>(PadControl::South);
    const std::string_view label = buttonLabels[static_cast<std::size_t>(style)][button];
    if (label.empty()) return {.round = true, .symbol = static_cast<CapSymbol>(button)};
    return {.label = std::string(label), .round = true};
}

Cap capOf(PadControl control) {
    return capOf(control, PadStyle::Xbox);
}

Cap capOf(const Shell& shell, PadControl control) {
    return capOf(control, shell.controls.styleOf());
}

Cap capOf(const Shell& shell, Binding binding, std::size_t players) {
    const Controls& controls = shell.controls;
    if (const auto pad = controls.padInUse(binding.seat, players))
        return capOf(controls.padBindings().buttonsFor(binding).front(), controls.styleOf(pad));
    const auto keySet = static_cast<std::size_t>(controls.stationOf(binding.seat, players).keySet);
    return capOf(shell, controls.bindings().keysFor({keySet, binding.control}).front());
}

float capWidth(Canvas& canvas, const Cap& cap) {
    if (cap.label.empty()) return capHeight;
    const float words = std::ceil(textWidth(canvas, cap.label, capTextSize));
    return std::max(capHeight, words + 16 + (cap.symbol ? symbolWidth : 0));
}

float drawCap(Canvas& canvas, const Shell& shell, const Cap& cap, Vec2 at, Color face) {
    const Rect area{at.x, at.y - capHeight / 2, capWidth(canvas, cap), capHeight};
    fillRounded(canvas, area, cap.round ? capHeight / 2 - 1 : 5, face);
    if (cap.arrow) {
        const Vec2 step = stepOf(*cap.arrow);
        canvas.sprite(shell.atlas()["arrow"], area.middle(),
                      {colors::ink, 0.56F, std::atan2(step.x, -step.y)});
    } else if (!cap.label.empty()) {
        drawText(canvas, cap.label, area.middle() - Vec2{cap.symbol ? 1 + symbolWidth / 2 : 1, 0},
                 {capTextSize, colors::ink, Align::Middle});
    }
    if (cap.symbol) drawSymbol(canvas, *cap.symbol, {area.right() - capHeight / 2, at.y});
    return area.width;
}

} // namespace pothole::ui
