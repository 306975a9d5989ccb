#include "tally_strip.hpp"

#include "career/win_tally.hpp"
#include "pothole/base/text.hpp"
#include "pothole/ui/widgets.hpp"

namespace pothole::scenes {

void drawTally(gfx::Canvas& canvas, const Game& game, const storage::Run& run) {
    using namespace gfx;
    const career::WinTally& tally = game.tally();
    if (tally.rounds() < 2) return;
    const base::Translator& text = game.shell.text;
    const race::RaceState& state = run.state;
    Vec2 end{stage.width - ui::margin, 682};
    const auto addToTheLeft = [&](const std::string& name, int wins, Color color) {
        const std::string figure = std::to_string(wins);
        const float width = textWidth(canvas, name, 19) + textWidth(canvas, figure, 28) + 32;
        fillSlanted(canvas, {end.x - width, end.y - 18, width, 36}, color);
        drawText(canvas, name, end - Vec2{width - 11, -2}, {.size = 19});
        drawText(canvas, figure, end - Vec2{13, 0}, {28, colors::paper, Align::Right});
        end.x -= width + 5;
    };
    const std::size_t players = state.playerCount();
    if (state.cars.size() == 1) {
        addToTheLeft(text("tally.earlier_best"), tally.rivalWins(), colors::slate);
    } else if (state.cars.size() > players) {
        addToTheLeft(text("tally.rivals"), tally.rivalWins(), colors::slate);
    }
    for (std::size_t player = players; player-- > 0;) {
        addToTheLeft(players == 1 ? text("player.you") : text("player.short", player + 1),
                     tally.winsOf(player), seatColor(state.seatOf(player)).shaded(0.8F));
    }
    drawText(canvas, base::upperCase(text("tally.wins")), end - Vec2{8, 0}, {19, colors::mist, Align::Right});
}

} // namespace pothole::scenes
