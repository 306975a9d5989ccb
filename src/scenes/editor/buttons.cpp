#include "buttons.hpp"

#include "pothole/base/text.hpp"
#include "pothole/gfx/shapes.hpp"
#include "pothole/gfx/text.hpp"

namespace pothole::scenes::editing {

using namespace gfx;

Button textButton(const Rect& area, std::string label, ButtonLook look, std::function<void()> press,
                  std::string tip) {
    const auto draw = [area, words = std::move(label), look, enabled = press != nullptr](Canvas& canvas,
                                                                                         bool hovered) {
        const Canvas::Scope scope(canvas);
        canvas.fade(enabled ? 1 : 0.4F);
        const bool isGold = look == ButtonLook::Prime || look == ButtonLook::Chosen;
        const bool isListed = look == ButtonLook::Listed || look == ButtonLook::Chosen;
        const Color rest = look == ButtonLook::Listed ? colors::none : colors::slate;
        fillSlanted(canvas, area,
                    mix(isGold ? colors::gold : rest, colors::paper, hovered && enabled ? 0.2F : 0));
        const bool isSmall = area.height < 28;
        const float size = look == ButtonLook::Plain || isSmall ? 17 : 22;
        drawText(canvas, isSmall ? words : base::upperCase(words),
                 {isListed ? area.x + 14 : area.middle().x, area.middle().y},
                 {size, isGold ? colors::ink : colors::paper, isListed ? Align::Left : Align::Middle,
                  area.width - (isListed ? 18.F : 8.F)});
    };
    return {area, std::move(press), draw, std::move(tip)};
}

void drawHeading(Canvas& canvas, std::string_view heading, float y, float width) {
    drawText(canvas, base::upperCase(heading), {sideLeft, y}, {22, colors::gold, Align::Left, width});
}

} // namespace pothole::scenes::editing
