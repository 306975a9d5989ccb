#include "game_menu.hpp"
#include "pothole/base/text.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;
using race::BotRank;

class RivalSelect final : public GameMenu {
public:
    RivalSelect(Game& game, race::RaceSetup setup)
        : GameMenu(game, Background::RaceDimmed), m_setup(std::move(setup)) {
        setFocus(static_cast<std::size_t>(shell().settings().choices.rival));
    }

    std::string_view name() const override { return "rivals"; }

    std::vector<ui::MenuItem> items() override {
        const ui::Spacing places{{ui::margin + 5, 210, 270, 260}, {293, 0}};
        std::vector<ui::MenuItem> all;
        all.reserve(base::countOf<BotRank>);
        for (const BotRank rank : base::valuesOf<BotRank>) {
            all.push_back(
                {nameIn(shell().text, "bot", rank), places[all.size()], [this, rank] { choose(rank); }});
        }
        return all;
    }

private:
    void choose(BotRank rank) {
        shell().settings().choices.rival = rank;
        m_setup.drivers[1] = race::Bot{.rank = rank};
        openCarSelect(game(), m_setup);
    }

    void drawContent(Canvas& canvas) override {
        ui::drawTitle(canvas, text("rival.title"));
        drawText(canvas, text("rival.note"), {stage.middle().x, 530},
                 {22, colors::mist, Align::Middle, 1140});
    }

    void drawFocus(Canvas& canvas, const Rect& area) override { drawFrame(canvas, area); }

    void drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) override {
        const Rect& area = item.area;
        ui::drawCard(canvas, area);
        for (std::size_t star = 0; star < base::countOf<BotRank>; ++star) {
            canvas.sprite(shell().atlas()["star"], area.corner() + Vec2{40 + 42 * real(star), 54},
                          {star <= index ? colors::gold : colors::slate, 1.2F});
        }
        drawText(canvas, base::upperCase(item.label), area.corner() + Vec2{20, 120},
                 {38, index == focus() ? colors::gold : colors::paper, Align::Left, area.width - 40});
        drawParagraph(canvas, text(fmt::format("bot.{}.about", base::namesOf<BotRank>[index])),
                      {area.x + 20, area.y + 156, area.width - 40, 92}, {.size = 21, .color = colors::mist});
    }

    race::RaceSetup m_setup;
};

} // namespace

void openRivalSelect(Game& game, race::RaceSetup setup) {
    game.shell.scenes.push<RivalSelect>(game, std::move(setup));
}

} // namespace pothole::scenes
