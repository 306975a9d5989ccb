#pragma once

#include "scene_kit/scene_context.hpp"

namespace pothole::scenes {

/// Pushes the first screen of Plane Hunt.
void openPlaneHunt(SceneContext& context);

} // namespace pothole::scenes
