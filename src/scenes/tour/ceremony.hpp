#pragma once

#include "../menus/game_menu.hpp"
#include "ui/confetti.hpp"

namespace pothole::scenes {

/// A screen that shows what has been achieved, over a row of buttons. Going back takes the first of them.
class Ceremony : public GameMenu {
public:
    using GameMenu::GameMenu;

    bool isAnimating() const override { return true; }

    std::vector<ui::MenuItem> items() final {
        std::vector<ui::MenuItem> all = buttons();
        layOutButtons(all, 606);
        return all;
    }

    void update(float seconds) override {
        GameMenu::update(seconds);
        m_confetti.update(seconds);
    }

    void draw(gfx::Canvas& canvas) override {
        GameMenu::draw(canvas);
        m_confetti.draw(canvas);
    }

protected:
    virtual std::vector<ui::MenuItem> buttons() = 0;

    void celebrate() {
        m_confetti.start();
        shell().mixer.play(audio::Effect::Record);
    }

private:
    void goBack() final { buttons().front().select(); }

    void drawItem(gfx::Canvas& canvas, const ui::MenuItem& item, std::size_t index) final {
        drawButton(canvas, item, index);
    }

    ui::Confetti m_confetti{shell().atlas()};
};

} // namespace pothole::scenes
