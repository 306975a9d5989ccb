#pragma once

#include "pothole/gfx/shapes.hpp"
#include "pothole/gfx/text.hpp"
#include "pothole/ui/shell.hpp"

/// The pieces that give every screen the same look.
namespace pothole::ui {

inline constexpr float margin = 60;

void drawPanel(gfx::Canvas& canvas, const gfx::Rect& area, float lean = 0.16F);
/// An upright panel, for more than a line or two.
void drawCard(gfx::Canvas& canvas, const gfx::Rect& area);
void drawTitle(gfx::Canvas& canvas, std::string_view title, std::string_view subtitle = "");

/// A small triangle that points the way of a direction.
void drawPointer(gfx::Canvas& canvas, const Shell& shell, gfx::Vec2 at, Action direction, gfx::Color color,
                 float size = 16);

/// The marks on a PlayStation pad's face buttons, in the order of PadControl.
enum class CapSymbol : std::uint8_t { Cross, Circle, Square, Triangle };

/// A key or a pad's button, as a picture.
struct Cap {
    std::string label;
    std::optional<Action> arrow; ///< Drawn in place of the label.
    bool round = false;
    std::optional<CapSymbol> symbol; ///< Drawn after the label.
};

Cap capOf(const Shell& shell, platform::Key key);
Cap capOf(platform::PadControl control);
Cap capOf(platform::PadControl control, platform::PadStyle style);
/// As on the pad that was used last.
Cap capOf(const Shell& shell, platform::PadControl control);
/// What this player presses for a control: a pad's button if they drive by pad, else the first key.
Cap capOf(const Shell& shell, Binding binding, std::size_t players);

float capWidth(gfx::Canvas& canvas, const Cap& cap);
/// `at` is the middle of its left edge. Returns its width.
float drawCap(gfx::Canvas& canvas, const Shell& shell, const Cap& cap, gfx::Vec2 at,
              gfx::Color face = gfx::colors::paper);

/// Empty if there are no hints.
gfx::Rect hintBarArea(gfx::Canvas& canvas, const Shell& shell, const std::vector<Hint>& hints);
void drawHints(gfx::Canvas& canvas, const Shell& shell, const std::vector<Hint>& hints);
std::optional<Action> hintAt(gfx::Canvas& canvas, const Shell& shell, const std::vector<Hint>& hints,
                             gfx::Vec2 point);

} // namespace pothole::ui
