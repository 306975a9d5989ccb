#pragma once

#include "pothole/gfx/canvas.hpp"

namespace pothole::scenes::editing {

/// Something to click. Like a menu's items, a screen's buttons are listed afresh whenever they are needed.
struct Button {
    gfx::Rect area;
    std::function<void()> press; ///< Empty while it cannot be used.
    std::function<void(gfx::Canvas&, bool hovered)> draw;
    std::string tip; ///< Shown while the pointer is on it.
};

using Buttons = std::vector<Button>;

enum class ButtonLook : std::uint8_t {
    Plain,
    Prime,  ///< The thing to do next.
    Listed, ///< One of a list, and not the chosen one.
    Chosen,
};

Button textButton(const gfx::Rect& area, std::string label, ButtonLook look, std::function<void()> press,
                  std::string tip = "");

void drawHeading(gfx::Canvas& canvas, std::string_view heading, float y, float width = 200);

/// Where the panel on the right has its content.
inline constexpr float sideLeft = 1064;
inline constexpr float sideWidth = 204;

} // namespace pothole::scenes::editing
