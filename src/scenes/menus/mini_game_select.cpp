#include "../mini_games.hpp"
#include "../screens.hpp"
#include "scene_kit/mini_game_menu.hpp"

namespace pothole::scenes {
namespace {

class MiniGameSelect final : public MiniGameMenu {
public:
    using MiniGameMenu::MiniGameMenu;

    std::string_view name() const override { return "minigames"; }

    std::vector<ui::MenuItem> items() override {
        const float step = 1173 / gfx::real(miniGames.size());
        const ui::Spacing places{{ui::margin + 5, 160, step - 23, 416}, {step, 0}};
        std::vector<ui::MenuItem> all;
        all.reserve(miniGames.size());
        for (const MiniGame& card : miniGames) {
            all.push_back({text(fmt::format("minigames.{}", card.name)), places[all.size()],
                           [this, &card] { card.open(context()); }});
        }
        return all;
    }

private:
    void drawContent(gfx::Canvas& canvas) override { ui::drawTitle(canvas, text("menu.minigames")); }
    void drawFocus(gfx::Canvas& canvas, const gfx::Rect& area) override { drawFrame(canvas, area); }

    void drawItem(gfx::Canvas& canvas, const ui::MenuItem& item, std::size_t index) override {
        const std::string_view card = miniGames[index].name;
        drawPictureCard(canvas, item, index, fmt::format("card_{}", card),
                        text(fmt::format("minigames.{}.about", card)));
    }
};

} // namespace

void openMiniGames(Game& game) {
    game.shell.scenes.push<MiniGameSelect>(game);
}

} // namespace pothole::scenes
