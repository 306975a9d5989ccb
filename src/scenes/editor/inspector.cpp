#include "inspector.hpp"

#include "pothole/gfx/shapes.hpp"
#include "pothole/ui/menu.hpp"

namespace pothole::scenes::editing {

using namespace gfx;

namespace {

constexpr ui::Spacing settingRows{{sideLeft, 98, sideWidth, 26}, {0, 29}};
constexpr float settingValueWidth = 130;
constexpr float settingArrowWidth = 22;

} // namespace

void addSettingButtons(Buttons& buttons, const SettingsSheet& sheet, const ui::Shell& shell) {
    for (std::size_t index = 0; index < sheet.rows.size(); ++index) {
        const Setting& setting = sheet.rows[index];
        const Rect row = settingRows[index];
        if (setting.act) buttons.push_back(textButton(row, setting.label, ButtonLook::Plain, setting.act));
        if (!setting.adjust) continue;
        // Each arrow answers for its half of the value.
        for (const int step : {-1, 1}) {
            const Rect half{row.right() - settingValueWidth / (step < 0 ? 1.F : 2.F), row.y,
                            settingValueWidth / 2, row.height};
            const Vec2 arrow = half.middle() + Vec2{real(step) * (half.width - settingArrowWidth + 8) / 2, 0};
            const auto drawArrow = [&shell, arrow, step](Canvas& canvas, bool hovered) {
                ui::drawPointer(canvas, shell, arrow, step < 0 ? ui::Action::Left : ui::Action::Right,
                                hovered ? colors::gold : colors::mist, hovered ? 17 : 13);
            };
            buttons.push_back({half, [adjust = setting.adjust, step] { adjust(step); }, drawArrow});
        }
    }
}

Button closingButton(std::function<void()> close, std::string tip) {
    constexpr Rect area{sideLeft + sideWidth - 28, 65, 28, 26};
    const auto drawCross = [middle = area.middle()](Canvas& canvas, bool hovered) {
        for (const Vec2 arm : {Vec2{6, 6}, Vec2{6, -6}})
            strokeLine(canvas, middle - arm, middle + arm, 3, hovered ? colors::gold : colors::mist);
    };
    return {area, std::move(close), drawCross, std::move(tip)};
}

void drawSettings(Canvas& canvas, const SettingsSheet& sheet) {
    drawHeading(canvas, sheet.heading, 78, sideWidth - 32);
    for (std::size_t index = 0; index < sheet.rows.size(); ++index) {
        const Setting& setting = sheet.rows[index];
        if (setting.act) continue;
        const Rect row = settingRows[index];
        drawText(canvas, setting.label, {row.x, row.middle().y},
                 {17, colors::mist, Align::Left, row.width - settingValueWidth});
        drawText(canvas, setting.value, {row.right() - settingValueWidth / 2, row.middle().y},
                 {18, setting.isWrong ? colors::red : colors::paper, Align::Middle, settingValueWidth - 32});
    }
}

} // namespace pothole::scenes::editing
