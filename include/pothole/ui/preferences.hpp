#pragma once

#include "pothole/platform/window.hpp"
#include "pothole/storage/settings.hpp"

namespace pothole::ui {

/// From the command line, for this run only.
struct Overrides {
    std::optional<std::string> language;
    std::optional<platform::PixelSize> size;
    bool fullscreen = false;
    std::optional<int> frameCap;
};

/// The settings in force: the stored ones under the overrides.
class Preferences {
public:
    Preferences(storage::DataFolder folder, const Overrides& overrides);

    storage::Settings current;
    storage::Notices notices; ///< Not yet shown.

    const storage::DataFolder& folder() const { return m_folder; }
    platform::DisplayMode displayMode() const;

    /// Before the window opens. On a first start this chooses a size that suits the screen. A stored size
    /// that is too large shrinks, for this run only, and one from the command line stays as it is.
    void fitWindow(platform::PixelSize largest);

    /// Writes whatever the player has changed, and no override. Throws base::Error, once for each change.
    void save();

private:
    storage::DataFolder m_folder;
    storage::Settings m_stored;
    storage::Settings m_atLastSave;
    bool m_sizeIsOverridden;
};

} // namespace pothole::ui
