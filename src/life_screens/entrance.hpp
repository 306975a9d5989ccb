#pragma once

#include "scene_kit/scene_context.hpp"

namespace pothole::scenes {

/// Pushes the first screen of Life.
void openLife(SceneContext& context);

} // namespace pothole::scenes
