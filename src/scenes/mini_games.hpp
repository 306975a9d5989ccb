#pragma once

#include "dice_screens/entrance.hpp"
#include "life_screens/entrance.hpp"
#include "plane_screens/entrance.hpp"

#include <array>

namespace pothole::scenes {

struct MiniGame {
    /// For `pothole open`, the picture "card_NAME" and the strings "minigames.NAME" and its ".about".
    std::string_view name;
    void (*open)(SceneContext&);
};

/// The only place where the racer knows of them.
inline constexpr std::array miniGames{
    MiniGame{"plane", openPlaneHunt},
    MiniGame{"dice", openDiceRace},
    MiniGame{"life", openLife},
};

} // namespace pothole::scenes
