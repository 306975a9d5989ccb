#include "game_menu.hpp"
#include "pothole/base/text.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;
using ui::Action;

/// Each player has a cursor, and the two never stand on the same car. The menu's own focus is the cursor
/// of whoever moved last.
class CarSelect final : public GameMenu {
public:
    CarSelect(Game& game, race::RaceSetup setup, std::optional<int> tourStage)
        : GameMenu(game, Background::RaceDimmed), m_setup(std::move(setup)), m_tourStage(tourStage) {
        const auto remembered = [&](std::size_t seat) {
            return game.rules.findModel(shell().settings().players[seat].car).value_or(seat);
        };
        m_cursors = {remembered(0), otherModel(game.rules, remembered(0), remembered(1))};
        setFocus(m_cursors[0]);
    }

    std::string_view name() const override { return "cars"; }

    std::vector<ui::MenuItem> items() override {
        const auto& models = game().rules.models;
        const float step = (stage.width - 2 * ui::margin + 16) / real(models.size());
        const ui::Spacing places{{ui::margin, 138, step - 16, 290}, {step, 0}};
        std::vector<ui::MenuItem> all;
        all.reserve(models.size());
        for (const race::CarModel& model : models)
            all.push_back({carName(game(), model.name), places[all.size()], [this] { confirm(); }});
        return all;
    }

    void onAction(const ui::ActionEvent& event) override {
        // A player who is ready hands their keys to the other, so that one keyboard or pad can do both.
        takeTurn(players() == 2 && event.device != ui::Device::Mouse ? event.seat : 0);
        const int step = static_cast<int>(ui::stepOf(event.action).x);
        if (step == 0) {
            GameMenu::onAction(event);
            return;
        }
        std::size_t next = ui::cycled(focus(), step, game().rules.models.size());
        if (isOthers(next)) next = ui::cycled(next, step, game().rules.models.size());
        setFocus(m_cursors[m_seat] = next);
        shell().mixer.play(audio::Effect::MenuMove);
    }

    bool onPointer(const ui::PointerEvent& event) override {
        takeTurn(0);
        return GameMenu::onPointer(event);
    }

private:
    std::size_t players() const { return playerCount(m_setup.mode); }
    bool isOthers(std::size_t model) const { return players() == 2 && model == m_cursors[1 - m_seat]; }

    void takeTurn(std::size_t seat) {
        m_seat = m_ready[seat] && players() == 2 ? 1 - seat : seat;
        setFocus(m_cursors[m_seat]);
    }

    void onFocusMoved() override {
        if (!isOthers(focus())) m_cursors[m_seat] = focus();
    }

    void confirm() {
        if (isOthers(focus())) return;
        m_ready[m_seat] = true;
        shell().settings().players[m_seat].car = game().rules.models[m_cursors[m_seat]].name;
        if (players() == 2 && !m_ready[1 - m_seat]) return;

        if (m_tourStage) {
            m_setup = stageSetup(game().rules, game().tour, *m_tourStage, m_cursors[0]);
        } else {
            const std::size_t botsPick = static_cast<std::size_t>(m_setup.seed) % game().rules.models.size();
            m_setup.models = {m_cursors[0], players() == 2
                                                ? m_cursors[1]
                                                : otherModel(game().rules, m_cursors[0], botsPick)};
        }
        openNewRace(game(), m_setup, m_tourStage);
    }

    void goBack() override {
        if (!m_ready[0] && !m_ready[1]) GameMenu::goBack();
        m_ready = {};
    }

    /// Where a model stands among the others. The slowest still gets some bar.
    float rating(const race::CarModel& model, base::Fixed race::CarModel::* stat) const {
        const auto [worst, best] = std::ranges::minmax(game().rules.models, {}, stat);
        return best.*stat == worst.*stat
                   ? 1
                   : mix(0.3F, 1, view::toFloat((model.*stat - worst.*stat) / (best.*stat - worst.*stat)));
    }

    void drawContent(Canvas& canvas) override {
        ui::drawTitle(canvas, text("cars.title"),
                      m_setup.track ? base::excerpt(m_setup.track->name) : levelName(game(), m_setup.level));
        if (m_tourStage) drawTourRival(canvas, *m_tourStage);
        for (std::size_t seat = 0; seat < players(); ++seat) {
            const float x = players() == 1 ? stage.middle().x - 286 : ui::margin + 588 * real(seat);
            drawDetails(canvas, {x, 462, 572, 180}, seat);
        }
    }

