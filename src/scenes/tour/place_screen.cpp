#include "../medal_row.hpp"
#include "../menus/backdrop.hpp"
#include "../menus/game_menu.hpp"
#include "hosts.hpp"
#include "place_bests.hpp"
#include "pothole/base/text.hpp"
#include "pothole/storage/new_run.hpp"
#include "prizes.hpp"
#include "tour.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;
using career::MedalEvent;

/// One place of the Tour: its three events, and its host.
class PlaceScreen final : public GameMenu {
public:
    PlaceScreen(Game& game, int place, MedalEvent focused)
        : GameMenu(game, Background::RoadPreview), m_place(place), m_bests(game, place, place) {
        setFocus(static_cast<std::size_t>(isHeld(focused) ? focused : MedalEvent::Duel));
    }

    std::string_view name() const override { return "place"; }

    void onShow() override {
        GameMenu::onShow();
        game().backdrop().visit(
            {.level = m_place, .circuit = circuitAt(game().rules, m_place, storage::RoadKind::Circuit)});
    }

    std::vector<ui::MenuItem> items() override {
        const ui::Spacing cards{{ui::margin, 122, 400, 132}, {0, 148}};
        std::vector<ui::MenuItem> all;
        all.reserve(career::tourEvents.size());
        for (const MedalEvent event : career::tourEvents) {
            all.push_back({.label = nameIn(shell().text, "event", event),
                           .area = cards[all.size()],
                           .select = [this, event] { openCarSelect(game(), setupOf(event), m_place); },
                           .enabled = isHeld(event)});
        }
        return all;
    }

private:
    bool isHeld(MedalEvent event) const { return career::hasEvent(game().rules, m_place, event); }

    race::RaceSetup setupOf(MedalEvent event) const {
        return career::eventSetup(game().rules, game().tour, m_place, event,
                                  {.model = ownModel(game()), .luck = storage::freshSeed()});
    }

    /// Who the player is up against.
    std::string opposition(MedalEvent event) const {
        const race::Stage& stop = stageOf(game(), m_place);
        if (event == MedalEvent::Race) return text("event.race.against", stop.rivalName);
        if (event == MedalEvent::Trial) return text("event.trial.against", stop.rivalName);
        const race::Rules& rules = game().rules;
        const std::size_t model = stageSetup(rules, game().tour, m_place, ownModel(game())).models[1];
        return fmt::format("{} · {} · {}", stop.rivalName, nameIn(shell().text, "bot", stop.rival),
                           carName(game(), rules.models[model].name));
    }

    std::string status(MedalEvent event) const {
        if (const auto best = m_bests.ticksIn(m_place, event))
            return text("trial.best", timeText(shell().text, *best));
        const bool opensTheWay = event != MedalEvent::Trial && !m_standing.isPassed(m_place);
        return opensTheWay ? text(fmt::format("event.{}.opens", base::nameOf(event))) : "";
    }

    void drawContent(Canvas& canvas) override {
        ui::drawTitle(canvas, levelName(game(), m_place), text("tour.stage", m_place));
        drawNextReward(canvas, game(), {ui::margin, 574}, 400, real(m_standing.medals()));
        const Vec2 face{1112, 176};
        drawLiveFace(canvas, game(), m_place, face, Occasion::Before, age());
        drawSpeech(canvas, game(), m_place, hostLine(game(), m_place, Occasion::Before), {880, 306, 376, 138},
                   face);
        drawTerms(canvas, {880, 462, 376, 188}, career::tourEvents.at(focus()));
    }

    /// What the event is, and what each medal takes.
    void drawTerms(Canvas& canvas, const Rect& card, MedalEvent event) {
        if (!isHeld(event)) return;
        ui::drawCard(canvas, card);
        drawParagraph(canvas, text(fmt::format("event.{}.about", base::nameOf(event))),
                      {card.x + 18, card.y + 16, card.width - 36, 104}, {.size = 20});
        fillRect(canvas, {card.x + 18, card.y + 122, card.width - 36, 1}, colors::slate);
        const Rect row{card.x + 14, card.y + 138, card.width - 28, 34};
        const auto earned = m_standing.medalIn(m_place, event);
        if (event == MedalEvent::Race) {
            drawMedalTerms(canvas, shell(), row,
                           {{text("hud.place_3"), text("hud.place_2"), text("hud.place_1")}}, earned);
            return;
        }
        const auto seconds = event == MedalEvent::Duel
                                 ? stageOf(game(), m_place).medalSeconds
                                 : game().rules.circuits[static_cast<std::size_t>(m_place - 1)].medalSeconds;
        if (seconds) drawMedalTerms(canvas, shell(), row, medalTimeTexts(shell(), *seconds), earned);
    }

    void drawFocus(Canvas& canvas, const Rect& area) override { drawFrame(canvas, area); }

    void drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) override {
        const MedalEvent event = career::tourEvents.at(index);
        const Rect& area = item.area;
        const bool focused = index == focus();
        const Canvas::Scope scope(canvas);
        if (!item.enabled) canvas.fade(0.4F);
        fillRightward(canvas, area, rgb(focused ? 0x414b66 : 0x262e42), rgb(0x1d2434));
        drawText(canvas, base::upperCase(item.label), area.corner() + Vec2{20, 36},
                 {36, focused ? colors::gold : colors::paper, Align::Left, area.width - 170});
        drawMedalSlots(canvas, shell(), {area.right() - 112, area.y + 34}, m_standing.medalIn(m_place, event),
                       1.45F);
        drawText(canvas, opposition(event), area.corner() + Vec2{20, 78},
                 {21, colors::paper, Align::Left, area.width - 36});
        drawText(canvas, status(event), area.corner() + Vec2{20, 108},
                 {19, colors::mist, Align::Left, area.width - 36});
    }

    int m_place;
    PlaceBests m_bests;
    career::TourStanding m_standing = standingOf(game());
};

} // namespace

void openPlace(Game& game, int place, MedalEvent focused) {
    game.shell.scenes.push<PlaceScreen>(game, place, focused);
}

} // namespace pothole::scenes
