#include "pothole/ui/preferences.hpp"

#include <tuple>
#include <utility>

namespace pothole::ui {

Preferences::Preferences(storage::DataFolder folder, const Overrides& overrides)
    : m_folder(std::move(folder)) {
    current = m_stored = storage::loadSettings(m_folder, notices);
    storage::DisplaySettings& display = current.display;
    if (overrides.language) current.language = overrides.language;
    if (overrides.size) {
        display.width = overrides.size->width;
        display.height = overrides.size->height;
        display.fullscreen = false;
    }
    if (overrides.fullscreen) display.fullscreen = true;
    if (overrides.frameCap) {
        display.frameCap = *overrides.frameCap;
        display.vsync = false;
    }
    m_atLastSave = current;
}

platform::DisplayMode Preferences::displayMode() const {
    const storage::DisplaySettings& display = current.display;
    return {{display.width, display.height}, display.fullscreen, display.vsync};
}

void Preferences::save() {
    if (current == m_atLastSave) return;
    const storage::Settings before = std::exchange(m_atLastSave, current);
    const storage::Settings stored = std::exchange(m_stored, current);
    // What an override can set keeps its stored value until the player changes it.
    if (current.language == before.language) m_stored.language = stored.language;
    const auto keepUnchanged = [&](auto... members) {
        if (std::tie(current.display.*members...) == std::tie(before.display.*members...)) {
            ((m_stored.display.*members = stored.display.*members), ...);
        }
    };
    using Display = storage::DisplaySettings;
    keepUnchanged(&Display::width, &Display::height);
    keepUnchanged(&Display::fullscreen);
    keepUnchanged(&Display::vsync, &Display::frameCap);
    storage::saveSettings(m_folder, m_stored, notices);
}

} // namespace pothole::ui
