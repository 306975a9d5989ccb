#include "seats.hpp"

#include "pothole/dice/table_text.hpp"
#include "pothole/gfx/shapes.hpp"
#include "pothole/gfx/text.hpp"

namespace pothole::scenes::dice_race {
namespace {

using namespace gfx;

struct Livery {
    std::string_view car;
    Color color;
};

constexpr std::array<Livery, dice::mostPlayers> liveries{{{"car_comet", rgb(0xff7468)},
                                                          {"car_marlin", rgb(0x6cb0ff)},
                                                          {"car_gecko", colors::green},
                                                          {"car_hornet", rgb(0xffe04a)},
                                                          {"car_orchid", rgb(0xf58ae6)},
                                                          {"car_buffalo", rgb(0xffa245)},
                                                          {"traffic_car_0", rgb(0xd5dbe4)},
                                                          {"traffic_car_1", rgb(0xa8a4f5)},
                                                          {"traffic_car_2", rgb(0x9ff0d5)},
                                                          {"traffic_car_3", rgb(0xd4b08c)}}};

} // namespace

const Sprite& carOf(const Atlas& atlas, int seat) {
    return atlas[liveries[static_cast<std::size_t>(seat)].car];
}

Color colorOf(int seat) {
    return liveries[static_cast<std::size_t>(seat)].color;
}

void drawSeatBadge(Canvas& canvas, int seat, Vec2 at, float radius) {
    fillCircle(canvas, at, radius + 1.5F, colors::ink);
    fillCircle(canvas, at, radius, colorOf(seat));
    drawText(canvas, std::string(1, dice::carLetter(seat)), at - Vec2{0.5F, 0},
             {std::round(radius * 1.6F), colors::ink, Align::Middle, 2 * radius});
}

} // namespace pothole::scenes::dice_race
