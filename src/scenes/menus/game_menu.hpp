#pragma once

#include "../screens.hpp"
#include "../wording.hpp"
#include "scene_kit/backdrop_menu.hpp"

namespace pothole::scenes {

inline constexpr gfx::Color warningColor = gfx::rgb(0xff9d94);

/// A menu of the racer, which may use the whole Game.
class GameMenu : public BackdropMenu {
public:
    GameMenu(Game& game, Background background) : BackdropMenu(game, background), m_game(game) {}

protected:
    Game& game() const { return m_game; }

private:
    Game& m_game;
};

} // namespace pothole::scenes
