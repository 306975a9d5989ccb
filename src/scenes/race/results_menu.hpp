#pragma once

#include "../menus/game_menu.hpp"
#include "ui/confetti.hpp"

namespace pothole::scenes {

/// A row of buttons over a finished race. It is deaf at first, since players are still pressing their driving
/// keys.
class ResultsMenu : public GameMenu {
public:
    explicit ResultsMenu(Game& game) : GameMenu(game, Background::SceneBelow) {}

    bool isAnimating() const override { return age() < m_deafUntil + 1 || !m_confetti.isEmpty(); }

    void onAction(const ui::ActionEvent& event) final {
        if (age() < (event.device == ui::Device::Mouse ? deafSeconds : m_deafUntil)) {
            m_deafUntil = std::max(m_deafUntil, age() + restSeconds);
        } else {
            onHeard(event);
        }
    }

    bool onPointer(const ui::PointerEvent& event) final {
        return age() < deafSeconds || GameMenu::onPointer(event);
    }

    void update(float seconds) override {
        GameMenu::update(seconds);
        m_confetti.update(seconds);
    }

protected:
    virtual void onHeard(const ui::ActionEvent& event) { GameMenu::onAction(event); }
    ui::Confetti& confetti() { return m_confetti; }

private:
    static constexpr float deafSeconds = 1;
    /// A key that is still being tapped does not count until all have rested this long.
    static constexpr float restSeconds = 0.75F;

    void drawItem(gfx::Canvas& canvas, const ui::MenuItem& item, std::size_t index) final {
        const gfx::Canvas::Scope scope(canvas);
        canvas.fade(age() < m_deafUntil ? 0.4F : 1);
        drawButton(canvas, item, index);
    }

    void drawFocus(gfx::Canvas& canvas, const gfx::Rect& area) final {
        fillSlanted(canvas, area, age() < m_deafUntil ? gfx::colors::slate : gfx::colors::gold);
    }

    float m_deafUntil = deafSeconds;
    ui::Confetti m_confetti{shell().atlas()};
};

} // namespace pothole::scenes
