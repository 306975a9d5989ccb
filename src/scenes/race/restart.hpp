#pragma once

#include "pothole/scenes/game.hpp"

namespace pothole::scenes {

/// The setup that starts this run afresh.
race::RaceSetup setupToRepeat(const Game& game, const storage::Run& run);

/// Whether this is the key that restarts a time trial: R, or Del if R drives.
bool isRestartKey(const ui::Shell& shell, const platform::InputEvent& event);
/// "R restarts". Empty if there is no such key, or if a pad is in use.
std::string restartHint(const ui::Shell& shell);

} // namespace pothole::scenes
