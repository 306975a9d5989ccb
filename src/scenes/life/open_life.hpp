#pragma once

namespace pothole::scenes {

class Game;

void openLife(Game& game);

} // namespace pothole::scenes
