#include "../celebration.hpp"
#include "../menus/backdrop.hpp"
#include "ceremony.hpp"
#include "fireworks.hpp"
#include "hosts.hpp"
#include "tour.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;

constexpr Rect finalePodium{325, 424, 630, 160};

/// The player's best at the last place: a won duel is the top step, and otherwise the race's medal says
/// which.
race::Medal finaleMedal(const Game& game, const career::TourStanding& standing) {
    const int last = standing.placeCount();
    if (game.progress.bestTicks(last)) return race::Medal::Gold;
    return standing.medalIn(last, career::MedalEvent::Race).value_or(race::Medal::Gold);
}

/// The player shares the podium with the last two hosts, and all the others come to cheer.
class FinaleScreen final : public Ceremony {
public:
    explicit FinaleScreen(Game& game) : Ceremony(game, Background::RaceDimmed) {
        game.backdrop().visit({.level = m_standing.placeCount()});
        celebrate();
    }

    std::string_view name() const override { return "finale"; }

private:
    std::vector<ui::MenuItem> buttons() override {
        return {{text("hint.go_on"), {}, [this] { openJourney(game()); }}};
    }

    void drawContent(Canvas& canvas) override {
        const Rect& bounds = canvas.bounds();
        drawFireworks(canvas, shell().atlas(), {60, 90, 1160, 200}, age());
        drawRays(canvas, {stage.middle().x, 290}, 520, age());
        drawBunting(canvas, {bounds.x - 10, 170}, {250, -10}, age());
        drawBunting(canvas, {stage.width - 250, -10}, {bounds.right() + 10, 170}, age());
        drawPlayer(canvas);
        for (int place = 1; place <= m_standing.placeCount(); ++place) {
            const auto fromTheEnd = static_cast<std::size_t>(m_standing.placeCount() - place);
            if (fromTheEnd < 2) {
                drawHostOnStep(canvas, place, fromTheEnd < playersStep() ? fromTheEnd : fromTheEnd + 1);
            } else {
                drawCheeringHost(canvas, place);
            }
        }
        drawCrowd(canvas, {bounds.x, finalePodium.y, bounds.width, finalePodium.height}, age());
        fillRect(canvas,
                 {bounds.x, finalePodium.bottom(), bounds.width, stage.height - finalePodium.bottom()},
                 colors::ink);
        drawHeadline(canvas, text("finale.title"), text("finale.line"), true, age());
    }

    std::size_t playersStep() const {
        return static_cast<std::size_t>(race::Medal::Gold) - static_cast<std::size_t>(m_medal);
    }

    void drawPlayer(Canvas& canvas) {
        const Rect step = podiumStep(finalePodium, playersStep());
        const Vec2 foot{step.middle().x, step.y - dropHeight(playersStep(), age())};
        const std::string& model = game().rules.models[ownModel(game())].name;
        drawTrophy(canvas, shell().atlas(), "own", m_medal, foot - Vec2{0, 44}, 0.76F);
        drawCar(canvas, shell().atlas(), playersCar(game(), model), foot - Vec2{0, 42},
                {.scale = 0.66F, .rotation = pi / 2});
        drawPodiumStep(canvas, step, playersStep(), text("player.you"),
                       text("tour.medals", m_standing.medals(), m_standing.mostMedals()));
    }

    void drawHostOnStep(Canvas& canvas, int place, std::size_t position) {
        const Rect step = podiumStep(finalePodium, position);
        drawFace(canvas, game(), place, {step.middle().x, step.y - 76 - dropHeight(position, age())}, 150,
                 {.rotation = 0.06F * std::sin(2.4F * age() + real(place))});
        drawPodiumStep(canvas, step, position, stageOf(game(), place).rivalName, "");
    }

    /// In two rows, on either side of the podium.
    void drawCheeringHost(Canvas& canvas, int place) {
        const int seat = (place - 1) / 2;
        const float side = place % 2 == 0 ? 1 : -1;
        const float beat = 5 * age() + 1.7F * real(place);
        const Vec2 at{stage.middle().x + side * (372 + 52 * real(seat)),
                      (seat % 2 == 0 ? 500.F : 414.F) - 14 * std::abs(std::sin(beat))};
        drawFace(canvas, game(), place, at, 96, {.rotation = 0.1F * std::sin(beat)});
    }

    career::TourStanding m_standing = standingOf(game());
    race::Medal m_medal = finaleMedal(game(), m_standing);
};

} // namespace

void openFinale(Game& game) {
    game.shell.scenes.keepOnly(1);
    game.shell.scenes.push<FinaleScreen>(game);
}

} // namespace pothole::scenes
