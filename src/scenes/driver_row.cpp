#include "driver_row.hpp"

#include "celebration.hpp"
#include "garage.hpp"
#include "pothole/ui/widgets.hpp"
#include "view/people.hpp"

namespace pothole::scenes {

void drawDriverRow(gfx::Canvas& canvas, const Game& game, const NamedRun& named, std::size_t seat,
                   std::size_t place, const gfx::Rect& row) {
    using namespace gfx;
    const race::RaceState& state = named.run.state;
    const Color color = view::driverColor(state, game.rules, seat);
    if (state.playerIn(seat)) {
        fillRightward(canvas, row, color.faded(0.6F), color.faded(0.16F));
    } else if (view::hasPersonIn(state, seat)) {
        fillRightward(canvas, row, color.faded(0.26F), color.faded(0.04F));
    } else if (place % 2 == 0) {
        fillRect(canvas, row, colors::slate.faded(0.3F));
    }
    if (view::hasPersonIn(state, seat)) fillRect(canvas, {row.x, row.y, 4, row.height}, color);
    const float y = row.middle().y;
    drawText(
        canvas, std::to_string(place + 1), {row.x + 22, y},
        {26, place < podiumMetals.size() ? metalColor(podiumMetals[place]) : colors::paper, Align::Middle});
    view::CarLook look = carInSeat(game, state, seat);
    look.isLarge = false;
    drawCar(canvas, game.art.atlas, look, {row.x + 74, y}, {.scale = 0.72F, .rotation = pi / 2});
    drawText(canvas, named.driverIn(game, seat), {row.x + 114, y},
             {23, colors::paper, Align::Left, driverRowWidth - 120});
}

} // namespace pothole::scenes
