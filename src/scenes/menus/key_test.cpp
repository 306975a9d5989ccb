#include "game_menu.hpp"
#include "pothole/base/text.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;

/// Shows which keys reach the game, so that two players can find out what their keyboard drops.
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
        for (std::size_t seat = 0; seat < 2; ++seat)
            drawPlayer(canvas, {ui::margin + 590 * real(seat), 184, 570, 340}, seat);

        Vec2 at{ui::margin, 580};
        at.x += 16 + drawText(canvas, base::upperCase(text("keys.arriving")), at,
                              {.size = 22, .color = colors::mist});
        for (const platform::Key key : base::valuesOf<platform::Key>) {
            if (shell().controls.isHeld(key) && at.x < 1120)
                at.x += 6 + ui::drawCap(canvas, shell(), ui::capOf(shell(), key), at);
        }
    }

    void drawPlayer(Canvas& canvas, const Rect& card, std::size_t seat) {
        constexpr std::array<Vec2, 5> places{
            {{0, 104}, {0, 196}, {-176, 196}, {176, 196}, {0, 288}}}; // In the order of Control.
        ui::drawCard(canvas, card);
        drawText(canvas, base::upperCase(text("player.numbered", seat + 1)), card.corner() + Vec2{22, 34},
                 {.size = 26, .color = mix(seatColor(seat), colors::white, 0.25F)});
        for (const ui::Control control : base::valuesOf<ui::Control>) {
            const Vec2 middle = Vec2{card.middle().x, card.y} + places[static_cast<std::size_t>(control)];
            const bool held = shell().controls.isHeld(ui::Binding{seat, control});
            const ui::Cap cap = ui::capOf(shell(), {seat, control}, 2);
            fillRounded(canvas, Rect::around(middle, 166, 82), 10, held ? colors::gold : colors::slate);
            ui::drawCap(canvas, shell(), cap, middle - Vec2{ui::capWidth(canvas, cap) / 2, 16});
            drawText(canvas, nameIn(shell().text, "control", control), middle + Vec2{0, 21},
                     {20, held ? colors::ink : colors::paper, Align::Middle, 150});
            if (held) canvas.sprite(shell().atlas()["check"], middle + Vec2{62, -20}, {colors::ink, 0.8F});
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
