#pragma once

#include "scene_context.hpp"

namespace pothole::scenes {

struct FileRequest {
    struct Place {
        std::filesystem::path folder;
        std::string label;
    };

    std::string_view screenName;
    /// The start of the keys of its `title`, `formats`, `none`, `current`, `up` and `page`.
    std::string_view strings;
    std::vector<Place> places; ///< Up to three. The folder that the game was started in comes after them.
    std::filesystem::path folder;
    std::function<bool(const std::filesystem::path&)> accepts;
    std::function<void(gfx::Canvas&, gfx::Vec2 middle, gfx::Color)> drawFileIcon;
    /// Runs once the screen has asked for its own removal.
    std::function<void(const std::filesystem::path&)> onPick;
};

/// A row of well-known folders, over the folders and fitting files of the present one.
void openFileBrowser(SceneContext& context, FileRequest request);

} // namespace pothole::scenes
