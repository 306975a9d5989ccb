#include "../cups/cups.hpp"
#include "../medal_row.hpp"
#include "../race_still.hpp"
#include "game_menu.hpp"
#include "pothole/base/text.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;
using storage::Contest;

struct ModeCard {
    Contest contest;
    Rect area;
    std::optional<race::Mode> mode; ///< If it leads to the list of roads.
};

constexpr Rect smallCard(float column, float row) {
    return {410 + 276 * column, 116 + 274 * row, 258, 256};
}

constexpr std::array modeCards{
    ModeCard{Contest::Pack, {ui::margin, 116, 332, 530}, race::Mode::Pack},
    ModeCard{Contest::Cup, smallCard(0, 0)},
    ModeCard{Contest::Tour, smallCard(1, 0)},
    ModeCard{Contest::Trial, smallCard(2, 0), race::Mode::Trial},
    ModeCard{Contest::Obstacle, smallCard(0, 1), race::Mode::Obstacle},
    ModeCard{Contest::Bot, smallCard(1, 1), race::Mode::Bot},
    ModeCard{Contest::Versus, smallCard(2, 1), race::Mode::Versus},
};

/// A newcomer starts on the pack, and a player of version 1.0 on what they played last.
std::size_t firstModeCard(const storage::Settings& settings) {
    const storage::Choices& last = settings.choices;
    const auto wasLast = [&](const ModeCard& card) {
        if (last.contest) return card.contest == last.contest;
        return settings.hasRaced && (last.tour ? card.contest == Contest::Tour : card.mode == last.mode);
    };
    return static_cast<std::size_t>(std::ranges::find_if(modeCards, wasLast) - modeCards.begin()) %
           modeCards.size();
}

race::RaceState firstCircuitScene(const race::Rules& rules, race::Mode mode, int metres) {
    race::RaceState state = startRace(rules, {.mode = mode, .circuit = race::CircuitChoice{}});
    for (race::Car& car : state.cars) car.distance += metres;
    return state;
}

class ModeSelect final : public GameMenu {
public:
    explicit ModeSelect(Game& game)
        : GameMenu(game, Background::Plain),
          m_pack(game, firstCircuitScene(game.rules, race::Mode::Pack, 196)),
          m_trial(game, firstCircuitScene(game.rules, race::Mode::Trial, 560)) {
        setFocus(firstModeCard(shell().settings()));
    }

    std::string_view name() const override { return "modes"; }

    std::vector<ui::MenuItem> items() override {
        std::vector<ui::MenuItem> all;
        all.reserve(modeCards.size());
        for (const ModeCard& card : modeCards)
            all.push_back(
                {nameIn(shell().text, "mode", card.contest), card.area, [this, &card] { choose(card); }});
        return all;
    }

private:
    void choose(const ModeCard& card) {
        storage::Choices& choices = shell().settings().choices;
        choices.contest = card.contest;
        choices.tour = card.contest == Contest::Tour;
        if (card.mode && card.mode <= race::Mode::Versus) choices.mode = *card.mode;
        if (card.mode) {
            openLevelSelect(game(), *card.mode);
        } else if (card.contest == Contest::Cup) {
            openCupSelect(game());
        } else {
            openTourMap(game());
        }
    }

    void drawContent(Canvas& canvas) override { ui::drawTitle(canvas, text("mode.title")); }
    void drawFocus(Canvas& canvas, const Rect& area) override { drawFrame(canvas, area); }

    void drawPicture(Canvas& canvas, const Rect& area, Contest contest) {
        if (contest == Contest::Pack) {
            m_pack.draw(canvas, area, stage.height);
        } else if (contest == Contest::Cup) {
            drawCupPicture(canvas, shell().atlas(), area);
        } else if (contest == Contest::Trial) {
            m_trial.draw(canvas, area, 330);
            const Vec2 badge = area.corner() + Vec2{46, 46};
            fillCircle(canvas, badge, 36, colors::ink.faded(0.85F));
            canvas.sprite(medalSprite(shell(), race::Medal::Gold), badge, {.scale = 1.7F});
        } else {
            const Sprite& picture = shell().atlas()[fmt::format("mode_{}", base::nameOf(contest))];
            const Canvas::Scope scope(canvas);
            canvas.clip(area);
            canvas.sprite(picture, area.middle(), {.scale = area.width / picture.source.width});
        }
    }

    void drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) override {
        const Contest contest = modeCards[index].contest;
        const bool isLarge = contest == Contest::Pack;
        const Rect& area = item.area;
        const Rect picture{area.x, area.y, area.width, area.height - (isLarge ? 164.F : 124.F)};
        fillRect(canvas, area, rgb(0x232b3d));
        drawPicture(canvas, picture, contest);
        if (index != focus()) fillRect(canvas, picture, colors::ink.faded(0.3F));
        const Rect words{area.x + 14, picture.bottom() + (isLarge ? 60.F : 42.F), area.width - 26,
                         isLarge ? 98.F : 78.F};
        drawText(canvas, base::upperCase(item.label), {words.x, mix(picture.bottom(), words.y, 0.58F)},
                 {isLarge ? 38.F : 24.F, index == focus() ? colors::gold : colors::paper, Align::Left,
                  words.width});
        drawParagraph(canvas, text(fmt::format("mode.{}.about", base::nameOf(contest))), words,
                      {.size = isLarge ? 21.F : 18.F, .color = colors::mist});
    }

    RaceStill m_pack;
    RaceStill m_trial;
};

} // namespace

void openModeSelect(Game& game) {
    game.shell.scenes.push<ModeSelect>(game);
}

} // namespace pothole::scenes
