#include "player_panels.hpp"

#include "game_menu.hpp"
#include "pothole/base/text.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;

ui::Cap readyCapOf(const ui::Shell& shell, const Lineup& lineup, std::size_t player) {
    const auto pad = shell.controls.padInUse(player, lineup.size());
    return pad ? ui::capOf(platform::PadControl::South, shell.controls.styleOf(pad))
               : ui::capOf(shell, {player, ui::Control::Turbo}, lineup.size());
}

void drawPanelHeader(Canvas& canvas, const ui::Shell& shell, const Lineup& lineup, std::size_t player,
                     Vec2 at) {
    at.x += 12 + drawText(canvas, shell.text("player.short", player + 1), at,
                          {24, mix(seatColor(player), colors::white, 0.25F)});
    if (lineup[player].isReady) {
        drawText(canvas, base::upperCase(shell.text("cars.ready")), at, {24, colors::green});
        return;
    }
    if (lineup.size() == 1) return;
    for (const ui::Control control : {ui::Control::Left, ui::Control::Right})
        at.x += 4 + ui::drawCap(canvas, shell, ui::capOf(shell, {player, control}, lineup.size()), at);
    ui::drawCap(canvas, shell, readyCapOf(shell, lineup, player), at);
}

} // namespace

void drawPlayerPanel(Canvas& canvas, const Game& game, const Lineup& lineup, const PlayerPanel& panel) {
    const base::Translator& text = game.shell.text;
    const std::string& model = game.rules.models[lineup[panel.player].model].name;
    const Rect& card = panel.area;
    const bool isWide = card.width > 400;
    const float size = isWide ? 1.2F : 1;
    const float left = card.x + (isWide ? 220.F : 14.F);
    const float width = card.right() - left - 12 * size;
    const auto down = [&](float y) { return card.y + y * size; };

    ui::drawCard(canvas, card);
    if (isWide) {
        const Vec2 at{card.x + 110, card.middle().y};
        canvas.sprite(game.shell.atlas()["shadow_car"], at + Vec2{8, 10}, {.scale = 2.7F});
        drawCar(canvas, game.shell.atlas(), playersCar(game, model, panel.player, panel.access), at,
                {.scale = 0.9F});
    }
    if (const career::Reward* paint = paintOf(game, panel.player, panel.access); paint != nullptr && isWide) {
        drawText(canvas, text(fmt::format("paint.{}", paint->id)), {card.x + 110, card.bottom() - 15},
                 {17, colors::mist, Align::Middle, 190});
    }
    if (!isWide || lineup.size() > 1) {
        fillRect(canvas, {card.x, card.y, card.width, 3}, seatColor(panel.player));
        drawPanelHeader(canvas, game.shell, lineup, panel.player, {left, down(26)});
    }
    drawText(canvas, base::upperCase(carName(game, model)), {left, down(62)},
             {std::round(29 * size), colors::gold, Align::Left, width});
    if (const std::string about = fmt::format("car.{}.about", model); text.has(about)) {
        drawParagraph(canvas, text(about), {left, down(80), width, 72 * size},
                      {.size = std::round(18 * size), .color = colors::paper});
    }
    const ui::Spacing bars{{left, down(160), width, 13}, {0, 23 * size}};
    drawRating(canvas, text("cars.top_speed"), panel.rating.topSpeed, bars[0]);
    drawRating(canvas, text("cars.acceleration"), panel.rating.acceleration, bars[1]);
    drawRating(canvas, text(panel.onCircuit ? "cars.cornering" : "cars.grip"), panel.rating.grip, bars[2]);
}

void drawWaitingLine(Canvas& canvas, const ui::Shell& shell, const Lineup& lineup, Vec2 rightEnd) {
    std::vector<std::size_t> unready; // From right to left.
    for (std::size_t player = lineup.size(); player-- > 0;) {
        if (!lineup[player].isReady) unready.push_back(player);
    }
    if (unready.empty() || lineup.size() == 1) return;
    Vec2 at = rightEnd;
    for (const std::size_t player : unready) {
        const ui::Cap cap = readyCapOf(shell, lineup, player);
        at.x -= ui::capWidth(canvas, cap);
        ui::drawCap(canvas, shell, cap, at);
        at.x -= 20 + drawText(canvas, shell.text("player.short", player + 1), at - Vec2{6, 0},
                              {22, mix(seatColor(player), colors::white, 0.25F), Align::Right});
    }
    drawText(canvas, shell.text(unready.size() == lineup.size() ? "cars.get_ready" : "cars.waiting"), at,
             {22, colors::gold, Align::Right});
}

void drawHelpCard(Canvas& canvas, const Game& game, const Rect& area) {
    ui::drawCard(canvas, area);
    drawText(canvas, base::upperCase(game.shell.text("cars.help")), area.corner() + Vec2{26, 40},
             {28, colors::paper, Align::Left, area.width - 52});
    drawParagraph(canvas, game.shell.text("cars.help.about"), {area.x + 26, area.y + 68, area.width - 52, 76},
                  {.size = 21, .color = colors::mist});
}

void drawVacantPanel(Canvas& canvas, const Game& game, const Lineup& lineup, const Rect& area,
                     std::size_t player) {
    const ui::Shell& shell = game.shell;
    fillRect(canvas, area, colors::ink.faded(0.55F));
    strokeRect(canvas, area, 2, colors::slate.faded(0.7F));
    drawText(canvas, shell.text("player.short", player + 1), area.corner() + Vec2{14, 26},
             {24, colors::mist.faded(0.6F)});
    if (player != lineup.size()) return;

    drawText(canvas, shell.text("cars.join"), area.middle() - Vec2{0, 66},
             {24, colors::paper, Align::Middle, area.width - 24});
    std::vector<ui::Cap> caps;
    float width = -6;
    for (const int keySet : lineup.freeKeySets()) {
        const auto& keys =
            shell.controls.bindings().keysFor({static_cast<std::size_t>(keySet), ui::Control::Accelerate});
        width += 6 + ui::capWidth(canvas, caps.emplace_back(ui::capOf(shell, keys.front())));
    }
    Vec2 at = area.middle() - Vec2{width / 2, 22};
    for (const ui::Cap& cap : caps) at.x += 6 + ui::drawCap(canvas, shell, cap, at);
    drawParagraph(canvas, shell.text("cars.join_by_pad"),
                  {area.x + 14, area.middle().y + 8, area.width - 28, 56},
                  {.size = 20, .color = colors::mist, .align = Align::Middle});
}

} // namespace pothole::scenes
