#pragma once

#include "scene_kit/scene_context.hpp"
#include "simulation.hpp"

/// The screens over the board. Each calls back once it has asked for its own removal.
namespace pothole::scenes::sandbox {

/// One of assets/life/. Throws base::Error.
Pattern readClassic(const ui::Shell& shell, std::string_view name);

/// `focus` is kept up to date, so that the shelf opens where it was left. Throws base::Error.
void openShelf(SceneContext& context, std::size_t& focus, std::function<void(const Pattern&)> onPick);

/// Where the player's own patterns are saved.
std::filesystem::path patternFolder(const ui::Shell& shell);

void openFileBrowser(SceneContext& context, const std::filesystem::path& folder,
                     std::function<void(const std::filesystem::path&)> onPick);

} // namespace pothole::scenes::sandbox
