#include "base/enum_words.hpp"
#include "entrance.hpp"
#include "plan.hpp"
#include "scene_kit/mini_game_menu.hpp"

namespace pothole::scenes::dice_race {
namespace {

class VenueSelect final : public MiniGameMenu {
public:
    explicit VenueSelect(SceneContext& context) : MiniGameMenu(context) {
        if (context.loopbackOnly) m_plan.port = 0;
    }

    std::string_view name() const override { return "dice"; }

    std::vector<ui::MenuItem> items() override {
        const ui::Spacing rows{{48, 122, 700, 46}, {0, 51}};
        std::vector<ui::MenuItem> all;
        all.reserve(base::countOf<Venue>);
        for (const Venue venue : base::valuesOf<Venue>) {
            all.push_back({nameIn(shell().text, "dice.venue", venue), rows[all.size()],
                           [this, venue] { openSetup(context(), venue, m_plan); }});
        }
        return all;
    }

private:
    void drawContent(gfx::Canvas& canvas) override {
        using namespace gfx;
        ui::drawTitle(canvas, text("minigames.dice"));
        drawAboutCard(canvas, "card_dice",
                      text(fmt::format("dice.venue.{}.about", base::nameOf(base::valuesOf<Venue>[focus()]))));

        constexpr std::array<std::pair<std::string_view, std::string_view>, 4> rules{
            {{"die_5", "dice.rule.roll"},
             {"pothole_0", "dice.rule.pothole"},
             {"fuel", "dice.rule.fuel"},
             {"board_finish", "dice.rule.finish"}}};
        const Rect card{ui::margin, 322, 688, 300};
        ui::drawCard(canvas, card);
        Vec2 at{card.x + 48, card.y + 45};
        for (const auto& [picture, key] : rules) {
            const Sprite& sprite = shell().atlas()[picture];
            canvas.sprite(sprite, at, {.scale = 52 / sprite.source.width});
            drawText(canvas, text(key), at + Vec2{48, 0}, {22, colors::paper, Align::Left, card.width - 112});
            at.y += 71;
        }
    }

    Plan m_plan;
};

} // namespace
} // namespace pothole::scenes::dice_race

void pothole::scenes::openDiceRace(SceneContext& context) {
    context.shell.scenes.push<dice_race::VenueSelect>(context);
}
