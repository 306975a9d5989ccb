#include "../menus/game_menu.hpp"
#include "room_screens.hpp"

namespace pothole::scenes {
namespace {

class OnlineRaceMenu final : public GameMenu {
public:
    OnlineRaceMenu(Game& game, Visit& visit) : GameMenu(game, Background::SceneBelow), m_visit(visit) {}

    std::string_view name() const override { return "online-menu"; }

    std::vector<ui::MenuItem> items() override {
        const ui::Spacing rows{{ui::margin - 8, 190, 400, 52}, {0, 58}};
        std::vector<ui::MenuItem> all{
            {text("pause.resume"), rows[0], [this] { goBack(); }},
            {text("menu.settings"), rows[1], [this] { openSettings(game()); }},
            {text("online.leave"), rows[2], [this] { leaveRoom(game(), m_visit); }},
        };
        if (m_visit.client().isHost())
            all.push_back({text("online.call_off"), rows[3], [this] { askToCallOff(game(), m_visit); }});
        return all;
    }

    void onAction(const ui::ActionEvent& event) override {
        if (event.action == ui::Action::Pause) {
            goBack();
        } else {
            GameMenu::onAction(event);
        }
    }

private:
    bool isAnimating() const override { return true; }

    /// The road stays in sight, since the car is still on it.
    void drawBackground(gfx::Canvas& canvas) override {
        using namespace gfx;
        const Rect& bounds = canvas.bounds();
        fillRect(canvas, {bounds.x, 0, 460 - bounds.x, stage.height}, colors::ink.faded(0.9F));
        fillRightward(canvas, {460, 0, 140, stage.height}, colors::ink.faded(0.9F), colors::none);
    }

    void drawContent(gfx::Canvas& canvas) override {
        using namespace gfx;
        ui::drawTitle(canvas, text("menu.online"));
        drawText(canvas, text("online.no_pause"), {ui::margin, 122}, {24, colors::gold, Align::Left, 400});
        const online::Client& client = m_visit.client();
        const std::string line = m_visit.isComingBack() ? "–" : fmt::format("{} ms", client.ping());
        drawText(canvas,
                 fmt::format("{} · {} {}", text("online.room_code", client.lobby().code), text("online.ping"),
                             line),
                 {ui::margin, 156}, {22, colors::mist});
    }

    Visit& m_visit;
};

} // namespace

void openOnlineRaceMenu(Game& game, Visit& visit) {
    game.shell.scenes.push<OnlineRaceMenu>(game, visit);
}

} // namespace pothole::scenes
