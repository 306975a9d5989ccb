#include "game_menu.hpp"
#include "pothole/base/text.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;

/// Shows which keys reach the game, so that players can find out what their keyboard drops.
class KeyTest final : public GameMenu {
public:
    explicit KeyTest(Game& game) : GameMenu(game, Background::RaceDimmed) {}

    std::string_view name() const override { return "keys"; }

    std::vector<ui::MenuItem> items() override {
        return {{text("hint.back"), {970, 660, 250, 42}, [this] { goBack(); }}};
    }

    std::vector<ui::Hint> hints() override {
        return {{shell().controls.lastDevice() == ui::Device::Pad ? ui::Action::Pause : ui::Action::Back,
                 text("hint.back")}};
    }

    /// Every key that drives is being tested, so only those that pause a race leave.
    void onAction(const ui::ActionEvent& event) override {
        if (event.action == ui::Action::Pause ||
            (event.action == ui::Action::Back && event.device != ui::Device::Pad))
            goBack();
    }

private:
    void drawContent(Canvas& canvas) override {
        ui::drawTitle(canvas, text("controls.test"));
        drawParagraph(canvas, text("keys.about"), {ui::margin, 106, 1160, 64},
                      {.size = 22, .color = colors::mist});
        for (std::size_t seat = 0; seat < race::maxPlayers; ++seat)
            drawPlayer(canvas, {ui::margin + 590 * real(seat % 2), seat < 2 ? 184.F : 368.F, 570, 168}, seat);

        Vec2 at{ui::margin, 580};
        at.x += 16 + drawText(canvas, base::upperCase(text("keys.arriving")), at,
                              {.size = 22, .color = colors::mist});
        for (const platform::Key key : base::valuesOf<platform::Key>) {
            if (shell().controls.isHeld(key) && at.x < 1120)
                at.x += 6 + ui::drawCap(canvas, shell(), ui::capOf(shell(), key), at);
        }
    }

    void drawPlayer(Canvas& canvas, const Rect& card, std::size_t seat) {
        ui::drawCard(canvas, card);
        drawText(canvas, base::upperCase(text("player.numbered", seat + 1)), card.corner() + Vec2{16, 32},
                 {.size = 26, .color = mix(seatColor(seat), colors::white, 0.25F)});
        for (const ui::Control control : base::valuesOf<ui::Control>) {
            const Vec2 middle = card.corner() + Vec2{65 + 110 * real(static_cast<int>(control)), 110};
            const bool held = shell().controls.isHeld(ui::Binding{seat, control});
            const ui::Cap cap = ui::capOf(shell(), {seat, control}, seat < 2 ? 2 : race::maxPlayers);
            fillRounded(canvas, Rect::around(middle, 104, 82), 10, held ? colors::gold : colors::slate);
            ui::drawCap(canvas, shell(), cap, middle - Vec2{ui::capWidth(canvas, cap) / 2, 16});
            drawText(canvas, nameIn(shell().text, "control", control), middle + Vec2{0, 21},
                     {19, held ? colors::ink : colors::paper, Align::Middle, 98});
            if (held) canvas.sprite(shell().atlas()["check"], middle + Vec2{40, -28}, {colors::ink, 0.6F});
        }
    }

    void drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) override {
        drawButton(canvas, item, index);
    }
};

} // namespace

void openKeyTest(Game& game) {
    game.shell.scenes.push<KeyTest>(game);
}

} // namespace pothole::scenes
