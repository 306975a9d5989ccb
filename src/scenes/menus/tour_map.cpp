#include "../medal_row.hpp"
#include "game_menu.hpp"
#include "pothole/base/text.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;

constexpr Vec2 mapCorner{690, 0};

class TourMap final : public GameMenu {
public:
    explicit TourMap(Game& game) : GameMenu(game, Background::Plain) {
        std::size_t firstNotWon = 0;
        while (firstNotWon + 1 < game.tour.size() && bestOf(firstNotWon)) ++firstNotWon;
        setFocus(firstNotWon);
    }

    std::string_view name() const override { return "tour"; }

    std::vector<ui::MenuItem> items() override {
        std::vector<ui::MenuItem> all;
        for (std::size_t index = 0; index < game().tour.size(); ++index) {
            const int stage = static_cast<int>(index) + 1;
            all.push_back({.label = std::to_string(stage),
                           .area = Rect::around(placeOf(index), 36, 36),
                           .select =
                               [this, stage] {
                                   openCarSelect(game(), stageSetup(game().rules, game().tour, stage, 0),
                                                 stage);
                               },
                           .enabled = game().progress.isOpen(stage)});
        }
        return all;
    }

    /// Along the route, whichever way it turns on the map.
    void onAction(const ui::ActionEvent& event) override {
        if (!isDirection(event.action)) {
            GameMenu::onAction(event);
            return;
        }
        const bool onward = event.action == ui::Action::Up || event.action == ui::Action::Right;
        setFocus(ui::cycled(focus(), onward ? 1 : -1, game().tour.size()));
        shell().mixer.play(audio::Effect::MenuMove);
    }

private:
    Vec2 placeOf(std::size_t index) const {
        return mapCorner + Vec2{real(game().tour[index].mapX), real(game().tour[index].mapY)};
    }
    std::optional<int> bestOf(std::size_t index) const {
        return game().progress.bestTicks(static_cast<int>(index) + 1);
    }

    void drawContent(Canvas& canvas) override {
        const std::size_t stages = game().tour.size();
        ui::drawTitle(canvas, text("mode.tour"),
                      text("tour.progress", std::min(game().progress.stagesWon.size(), stages), stages));
        canvas.sprite(shell().atlas()["tour_map"], mapCorner);
        for (std::size_t index = 1; index < stages; ++index) {
            strokeLine(canvas, placeOf(index - 1), placeOf(index), 8, colors::ink.faded(0.8F));
            strokeLine(canvas, placeOf(index - 1), placeOf(index), 4,
                       bestOf(index - 1) ? colors::gold : colors::mist);
        }
        drawStageCard(canvas, {ui::margin, 128, 590, 510}, focus());
    }

    void drawStageCard(Canvas& canvas, const Rect& card, std::size_t index) {
        const race::Stage& stage = game().tour[index];
        const int number = static_cast<int>(index) + 1;
        const Vec2 corner = card.corner() + Vec2{28, 0};
        const float width = card.width - 56;
        ui::drawCard(canvas, card);
        drawText(canvas, base::upperCase(text("tour.stage", number)), corner + Vec2{0, 36},
                 {.size = 21, .color = colors::mist});
        drawText(canvas, base::upperCase(levelName(game(), number)), corner + Vec2{0, 78},
                 {40, colors::gold, Align::Left, width});
        const std::string about = fmt::format("level.{}.about", game().rules.level(number).id);
        if (shell().text.has(about))
            drawParagraph(canvas, text(about), {corner.x, card.y + 108, width, 62}, {.size = 21});

        // The rival gives way if the player drives the same model.
        const race::Rules& rules = game().rules;
        const std::size_t ownModel = rules.findModel(shell().settings().players[0].car).value_or(0);
        const std::string& rivalCar =
            rules.models[stageSetup(rules, game().tour, number, ownModel).models[1]].name;
        canvas.sprite(game().art.largeCar(rivalCar), corner + Vec2{62, 226},
                      {.scale = 0.46F, .rotation = pi / 2});
        drawText(canvas, stage.rivalName, corner + Vec2{146, 212}, {.size = 31, .maxWidth = width - 146});
        drawText(canvas,
                 text("tour.rival", nameIn(shell().text, "bot", stage.rival)) + " · " +
                     carName(game(), rivalCar),
                 corner + Vec2{144, 244}, {.size = 20, .color = colors::mist});

        const auto best = bestOf(index);
        drawMedalRow(canvas, shell(), {corner.x, card.y + 305, 546, 50}, stage.medalSeconds, best);
        std::string status = best ? text("tour.best", timeText(shell().text, *best)) : text("tour.not_won");
        if (!game().progress.isOpen(number)) status = text("tour.locked", number - 1);
        fillRect(canvas, {corner.x, card.y + 396, width, 1}, colors::slate);
        drawParagraph(canvas, status, {corner.x, card.y + 414, width, 80},
                      {.size = 23, .color = colors::gold});
    }

    void drawFocus(Canvas& canvas, const Rect& area) override {
        fillCircle(canvas, area.middle(), 25, colors::ink);
        fillCircle(canvas, area.middle(), 23, colors::gold);
    }

    void drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) override {
        const Vec2 at = item.area.middle();
        const auto best = bestOf(index);
        fillCircle(canvas, at, 18, colors::ink);
        fillCircle(canvas, at, 15.5F, item.enabled ? colors::paper : colors::slate);
        if (item.enabled) {
            drawText(canvas, item.label, at - Vec2{1, 0}, {20, colors::ink, Align::Middle});
        } else {
            canvas.sprite(shell().atlas()["lock"], at, {colors::mist, 0.6F});
        }
        if (!best) return;
        const auto medal = game().tour[index].medalFor(*best);
        canvas.sprite(medal ? medalSprite(shell(), *medal) : shell().atlas()["check"], at + Vec2{15, 12},
                      {medal ? colors::white : colors::green, 0.7F});
    }
};

} // namespace

void openTourMap(Game& game) {
    game.shell.scenes.push<TourMap>(game);
}

} // namespace pothole::scenes