    /// It follows the cursor, since the rival gives way if the player takes the same model.
    void drawTourRival(Canvas& canvas, int number) {
        const race::RaceSetup setup = stageSetup(game().rules, game().tour, number, m_cursors[0]);
        const std::string model = carName(game(), game().rules.models[setup.models[1]].name);
        const std::string& rival = game().tour[static_cast<std::size_t>(number - 1)].rivalName;
        drawText(canvas, text("cars.rival_drives", rival, model), {ui::margin, 113}, {21, colors::mist});
    }

    void drawDetails(Canvas& canvas, const Rect& card, std::size_t seat) {
        const race::CarModel& model = game().rules.models[m_cursors[seat]];
        ui::drawCard(canvas, card);
        drawText(canvas, base::upperCase(carName(game(), model.name)), card.corner() + Vec2{20, 36},
                 {34, colors::gold, Align::Left, 230});
        const std::string about = fmt::format("car.{}.about", model.name);
        if (shell().text.has(about))
            drawParagraph(canvas, text(about), {card.x + 20, card.y + 62, 230, 108},
                          {.size = 20, .color = colors::mist});
        const ui::Spacing bars{{card.x + 270, card.y + (players() == 1 ? 46.F : 76.F), 284, 15}, {0, 34}};
        drawRating(canvas, text("cars.top_speed"), rating(model, &race::CarModel::topSpeed), bars[0]);
        drawRating(canvas, text("cars.acceleration"), rating(model, &race::CarModel::acceleration), bars[1]);
        drawRating(canvas, text("cars.grip"), rating(model, &race::CarModel::grip), bars[2]);
        if (players() == 1) return;

        fillRect(canvas, {card.x, card.y, card.width, 3}, seatColor(seat));
        Vec2 at = card.corner() + Vec2{270, 36};
        at.x += 12 + drawText(canvas, text("player.short", seat + 1), at,
                              {24, mix(seatColor(seat), colors::white, 0.25F)});
        if (m_ready[seat]) {
            drawText(canvas, base::upperCase(text("cars.ready")), at, {24, colors::green});
            return;
        }
        for (const ui::Control control : {ui::Control::Left, ui::Control::Right, ui::Control::Turbo}) {
            ui::Cap cap = ui::capOf(shell(), {seat, control}, 2);
            if (cap.round && control == ui::Control::Turbo) cap = ui::capOf(platform::PadControl::South);
            at.x += 5 + ui::drawCap(canvas, shell(), cap, at);
        }
    }

    void drawFocus(Canvas& canvas, const Rect& area) override {
        if (players() == 1) drawFrame(canvas, area);
    }

    void drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) override {
        const Rect& area = item.area;
        const std::size_t seat = index == m_cursors[0] ? 0 : 1;
        const bool chosen = seat < players() && index == m_cursors[seat];
        fillDownward(canvas, area, rgb(chosen ? 0x4d556b : 0x2b3245), colors::ink);
        const float scale = std::min(chosen ? 0.84F : 0.74F, area.width / 170);
        const Vec2 at{area.middle().x, area.y + 128};
        canvas.sprite(shell().atlas()["shadow_car"], at + Vec2{8, 10}, {.scale = 3 * scale});
        canvas.sprite(game().art.largeCar(game().rules.models[index].name), at,
                      {colors::white.shaded(chosen ? 1 : 0.78F), scale});
        drawText(canvas, base::upperCase(item.label), {area.middle().x, area.bottom() - 26},
                 {24, chosen ? colors::gold : colors::paper, Align::Middle, area.width - 16});
        if (!chosen || players() == 1) return;

        drawFrame(canvas, area, seatColor(seat));
        const Rect tag{area.x - 5, area.y - 32, m_ready[seat] ? 84.F : 52.F, 30};
        fillRect(canvas, tag, seatColor(seat));
        drawText(canvas, text("player.short", seat + 1), {tag.x + 12, tag.middle().y}, {22, colors::white});
        if (m_ready[seat])
            canvas.sprite(shell().atlas()["check"], {tag.right() - 20, tag.middle().y}, {.scale = 0.75F});
    }

    race::RaceSetup m_setup;
    std::optional<int> m_tourStage;
    std::array<std::size_t, 2> m_cursors{};
    std::array<bool, 2> m_ready{};
    std::size_t m_seat = 0;
};

} // namespace

void openCarSelect(Game& game, race::RaceSetup setup, std::optional<int> tourStage) {
    game.shell.scenes.push<CarSelect>(game, std::move(setup), tourStage);
}

} // namespace pothole::scenes
