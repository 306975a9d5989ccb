#include "hud.hpp"
#include "pothole/race/standings.hpp"

// The panels that only a pack race has.
namespace pothole::view {
namespace {

using namespace gfx;

constexpr int longestGapInTenths = 99 * race::ticksPerSecond;

/// A finished car's time, or else its gap.
std::string standingFigure(const HudContext& hud, std::size_t seat, std::optional<int> gap,
                           bool isAheadOfDatum) {
    const base::Translator& text = hud.shell.text;
    if (const auto finish = hud.state.finishTick(hud.state.cars[seat])) return timeText(text, *finish);
    if (!gap) return "";
    return (isAheadOfDatum ? "−" : "+") +
           decimalText(text, base::Fixed(*gap) / race::ticksPerSecond, *gap > longestGapInTenths ? 0 : 1);
}

} // namespace

void drawStandingRow(const HudContext& hud, const Rect& row, int place, std::size_t seat,
                     const std::string& figure) {
    Canvas& canvas = hud.canvas;
    const bool player = hud.watchedSeat ? seat == hud.seat() : hud.state.playerIn(seat).has_value();
    const bool isAlone = hud.watchedSeat || hud.state.playerCount() == 1;
    const bool isGold = player && isAlone;
    const float size = std::round(row.height * 0.66F);
    const float y = row.middle().y;
    if (player) {
        fillSlanted(canvas, row, isGold ? colors::gold : hud.colorOf(seat).shaded(0.8F));
    } else {
        ui::drawPanel(canvas, row);
    }
    const Color words = isGold ? colors::ink : colors::paper;
    drawText(canvas, std::to_string(place), {row.x + size * 0.8F, y}, {size, words, Align::Middle});
    if (!player || isAlone) fillCircle(canvas, {row.x + size * 1.85F, y}, size * 0.32F, hud.colorOf(seat));
    const float figureWidth = drawText(canvas, figure, {row.right() - size * 0.5F, y},
                                       {size - 1, player ? words : colors::mist, Align::Right});
    const float nameX = row.x + size * (player && !isAlone ? 1.5F : 2.5F);
    drawText(canvas, hud.driverNames[seat], {nameX, y},
             {size, words, Align::Left, row.right() - size * 0.7F - figureWidth - nameX});
}

void drawStandings(const HudContext& hud, const Rect& first) {
    const std::vector<std::size_t> order = standings(hud.state);
    const std::size_t datum = hud.state.playerCount() == 1 ? hud.seat() : order.front();
    bool isAheadOfDatum = true;
    Rect row = first;
    const auto gaps = hud.timing->gapsTo(datum, order);
    for (std::size_t index = 0; index < order.size(); ++index) {
        const std::size_t seat = order[index];
        if (seat == datum) isAheadOfDatum = false;
        drawStandingRow(hud, row, static_cast<int>(index) + 1, seat,
                        standingFigure(hud, seat, gaps[index], isAheadOfDatum));
        row.y += row.height + 2;
    }
}

void drawRaceClock(const HudContext& hud, const Rect& area) {
    const auto left = ticksToClose(hud.state, hud.rules.tuning.pack);
    const float size = std::round(area.height * (left ? 0.56F : 0.74F));
    const std::string words =
        left ? hud.label("hud.closing", (*left + race::ticksPerSecond - 1) / race::ticksPerSecond)
             : timeText(hud.shell.text, hud.state.tick);
    fillSlanted(hud.canvas, area, left ? colors::gold : colors::ink.faded(0.88F));
    drawText(hud.canvas, words, area.middle(),
             {size, left ? colors::ink : colors::paper, Align::Middle, area.width - 14});
}

float drawHelp(const HudContext& hud, Rect first) {
    const race::Help& help = hud.car().help;
    const bool throttle = help.throttle || hud.shell.settings().player(hud.player).automaticThrottle;
    for (const auto& [isOn, key] :
         {std::pair(throttle, "hud.help_throttle"), std::pair(help.cornerBraking, "hud.help_braking"),
          std::pair(help.steering, "hud.help_steering")}) {
        if (!isOn) continue;
        ui::drawPanel(hud.canvas, first);
        drawText(hud.canvas, hud.label(key), first.middle(),
                 {14, colors::green, Align::Middle, first.width - 10});
        first.y += first.height + 2;
    }
    return first.y;
}

Rect drawFinishCard(const HudContext& hud, Vec2 middle) {
    const auto finish = hud.state.finishTick(hud.car());
    if (!finish) return {};
    Canvas& canvas = hud.canvas;
    const base::Translator& text = hud.shell.text;
    const bool waits = ticksToClose(hud.state, hud.rules.tuning.pack).has_value();
    const Rect card{middle.x - 140, middle.y - 60, 280, waits ? 120.F : 92.F};
    ui::drawCard(canvas, card);
    fillRect(canvas, {card.x, card.y, card.width, 3}, hud.colorOf(hud.seat()));
    drawPlace(hud, card.corner() + Vec2{14, 48}, 52);
    const float right = card.right() - 16;
    drawText(canvas, timeText(text, *finish), {right, card.y + 34}, {32, colors::paper, Align::Right, 130});
    if (const auto best = hud.car().tally.bestLapTicks)
        drawText(canvas, text("hud.best_lap", timeText(text, *best)), {right, card.y + 66},
                 {16, colors::mist, Align::Right, 144});
    if (waits)
        drawText(canvas, text("hud.waiting"), {middle.x, card.y + 100},
                 {18, colors::paper, Align::Middle, card.width - 20});
    return card;
}

} // namespace pothole::view
