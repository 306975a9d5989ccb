#pragma once

#include "backdrop_menu.hpp"

namespace pothole::scenes {

/// A menu on the way to a mini-game.
class MiniGameMenu : public BackdropMenu {
public:
    explicit MiniGameMenu(SceneContext& context) : BackdropMenu(context, Background::RaceDimmed) {}

protected:
    /// To the right of a list: the game's picture, and words on the item that has the focus.
    void drawAboutCard(gfx::Canvas& canvas, std::string_view sprite, std::string_view about) const {
        const gfx::Rect card{820, 122, 400, 500};
        ui::drawCard(canvas, card);
        canvas.sprite(shell().atlas()[sprite], {card.middle().x, card.y + 138});
        drawParagraph(canvas, about, {card.x + 26, card.y + 272, card.width - 52, 212},
                      {.size = 22, .color = gfx::colors::mist});
    }

private:
    audio::Music music() const override { return audio::Music::Calm; }
};

} // namespace pothole::scenes
