#include "pack_results.hpp"

#include "../celebration.hpp"
#include "../driver_row.hpp"
#include "../garage.hpp"
#include "../tour/hosts.hpp"
#include "pothole/base/text.hpp"
#include "pothole/race/pack.hpp"
#include "pothole/race/standings.hpp"
#include "pothole/ui/widgets.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;

constexpr Rect podiumArea{60, 404, 522, 168};
constexpr Rect fieldCard{610, 156, 610, 416};
constexpr float fieldRowStep = 42;

/// The winner's time, and for the others how far behind it they were.
std::string finishText(const base::Translator& text, const race::RaceState& state, std::size_t seat,
                       std::size_t winner) {
    const auto ticks = state.finishTick(state.cars[seat]);
    if (!ticks) {
        const base::Fixed left = state.road.lapStart(state.laps) - state.cars[seat].distance;
        return text("results.to_go", std::max(left.whole(), 1));
    }
    return seat == winner ? timeText(text, *ticks)
                          : timeGapText(text, *ticks - state.finishTick(state.cars[winner]).value_or(0));
}

std::string scoresText(const base::Translator& text, const race::RaceState& state) {
    std::string scores;
    for (std::size_t player = 0; player < state.playerCount(); ++player) {
        const race::Car& car = state.cars[state.seatOf(player)];
        if (car.help.steering) continue;
        if (!scores.empty()) scores += " · ";
        if (state.playerCount() > 1) scores += text("player.short", player + 1) + "  ";
        scores += scoreText(car.score.total());
    }
    return scores.empty() ? text("results.steering_help") : text("results.scores", scores);
}

void drawField(Canvas& canvas, const Game& game, const NamedRun& named, std::span<const std::size_t> order) {
    const base::Translator& text = game.shell.text;
    const race::RaceState& state = named.run.state;
    const float carX = fieldCard.x + 10 + driverRowWidth;
    const float timeX = fieldCard.right() - 152;
    const float lapX = fieldCard.right() - 22;
    ui::drawCard(canvas, fieldCard);
    const auto heading = [&](std::string_view key, float x, Align align) {
        drawText(canvas, base::upperCase(text(key)), {x, fieldCard.y + 20}, {15, colors::mist, align, 120});
    };
    heading("scores.car", carX, Align::Left);
    heading("hud.time", timeX, Align::Right);
    heading("results.best_lap", lapX, Align::Right);

    const auto lapOf = [](const race::Car& car) { return car.tally.bestLapTicks.value_or(race::maxTicks); };
    const int fastestLap = lapOf(*std::ranges::min_element(state.cars, {}, lapOf));
    for (std::size_t place = 0; place < order.size(); ++place) {
        const race::Car& car = state.cars[order[place]];
        const auto lap = car.tally.bestLapTicks;
        const Rect row{fieldCard.x + 10, fieldCard.y + 36 + fieldRowStep * real(place), fieldCard.width - 20,
                       fieldRowStep - 2};
        const float y = row.middle().y;
        drawDriverRow(canvas, game, named, order[place], place, row);
        drawText(canvas, carName(game, car.model.name), {carX, y}, {20, colors::mist, Align::Left, 88});
        drawText(canvas, finishText(text, state, order[place], order.front()), {timeX, y},
                 {state.hasFinished(car) ? 23.F : 18.F, colors::paper, Align::Right, 106});
        drawText(canvas, lap ? timeText(text, *lap) : "–", {lapX, y},
                 {21, lap == fastestLap ? colors::gold : colors::mist, Align::Right, 100});
    }
}

} // namespace

std::optional<std::size_t> bestPlayersPlace(const race::RaceState& state,
                                            std::span<const std::size_t> order) {
    for (std::size_t place = 0; place < order.size(); ++place) {
        if (state.playerIn(order[place])) return place;
    }
    return std::nullopt;
}

bool isOnPodium(const race::RaceState& state, std::span<const std::size_t> order) {
    const auto place = bestPlayersPlace(state, order);
    return place && *place < podiumMetals.size() && *place + 1 < order.size();
}

std::string podiumHeadline(const Game& game, const NamedRun& named, std::span<const std::size_t> order) {
    constexpr std::array cheers{"results.you_win", "results.second", "results.third"};
    if (named.run.state.playerCount() == 1 && isOnPodium(named.run.state, order))
        return game.shell.text(cheers[*bestPlayersPlace(named.run.state, order)]);
    return game.shell.text("results.winner", named.driverIn(game, order.front()));
}

void drawPackPodium(Canvas& canvas, const Game& game, const NamedRun& named, float seconds) {
    const race::RaceState& state = named.run.state;
    const std::vector<std::size_t> order = race::standings(state);
    const Vec2 wreath{podiumArea.middle().x, podiumArea.y - 112};
    drawRays(canvas, wreath, 400, seconds);
    drawBunting(canvas, {canvas.bounds().x - 10, 96}, {wreath.x, 158}, seconds);
    drawBunting(canvas, {wreath.x, 158}, fieldCard.corner(), seconds);
    canvas.sprite(game.art.atlas["laurel"], wreath, {.scale = 0.86F * smoothRamp(seconds, 0.5F, 0.8F)});
    for (std::size_t place = 0; place < std::min(order.size(), podiumMetals.size()); ++place) {
        const race::Car& car = state.cars[order[place]];
        const Rect step = podiumStep(podiumArea, place);
        const auto ticks = state.finishTick(car);
        const float scale = place == 0 ? 0.8F : 0.64F;
        const Vec2 at{step.middle().x, step.y - 122 * scale - dropHeight(place, seconds)};
        drawCar(canvas, game.art.atlas, carInSeat(game, state, order[place]), at, {.scale = scale});
        if (const auto home = homeOfDriver(game, car))
            drawFace(canvas, game, *home, {step.x + 36, step.y - 32 - dropHeight(place, seconds)}, 64);
        drawPodiumStep(canvas, step, place, named.driverIn(game, order[place]),
                       ticks ? timeText(game.shell.text, *ticks) : "");
    }
    drawCrowd(canvas, {podiumArea.x - 14, podiumArea.y, podiumArea.width + 28, podiumArea.height}, seconds);
}

void drawPackTable(Canvas& canvas, const Game& game, const NamedRun& named,
                   std::optional<race::BotRank> suggested) {
    const base::Translator& text = game.shell.text;
    const race::RaceState& state = named.run.state;
    drawField(canvas, game, named, race::standings(state));
    // Online, no score counts.
    if (state.playerCount() == 0 || !named.names.empty()) return;
    const Rect strip{fieldCard.x, fieldCard.bottom() - 38, fieldCard.width, 38};
    if (!suggested) {
        drawText(canvas, scoresText(text, state), strip.middle(),
                 {19, colors::mist, Align::Middle, strip.width - 24});
        return;
    }
    const char* const key = suggested > race::classOf(state) ? "results.ran_away" : "results.dropped";
    fillRect(canvas, strip, colors::gold.faded(0.16F));
    drawText(canvas, text(key, nameIn(text, "bot", *suggested)), strip.middle(),
             {21, colors::gold, Align::Middle, strip.width - 24});
}

} // namespace pothole::scenes
