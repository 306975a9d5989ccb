#include "results_table.hpp"

#include "../garage.hpp"
#include "pothole/base/text.hpp"
#include "pothole/storage/high_scores.hpp"
#include "pothole/ui/widgets.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;

constexpr float tableTop = 156;
constexpr float labelWidth = 210;
constexpr float columnWidth = 400;

std::string standingText(const base::Translator& text, const race::RaceState& state, std::size_t seat) {
    const race::Car& car = state.cars[seat];
    const race::Car* rival = state.rivalOf(seat);
    if (state.hasFinished(car)) return text("results.finished");
    if (!rival && state.laysFreshRoad()) return text("results.wrecked_on", state.levelAt(car.distance));
    if (car.isWrecked() || !rival) return text("results.wrecked");
    const auto gap = storage::detailsOf(state, seat).metresBehind;
    return gap ? text("results.behind", *gap) : text("results.still_running");
}

std::string bonusText(const base::Translator& text, const race::Score& score) {
    std::string line;
    for (const auto& [key, points] :
         {std::pair("results.bonus_time", score.timeBonus), std::pair("results.bonus_hp", score.hpBonus),
          std::pair("results.bonus_win", score.winBonus)}) {
        if (points > 0) line += (line.empty() ? "" : " · ") + text(key, scoreText(points));
    }
    return line;
}

/// A picture and a count for each kind of thing that the car ran into.
void drawHits(Canvas& canvas, const Game& game, const race::RaceState& state, std::size_t seat, Vec2 at) {
    const race::Tally& tally = state.cars[seat].tally;
    std::vector<std::pair<const Sprite*, int>> hits;
    for (const auto kind : base::valuesOf<race::ItemKind>) {
        if (tally.hits[kind] > 0) hits.emplace_back(&game.art.emblem(kind), tally.hits[kind]);
    }
    if (tally.contacts > 0) hits.emplace_back(&game.art.car(state.rivalOf(seat)->model.name), tally.contacts);
    if (hits.empty()) drawText(canvas, game.shell.text("results.nothing_hit"), at, {.size = 24});
    for (const auto& [sprite, count] : hits) {
        const float side = std::max(sprite->source.width, sprite->source.height);
        fillRounded(canvas, Rect::around(at + Vec2{22, -8}, 46, 46), 8, rgb(0x596078));
        canvas.sprite(*sprite, at + Vec2{22, -8}, {.scale = std::min(44 / side, 0.62F)});
        drawText(canvas, fmt::format("×{}", count), at + Vec2{21, 28},
                 {19, colors::paper, Align::Middle, 50});
        at.x += 54;
    }
}

} // namespace

void drawResultsTable(Canvas& canvas, const Game& game, const NamedRun& named, float counted) {
    const base::Translator& text = game.shell.text;
    const race::RaceState& state = named.run.state;
    const float width = labelWidth + columnWidth * real(state.cars.size()) + 30;
    const Rect table{stage.middle().x - width / 2, tableTop, width, 416};
    ui::drawCard(canvas, table);

    const auto cell = [&](std::size_t seat, float y) {
        return Vec2{table.x + labelWidth + columnWidth * real(seat) + 20, table.y + y};
    };
    const auto heading = [&](std::string_view key, float y) {
        drawText(canvas, base::upperCase(text(key)), {table.x + 28, table.y + y},
                 {20, colors::mist, Align::Left, labelWidth - 20});
    };
    float y = 176;
    const auto row = [&](std::string_view key, auto valueOf) {
        fillRect(canvas, {table.x + 24, table.y + y - 17, table.width - 48, 1}, colors::slate.faded(0.6F));
        heading(key, y);
        for (std::size_t seat = 0; seat < state.cars.size(); ++seat)
            drawText(canvas, valueOf(state.cars[seat]), cell(seat, y), {.size = 24});
        y += 34;
    };

    heading("hud.score", 112);
    row("hud.distance", [&](const race::Car& car) { return kilometresText(text, car.distance); });
    row("hud.time", [&](const race::Car& car) {
        const auto hasFinished = [&](const race::Car& any) { return state.hasFinished(any); };
        const bool beaten = !hasFinished(car) && std::ranges::any_of(state.cars, hasFinished);
        return beaten ? text("results.not_finished") : timeText(text, state.tick);
    });
    row("results.top_speed", [](const race::Car& car) { return toString(car.tally.topSpeed, 0) + " km/h"; });
    row("results.best_lap", [&](const race::Car& car) {
        return car.tally.bestLapTicks ? timeText(text, *car.tally.bestLapTicks) : "–";
    });
    if (state.isEndless()) {
        row("results.near_misses", [](const race::Car& car) { return std::to_string(car.tally.nearMisses); });
    } else {
        row("results.hp_left", [](const race::Car& car) { return car.hp ? std::to_string(*car.hp) : "–"; });
    }
    heading("results.hits", y + 16);

    for (std::size_t seat = 0; seat < state.cars.size(); ++seat) {
        const race::Car& car = state.cars[seat];
        drawCar(canvas, game.art.atlas, carInSeat(game, state, seat), cell(seat, 44) + Vec2{44, 0},
                {.scale = 0.34F, .rotation = pi / 2});
        drawText(canvas, base::upperCase(named.driverIn(game, seat)), cell(seat, 32) + Vec2{104, 0},
                 {27, mix(seatColor(seat), colors::white, 0.25F), Align::Left, columnWidth - 120});
        drawText(canvas, standingText(text, state, seat), cell(seat, 60) + Vec2{102, 0},
                 {20, colors::paper, Align::Left, columnWidth - 120});
        const auto shown = static_cast<int>(std::lround(static_cast<double>(counted) * car.score.total()));
        drawText(canvas, scoreText(shown), cell(seat, 108), {.size = 48, .color = colors::gold});
        drawText(canvas, bonusText(text, car.score), cell(seat, 143),
                 {18, colors::mist, Align::Left, columnWidth - 20});
        drawHits(canvas, game, state, seat, cell(seat, y + 22));
    }
}

} // namespace pothole::scenes
