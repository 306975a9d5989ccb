#include "../medal_row.hpp"
#include "../menus/game_menu.hpp"
#include "hosts.hpp"
#include "pothole/base/text.hpp"
#include "prizes.hpp"
#include "tour.hpp"
#include "tour_road.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;

constexpr float parkedBefore = 0.21F; ///< The car stops short of a place, so as not to hide its host.

/// The places, and once the last is passed the finale.
class TourMap final : public GameMenu {
public:
    TourMap(Game& game, int from, int to) : GameMenu(game, Background::Plain), m_carSpot(real(from)) {
        setFocus(static_cast<std::size_t>(to - 1));
    }

    std::string_view name() const override { return "tour"; }
    bool isAnimating() const override { return std::abs(m_carSpot - carGoal()) > 0.002F; }

    std::vector<ui::MenuItem> items() override {
        std::vector<ui::MenuItem> all;
        for (int place = 1; place <= m_standing.placeCount(); ++place) {
            all.push_back({.label = std::to_string(place),
                           .area = Rect::around(spotOnMap(game(), real(place)), 54, 54),
                           .select = [this, place] { openPlace(game(), place); },
                           .enabled = m_standing.isOpen(place)});
        }
        if (m_standing.isComplete())
            all.push_back({text("tour.finale"), {1040, 30, 180, 44}, [this] { openFinale(game()); }});
        return all;
    }

    /// Along the route. Left and right follow it the way that it runs on the map.
    void onAction(const ui::ActionEvent& event) override {
        if (!isDirection(event.action)) {
            GameMenu::onAction(event);
            return;
        }
        const float spot = real(focusedPlace());
        const bool runsRight = spotOnMap(game(), spot + 1).x >= spotOnMap(game(), spot - 1).x;
        const bool onward = event.action == ui::Action::Up ||
                            event.action == (runsRight ? ui::Action::Right : ui::Action::Left);
        setFocus(ui::cycled(focus(), onward ? 1 : -1, items().size()));
        shell().mixer.play(audio::Effect::MenuMove);
    }

    void update(float seconds) override {
        GameMenu::update(seconds);
        m_carSpot = mix(m_carSpot, carGoal(), easeShare(seconds, 0.16F));
    }

private:
    int focusedPlace() const { return std::min(static_cast<int>(focus()) + 1, m_standing.placeCount()); }

    int farthestOpen() const {
        int place = m_standing.placeCount();
        while (!m_standing.isOpen(place)) --place;
        return place;
    }

    float carGoal() const { return real(std::min(focusedPlace(), farthestOpen())); }

    void drawBackground(Canvas& canvas) override {
        drawTourLandscape(canvas, game(), real(farthestOpen()));
        drawCarOnMap(canvas, game(), m_carSpot - parkedBefore, m_carSpot > carGoal() + 0.05F);
    }

    void drawContent(Canvas& canvas) override {
        fillRightward(canvas, {0, 28, 640, 68}, colors::ink.faded(0.75F), colors::none);
        ui::drawTitle(canvas, text("mode.tour"),
                      text("tour.medals", m_standing.medals(), m_standing.mostMedals()));
        drawPlaceCard(canvas, {ui::margin, 584, 770, 76}, focusedPlace());
        drawNextReward(canvas, game(), {842, 584}, 378, real(m_standing.medals()));
    }

    void drawPlaceCard(Canvas& canvas, const Rect& card, int place) {
        ui::drawCard(canvas, card);
        drawText(canvas,
                 base::upperCase(text("tour.stage", place) + " · " + stageOf(game(), place).rivalName),
                 card.corner() + Vec2{20, 21}, {17, colors::mist, Align::Left, 370});
        drawText(canvas, base::upperCase(levelName(game(), place)), card.corner() + Vec2{18, 51},
                 {32, colors::gold, Align::Left, 380});
        if (!m_standing.isOpen(place)) {
            drawParagraph(canvas, text("tour.locked", place - 1), {card.x + 420, card.y + 14, 336, 56},
                          {.size = 20});
            return;
        }
        Vec2 at = card.corner() + Vec2{470, 20};
        for (const career::MedalEvent event : career::tourEvents) {
            drawText(canvas, base::upperCase(nameIn(shell().text, "event", event)), at,
                     {16, colors::mist, Align::Middle, 112});
            drawMedalSlots(canvas, shell(), at + Vec2{-27, 30}, m_standing.medalIn(place, event));
            at.x += 118;
        }
    }

    void drawFocus(Canvas& canvas, const Rect& area) override {
        if (std::cmp_equal(focus(), m_standing.placeCount())) {
            GameMenu::drawFocus(canvas, area);
            return;
        }
        fillCircle(canvas, area.middle(), 44, colors::ink);
        fillCircle(canvas, area.middle(), 42, colors::gold);
    }

    void drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) override {
        const int place = static_cast<int>(index) + 1;
        if (place > m_standing.placeCount()) {
            if (index != focus()) fillSlanted(canvas, item.area, colors::ink);
            drawButton(canvas, item, index);
            return;
        }
        const Vec2 at = item.area.middle();
        const float diameter = index == focus() ? 72 : 54;
        drawFace(canvas, game(), place, at, diameter, {item.enabled ? colors::white : rgb(0x626c90)});
        if (!item.enabled) {
            fillCircle(canvas, at + Vec2{0, diameter / 2}, 13, colors::ink);
            canvas.sprite(shell().atlas()["lock"], at + Vec2{0, diameter / 2}, {colors::paper, 0.55F});
            return;
        }
        const int medals = m_standing.medalsAt(place);
        const bool isFull = medals == career::medalsPerPlace;
        const Rect tag = Rect::around(at + Vec2{0, diameter / 2 + 4}, 60, 22);
        fillRounded(canvas, tag, 10, isFull ? colors::gold : colors::ink);
        canvas.sprite(medalSprite(shell(), race::Medal::Gold), {tag.x + 14, tag.y + 10}, {.scale = 0.55F});
        drawText(canvas, fmt::format("{}/{}", medals, career::medalsPerPlace), tag.middle() + Vec2{8, 0},
                 {17, isFull ? colors::ink : colors::paper, Align::Middle});
    }

    career::TourStanding m_standing = standingOf(game());
    float m_carSpot;
};

} // namespace

void openTourMapAt(Game& game, int from, int to) {
    game.shell.scenes.push<TourMap>(game, from, to);
}

void openTourMap(Game& game) {
    const int place = standingOf(game).nextPlace();
    openTourMapAt(game, place, place);
}

} // namespace pothole::scenes
