#include "game_menu.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;

/// The three modes, and then the Tour.
constexpr auto modeCards = base::names("obstacle", "bot", "versus", "tour");
constexpr std::size_t tourCard = 3;

class ModeSelect final : public GameMenu {
public:
    explicit ModeSelect(Game& game) : GameMenu(game, Background::RaceDimmed) {
        const storage::Choices& last = shell().settings().choices;
        setFocus(last.tour ? tourCard : static_cast<std::size_t>(last.mode));
    }

    std::string_view name() const override { return "modes"; }

    std::vector<ui::MenuItem> items() override {
        const ui::Spacing places{{ui::margin + 5, 160, 270, 410}, {293, 0}};
        std::vector<ui::MenuItem> all;
        all.reserve(modeCards.size());
        for (std::size_t card = 0; card < modeCards.size(); ++card) {
            all.push_back({text(fmt::format("mode.{}", modeCards[card])), places[card],
                           [this, card] { choose(card); }});
        }
        return all;
    }

private:
    void choose(std::size_t card) {
        storage::Choices& choices = shell().settings().choices;
        choices.tour = card == tourCard;
        if (choices.tour) {
            openTourMap(game());
        } else {
            choices.mode = base::valuesOf<race::Mode>[card];
            openLevelSelect(game(), choices.mode);
        }
    }

    void drawContent(Canvas& canvas) override { ui::drawTitle(canvas, text("mode.title")); }
    void drawFocus(Canvas& canvas, const Rect& area) override { drawFrame(canvas, area); }

    void drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) override {
        drawPictureCard(canvas, item, index, fmt::format("mode_{}", modeCards[index]),
                        text(fmt::format("mode.{}.about", modeCards[index])));
    }
};

} // namespace

void openModeSelect(Game& game) {
    game.shell.scenes.push<ModeSelect>(game);
}

} // namespace pothole::scenes
