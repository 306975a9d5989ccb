#include "../menus/game_menu.hpp"
#include "replays.hpp"

namespace pothole::scenes {
namespace {

class ReplayOptions final : public GameMenu {
public:
    ReplayOptions(Game& game, ReplayChoices choices)
        : GameMenu(game, Background::SceneBelow), m_choices(std::move(choices)) {}

    std::string_view name() const override { return "replay-options"; }

    std::vector<ui::MenuItem> items() override {
        const auto leavingFor = [this](const std::function<void()>& choice) {
            return [this, &choice] {
                goBack();
                choice();
            };
        };
        return {
            {.label = text("replay.race_ghost"),
             .area = rows[0],
             .select = leavingFor(m_choices.raceGhost),
             .value = m_choices.driver,
             .enabled = m_choices.raceGhost != nullptr},
            {text("replay.keep"), rows[1], leavingFor(m_choices.keep)},
            {text("replay.hide"), rows[2], leavingFor(m_choices.hidePanels)},
        };
    }

private:
    static constexpr ui::Spacing rows{{ui::margin - 8, 150, 560, 52}, {0, 58}};

    void drawContent(gfx::Canvas& canvas) override {
        using namespace gfx;
        constexpr auto notes =
            base::names("replay.race_ghost.about", "replay.keep.about", "replay.hide.about");
        ui::drawTitle(canvas, text("replay.title"));
        drawParagraph(canvas, text(notes[focus()]), {ui::margin + 12, 338, 540, 90},
                      {.size = 22, .color = colors::mist});
        drawText(canvas, text("replay.shortcuts"), {ui::margin + 12, 624},
                 {19, colors::mist, Align::Left, 1130});
    }

    ReplayChoices m_choices;
};

} // namespace

void openReplayOptions(Game& game, ReplayChoices choices) {
    game.shell.scenes.push<ReplayOptions>(game, std::move(choices));
}

} // namespace pothole::scenes
