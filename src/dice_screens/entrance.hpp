#pragma once

#include "scene_kit/scene_context.hpp"

namespace pothole::scenes {

/// Pushes the first screen of Dice Race.
void openDiceRace(SceneContext& context);

} // namespace pothole::scenes
