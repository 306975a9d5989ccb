#include "pothole/ui/preferences.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace pothole::ui {
namespace {

using platform::PixelSize;

/// Up to three quarters of the screen's height, in the usual shape, and no less than the usual size.
PixelSize firstSizeWithin(PixelSize largest) {
    constexpr PixelSize step{320, 180};
    const int steps = std::clamp(std::min(largest.width / step.width, largest.height * 3 / 4 / step.height),
                                 4, storage::longestWindowSide / step.width);
    return {steps * step.width, steps * step.height};
}

PixelSize shrunkToFit(PixelSize size, PixelSize largest) {
    if (size.width > largest.width || size.height > largest.height) {
        size = {std::min(largest.width, size.width * largest.height / size.height),
                std::min(largest.height, size.height * largest.width / size.width)};
    }
    return {std::max(size.width, storage::narrowestWindow), std::max(size.height, storage::lowestWindow)};
}

} // namespace

Preferences::Preferences(storage::DataFolder folder, const Overrides& overrides)
    : m_folder(std::move(folder)), m_sizeIsOverridden(overrides.size.has_value()) {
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

void Preferences::fitWindow(PixelSize largest) {
    const auto setSize = [](storage::Settings& settings, PixelSize size) {
        settings.display.width = size.width;
        settings.display.height = size.height;
    };
    if (std::error_code unreadable; !exists(m_folder.settings(), unreadable))
        setSize(m_stored, firstSizeWithin(largest));
    if (m_sizeIsOverridden) return;
    const PixelSize size = shrunkToFit({m_stored.display.width, m_stored.display.height}, largest);
    setSize(current, size);
    setSize(m_atLastSave, size);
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
