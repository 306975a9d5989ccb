#include "../celebration.hpp"
#include "../medal_row.hpp"
#include "../menus/backdrop.hpp"
#include "ceremony.hpp"
#include "hosts.hpp"
#include "pothole/base/text.hpp"
#include "prizes.hpp"
#include "tour.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;

constexpr float secondsPerMedal = 0.35F;

class DebriefScreen final : public Ceremony {
public:
    DebriefScreen(Game& game, TourNews news)
        : Ceremony(game, Background::RaceDimmed), m_news(std::move(news)) {
        game.backdrop().visit(
            {.level = place(), .circuit = circuitAt(game.rules, place(), storage::RoadKind::Circuit)});
    }

    std::string_view name() const override { return "debrief"; }

    void update(float seconds) override {
        const int before = static_cast<int>(medalsShown());
        Ceremony::update(seconds);
        if (static_cast<int>(medalsShown()) > before)
            shell().mixer.play(audio::Effect::DriftStep, {.pitch = 1 + 0.12F * medalsShown()});
    }

private:
    int place() const { return m_news.place; }
    bool hasNextPlace() const {
        return m_news.after.isPassed(place()) && place() < m_news.after.placeCount();
    }
    bool opensNextPlace() const { return hasNextPlace() && !m_news.before.isOpen(place() + 1); }
    int medalsGained() const { return m_news.after.medals() - m_news.before.medals(); }
    /// The new medals come one by one.
    float medalsShown() const {
        return std::clamp((age() - 0.2F) / secondsPerMedal, 0.F, real(medalsGained()));
    }

    /// The first that has no medal yet, or else the one just driven.
    career::MedalEvent eventToTry() const {
        if (!m_news.after.isPassed(place())) return m_news.event;
        for (const career::MedalEvent event : career::tourEvents) {
            if (!m_news.after.medalIn(place(), event)) return event;
        }
        return m_news.event;
    }

    std::vector<ui::MenuItem> buttons() override {
        std::vector<ui::MenuItem> all;
        const auto add = [&](std::string_view key, std::function<void()> then) {
            all.push_back({text(key), {}, [this, then = std::move(then)] {
                               openRewards(game(), m_news.rewards(), then);
                           }});
        };
        Game& whole = game();
        const int here = place();
        if (m_news.endsTheTour()) {
            add("tour.finale", [&whole] { openFinale(whole); });
            return all;
        }
        if (hasNextPlace())
            add("results.next_stage", [&whole, here] { openTourMapAt(whole, here, here + 1); });
        add("tour.stay", [&whole, here, event = eventToTry()] {
            openTourMapAt(whole, here, here);
            openPlace(whole, here, event);
        });
        return all;
    }

    void drawContent(Canvas& canvas) override {
        ui::drawTitle(canvas, levelName(game(), place()), nameIn(shell().text, "event", m_news.event));
        const Occasion occasion = m_news.result.beatsHost ? Occasion::Won : Occasion::Lost;
        const Vec2 face{300, 228};
        drawLiveFace(canvas, game(), place(), face, occasion, age());
        drawSpeech(canvas, game(), place(), hostLine(game(), place(), occasion), {450, 164, 640, 128}, face);
        drawPlaceMedals(canvas, {190, 362, 900, 132});
        drawWayOn(canvas, {190, 506, 470, 76});
        // The bar stops short of a reward, which has a screen of its own.
        const float shown = real(m_news.before.medals()) + medalsShown();
        if (m_news.rewards().empty() || shown < real(m_news.rewards().front().price)) {
            drawNextReward(canvas, game(), {672, 506}, 418, shown);
        } else {
            drawRewardNote(canvas, {672, 506, 418, 76});
        }
    }

    /// Not on gold, which would look like the button that has the focus.
    void drawRewardNote(Canvas& canvas, const Rect& card) {
        ui::drawCard(canvas, card);
        drawText(canvas, base::upperCase(text("reward.waiting")), card.middle(),
                 {30, colors::gold, Align::Middle, card.width - 130});
        for (const float x : {card.x + 36, card.right() - 36}) {
            canvas.sprite(shell().atlas()["mood_sparkle"], {x, card.middle().y},
                          {.scale = 0.8F + 0.25F * std::sin(6 * age() + x)});
        }
    }

    void drawPlaceMedals(Canvas& canvas, const Rect& card) {
        ui::drawCard(canvas, card);
        Rect column{card.x, card.y + 3, card.width / 3, card.height - 3};
        for (const career::MedalEvent event : career::tourEvents) {
            const bool isThis = event == m_news.event;
            const int shown = career::medalCount(m_news.before.medalIn(place(), event)) +
                              (isThis ? static_cast<int>(medalsShown()) : 0);
            const std::string label = base::upperCase(nameIn(shell().text, "event", event));
            if (isThis) fillDownward(canvas, column, colors::gold.faded(0.22F), colors::none);
            drawText(
                canvas, isThis && medalsGained() > 0 ? fmt::format("{}  +{}", label, medalsGained()) : label,
                {column.middle().x, card.y + 28}, {24, isThis ? colors::gold : colors::mist, Align::Middle});
            drawMedalSlots(canvas, shell(), {column.middle().x - 54, card.y + 84},
                           shown == 0 ? std::nullopt : career::podiumMedal(std::max(1, 4 - shown)), 2);
            column.x += column.width;
        }
    }

    void drawWayOn(Canvas& canvas, const Rect& card) {
        ui::drawCard(canvas, card);
        if (!hasNextPlace()) {
            drawParagraph(canvas, text(m_news.after.isComplete() ? "tour.complete" : "tour.to_pass"),
                          {card.x + 20, card.y + 14, card.width - 40, 56}, {.size = 21});
            return;
        }
        drawFace(canvas, game(), place() + 1, {card.x + 44, card.y + 40}, 62);
        drawText(canvas, base::upperCase(text(opensNextPlace() ? "tour.opened" : "results.next_stage")),
                 card.corner() + Vec2{90, 22},
                 {18, opensNextPlace() ? colors::green : colors::mist, Align::Left, card.width - 104});
        drawText(canvas, levelName(game(), place() + 1), card.corner() + Vec2{88, 51},
                 {28, colors::paper, Align::Left, card.width - 104});
    }

    TourNews m_news;
};

} // namespace

void openDebrief(Game& game, TourNews news) {
    game.shell.scenes.keepOnly(1);
    game.shell.scenes.push<DebriefScreen>(game, std::move(news));
}

} // namespace pothole::scenes
