#include "replay_summary.hpp"

#include "../wording.hpp"
#include "pothole/race/standings.hpp"
#include "pothole/ui/widgets.hpp"
#include "replay/positions.hpp"
#include "replay/verifier.hpp"
#include "replays.hpp"

namespace pothole::scenes {
namespace {

std::string figureOfCar(const base::Translator& text, const race::RaceState& end, std::size_t seat) {
    const race::Car& car = end.cars[seat];
    if (end.isEndless()) return scoreText(car.score.total());
    const auto finish = end.finishTick(car);
    return finish ? timeText(text, *finish) : kilometresText(text, car.distance);
}

} // namespace

ReplaySummary ReplaySummary::read(const std::filesystem::path& file, const race::Rules& rules) {
    constexpr int glimpseTicks = 8 * race::ticksPerSecond;
    try {
        const replay::Replay replay = replay::readReplay(file);
        const replay::Recording& recording = replay.recording;
        return {.label = replay.label,
                .glimpse = stateFromPositions(
                    replay, rules, recording.start.tick + std::min(recording.ticks / 2, glimpseTicks)),
                .end = stateFromPositions(replay, rules, recording.lastTick()),
                .isOfTheseRules = replay::isOfTheseRules(recording, rules)};
    } catch (const base::Error& error) {
        return {.problem = error.what()};
    }
}

std::string ReplaySummary::outcomeText(const Game& game) const {
    const base::Translator& text = game.shell.text;
    const std::size_t seat = mainSeatIn(end, label);
    std::string figure = figureOfCar(text, end, seat);
    if (end.cars.size() == 1) return figure;
    // In a duel the car that is ahead has lost if it is wrecked.
    const auto winner = end.format().ending == race::Ending::Duel ? winnerOf(end) : std::nullopt;
    const int duelPlace = winner == seat ? 1 : 2;
    return text(fmt::format("hud.place_{}", winner ? duelPlace : placeOf(end, seat))) + " · " + figure;
}

void ReplaySummary::drawDetails(gfx::Canvas& canvas, const Game& game, const gfx::Rect& area) const {
    using namespace gfx;
    const base::Translator& text = game.shell.text;
    drawText(canvas, roadAndSeed(game, end), area.corner() + Vec2{0, 12},
             {22, colors::paper, Align::Left, area.width});
    const std::vector<std::string> names = driverNamesIn(game, end, label);
    float y = area.y + 46;
    for (const std::size_t seat : standings(end)) {
        const Color color = end.playerIn(seat) ? colors::gold : colors::paper;
        fillCircle(canvas, {area.x + 6, y}, 5, view::driverColor(end, game.rules, seat));
        drawText(canvas, names[seat], {area.x + 20, y}, {18, color, Align::Left, 150});
        drawText(canvas, carName(game, end.cars[seat].model.name), {area.x + 184, y},
                 {18, colors::mist, Align::Left, 110});
        drawText(canvas, figureOfCar(text, end, seat), {area.right(), y}, {18, color, Align::Right, 100});
        y += 24;
    }
    if (isOfTheseRules) return;
    drawText(canvas, text("replay.trust.other_rules"), {area.x, area.bottom() - 10},
             {18, colors::gold, Align::Left, area.width});
}

} // namespace pothole::scenes
