#include "road_card.hpp"

#include "../medal_row.hpp"
#include "game_menu.hpp"
#include "storage/run_start.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;

constexpr float outlineHeight = 176;
constexpr float aboutHeight = 82;
constexpr float ratingsHeight = 52;
constexpr float lineHeight = 30;
constexpr float medalsHeight = 54;

/// How much of the lap's driving is cornering: a degree counts for more, the tighter it is.
float cornerRating(const race::Lap& lap) {
    constexpr float flatOutRadius = 150;
    constexpr float mostPerMetre = 0.36F;
    float work = 0;
    for (const race::Corner& corner : lap.corners())
        work += view::toFloat(abs(corner.turn)) * ramp(view::toFloat(corner.radius), flatOutRadius, 0);
    return work / view::toFloat(lap.length()) / mostPerMetre;
}

/// What can cost a heart counts for three.
float hazardRating(const race::Lap& lap) {
    constexpr float mostPerMetre = 0.024F;
    float hazards = 0;
    for (const race::Item& item : lap.items()) {
        using enum race::ItemKind;
        if (item.kind == Booster || item.kind == Ramp) continue;
        const bool costsHp =
            item.kind == SnowPile || item.kind == Traffic || item.kind == Buffalo || item.kind == Train;
        hazards += costsHp ? 3 : 1;
    }
    return hazards / view::toFloat(lap.length()) / mostPerMetre;
}

} // namespace

RoadCard::RoadCard(Game& game, race::RaceSetup setup, std::string about, bool isWarning)
    : m_game(game), m_mode(std::exchange(setup.mode, race::Mode::Trial)), m_about(std::move(about)),
      m_isWarning(isWarning), m_run(storage::runAtStart(game.rules, setup)) {
    if (m_run.state.road.isCircuit()) m_outline.emplace(m_run.state.road.lap(0).sections());
    if (m_mode != race::Mode::Trial) return;
    m_medals = storage::medalTimesOf(m_run, game.rules);
    m_owner.post(
        game.shell.reading,
        [trial = storage::trialOf(game.shell.dataFolder(), m_run.state, game.rules)] {
            storage::Notices leftForTheRace;
            const auto best = loadBestTime(trial, leftForTheRace);
            return best ? std::optional(best->ghost.ticks) : std::nullopt;
        },
        [this](std::optional<int> ticks) { m_bestTicks = ticks; });
}

void RoadCard::draw(Canvas& canvas) const {
    const bool isRated = m_outline || !m_run.state.trackName;
    const float timesHeight =
        m_mode != race::Mode::Trial ? 0 : lineHeight + 8 + (m_medals ? medalsHeight : 0);
    const float wordsHeight = m_isWarning ? 140 : aboutHeight;
    const Rect card = areaOf(26 + (m_outline ? outlineHeight : 0) + wordsHeight +
                             (isRated ? ratingsHeight : 0) + lineHeight + timesHeight);
    ui::drawCard(canvas, card);
    float y = card.y + 14;
    const auto next = [&](float height) {
        return Rect{card.x + 18, (y += height) - height, card.width - 36, height};
    };
    if (m_outline) m_outline->draw(canvas, next(outlineHeight).grown(-4), 5);
    drawParagraph(canvas, m_about, next(wordsHeight),
                  {.size = 20, .color = m_isWarning ? warningColor : colors::paper});
    if (isRated) drawRatings(canvas, next(ratingsHeight));
    const Rect line = next(lineHeight);
    drawText(canvas, lengthText(), {line.x, line.middle().y}, {20, colors::gold, Align::Left, line.width});
    if (timesHeight > 0) drawTimes(canvas, next(timesHeight));
}

void RoadCard::drawRatings(Canvas& canvas, const Rect& area) const {
    const race::Lap& lap = m_run.state.road.lap(0);
    const race::Level& level = m_game.rules.level(m_run.state.level);
    const int hardest =
        std::ranges::max(m_game.rules.levels, {}, &race::Level::hardestPattern).hardestPattern;
    const float bends = view::toFloat(level.bendChance * (level.bend.low + level.bend.high)) / 1.45F;
    const base::Translator& text = m_game.shell.text;
    drawRating(canvas, text(m_outline ? "level.corners" : "level.bends"),
               m_outline ? cornerRating(lap) : bends, {area.x, area.y + 6, area.width, 13});
    drawRating(canvas, text("level.hazards"),
               m_outline ? hazardRating(lap) : real(level.hardestPattern) / real(hardest),
               {area.x, area.y + 31, area.width, 13});
}

void RoadCard::drawTimes(Canvas& canvas, const Rect& area) const {
    const base::Translator& text = m_game.shell.text;
    fillRect(canvas, {area.x, area.y + 3, area.width, 1}, colors::slate);
    drawText(canvas, m_bestTicks ? text("trial.best", timeText(text, *m_bestTicks)) : text("trial.no_best"),
             {area.x, area.y + 23},
             {20, m_bestTicks ? colors::paper : colors::mist, Align::Left, area.width});
    if (m_medals)
        drawMedalRow(canvas, m_game.shell, {area.x - 4, area.y + 49, area.width + 8, 34}, *m_medals,
                     m_bestTicks);
}

std::string RoadCard::lengthText() const {
    const base::Translator& text = m_game.shell.text;
    const race::RaceState& state = m_run.state;
    const std::string length =
        m_mode == race::Mode::Obstacle
            ? text("level.endless")
            : fmt::format("{} × {}", state.laps, kilometresText(text, state.road.lapLength()));
    return length + " · " + nameIn(text, "time", m_game.rules.level(state.level).timeOfDay);
}

} // namespace pothole::scenes
