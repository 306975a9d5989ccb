#include "trial_results.hpp"

#include "../garage.hpp"
#include "../medal_row.hpp"
#include "../wording.hpp"
#include "pothole/base/text.hpp"
#include "pothole/ui/widgets.hpp"
#include "restart.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;

constexpr std::size_t mostLapsShown = 7;

/// From the first lap on, as far as the recording reaches.
std::vector<int> lapTimesOf(const storage::Run& run) {
    const race::RaceState& state = run.state;
    std::vector<int> times;
    int start = 0;
    for (int lap = 1; run.recording && lap <= state.laps; ++lap) {
        const auto end = lap == state.laps ? state.tick : run.recording->tickAt(state.road.lapStart(lap));
        if (!end) break;
        times.push_back(*end - std::exchange(start, *end));
    }
    return times;
}

void drawLaps(Canvas& canvas, const base::Translator& text, const storage::Run& run, const Rect& area) {
    const race::Tally& tally = run.state.cars.front().tally;
    float y = area.y + 16;
    const auto row = [&](const std::string& label, const std::string& value, Color color) {
        drawText(canvas, base::upperCase(label), {area.x, y},
                 {20, colors::mist, Align::Left, area.width - 110});
        drawText(canvas, value, {area.right(), y}, {26, color, Align::Right});
        fillRect(canvas, {area.x, y + 20, area.width, 1}, colors::slate.faded(0.6F));
        y += 41;
    };
    const std::vector<int> times = lapTimesOf(run);
    for (std::size_t lap = times.size() - std::min(times.size(), mostLapsShown); lap < times.size(); ++lap) {
        row(text("hud.lap_number", lap + 1), timeText(text, times[lap]),
            times[lap] == std::ranges::min(times) ? colors::gold : colors::paper);
    }
    if (tally.bestLapTicks) row(text("results.best_lap"), timeText(text, *tally.bestLapTicks), colors::gold);
    row(text("results.top_speed"), toString(tally.topSpeed, 0) + " km/h", colors::paper);
}

std::string againstBestText(const base::Translator& text, const RaceRecords& records) {
    const auto& before = records.earlierBest();
    if (!before) return records.isTrialBest() ? text("trial.first_time") : "";
    const int ticks = before->ghost.ticks;
    if (records.isTrialBest() && records.run().state.tick >= ticks)
        return text("trial.new_rules", timeText(text, ticks));
    return text(records.isTrialBest() ? "trial.beaten" : "trial.not_beaten", timeText(text, ticks),
                timeGapText(text, records.run().state.tick - ticks));
}

std::string nextMedalText(const base::Translator& text, const race::MedalTimes& seconds, int ticks) {
    const auto earned = race::medalWithin(seconds, ticks);
    if (earned == race::Medal::Gold) return text("trial.best_medal");
    const race::Medal next = base::valuesOf<race::Medal>[earned ? static_cast<std::size_t>(*earned) + 1 : 0];
    const base::Fixed missedBy = base::Fixed(ticks - ticksOf(seconds[next])) / race::ticksPerSecond;
    return text("trial.next_medal", nameIn(text, "medal", next), timeText(text, ticksOf(seconds[next])),
                decimalText(text, missedBy, 2));
}

} // namespace

void drawTrialResults(Canvas& canvas, const Game& game, const RaceRecords& records) {
    const base::Translator& text = game.shell.text;
    const storage::Run& run = records.run();
    const Rect card{140, 156, 1000, 416};
    ui::drawCard(canvas, card);
    const Vec2 corner = card.corner() + Vec2{36, 0};
    constexpr float width = 560;
    const std::string& model = run.state.cars.front().model.name;
    drawCar(canvas, game.art.atlas, carInSeat(game, run.state, 0), corner + Vec2{490, 92},
            {.scale = 0.5F, .rotation = pi / 2});
    drawText(canvas, base::upperCase(text("hud.time") + " · " + carName(game, model)), corner + Vec2{0, 38},
             {20, colors::mist});
    drawText(canvas, timeText(text, run.state.tick), corner + Vec2{0, 102},
             {88, colors::gold, Align::Left, 400});
    drawText(canvas, againstBestText(text, records), corner + Vec2{0, 174},
             {24, records.isTrialBest() ? colors::green : colors::paper, Align::Left, width});
    if (const auto& seconds = records.medalSeconds()) {
        fillRect(canvas, {corner.x, card.y + 208, width, 1}, colors::slate);
        drawMedalRow(canvas, game.shell, {corner.x, card.y + 232, width, 56}, *seconds, run.state.tick);
        drawText(canvas, nextMedalText(text, *seconds, run.state.tick), corner + Vec2{0, 328},
                 {24, colors::gold, Align::Left, width});
    }
    drawText(canvas, restartHint(game.shell), corner + Vec2{0, 384}, {20, colors::mist, Align::Left, width});
    drawLaps(canvas, text, run, {card.x + 650, card.y + 22, 314, card.height - 40});
}

} // namespace pothole::scenes
