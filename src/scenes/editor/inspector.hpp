#pragma once

#include "buttons.hpp"
#include "workbench.hpp"

/// The top of the panel on the right: the settings of what is selected, or else of the circuit.
namespace pothole::scenes::editing {

struct Setting {
    std::string label;
    std::string value;
    std::function<void(int)> adjust; ///< By -1 or 1. Without it, the value is only shown.
    std::function<void()> act;       ///< Makes the whole row a button.
    bool isWrong = false;
};

struct SettingsSheet {
    std::string heading;
    std::vector<Setting> rows;
};

SettingsSheet settingsOf(Workbench& bench);

void addSettingButtons(Buttons& buttons, const SettingsSheet& sheet, const ui::Shell& shell);
/// The cross beside the heading.
Button closingButton(std::function<void()> close, std::string tip);
void drawSettings(gfx::Canvas& canvas, const SettingsSheet& sheet);

} // namespace pothole::scenes::editing
