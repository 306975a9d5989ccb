#pragma once

#include "view/race_art.hpp"

namespace pothole::scenes {

/// The view's art, under the name that pothole/scenes/game.hpp declares.
class RaceArt : public view::RaceArt {
public:
    using view::RaceArt::RaceArt;
};

} // namespace pothole::scenes
