#include "tour_road.hpp"

#include "../garage.hpp"
#include "pothole/gfx/shapes.hpp"

namespace pothole::scenes {

using namespace gfx;

namespace {

constexpr int piecesBetweenPlaces = 20;
constexpr float firstSpot = 0.4F; ///< The road comes in from beyond the first place.

/// Before the first place and after the last, the road goes straight on.
Vec2 placeOnMap(const std::vector<race::Stage>& tour, int place) {
    const auto at = [&](int number) {
        const race::Stage& stop =
            tour[static_cast<std::size_t>(std::clamp(number, 1, static_cast<int>(tour.size())) - 1)];
        return Vec2{real(stop.mapX), real(stop.mapY)};
    };
    return place < 1 ? mix(at(1), at(2), real(place - 1)) : at(place);
}

void strokeRoad(Canvas& canvas, std::span<const Vec2> points, float width, Color color) {
    for (std::size_t piece = 1; piece < points.size(); ++piece) {
        // A little too long, to close the gap on the outside of a bend.
        const Vec2 along = points[piece] - points[piece - 1];
        strokeLine(canvas, points[piece - 1], points[piece] + along * (2 / std::max(along.length(), 2.F)),
                   width, color);
    }
}

} // namespace

/// A Catmull-Rom spline.
Vec2 spotOnMap(const Game& game, float spot) {
    const int place = static_cast<int>(std::floor(spot));
    const float t = spot - real(place);
    const Vec2 before = placeOnMap(game.tour, place - 1);
    const Vec2 from = placeOnMap(game.tour, place);
    const Vec2 to = placeOnMap(game.tour, place + 1);
    const Vec2 after = placeOnMap(game.tour, place + 2);
    return from + (to - before) * (t / 2) + (before * 2 - from * 5 + to * 4 - after) * (t * t / 2) +
           ((from - to) * 3 + after - before) * (t * t * t / 2);
}

void drawTourLandscape(Canvas& canvas, const Game& game, float reached) {
    const Canvas::Scope scope(canvas);
    fillRect(canvas, canvas.bounds(), colors::ink);
    canvas.clip(stage);
    canvas.sprite(game.shell.atlas()["tour_map"], {});

    std::vector<Vec2> paved;
    for (int piece = static_cast<int>(firstSpot * piecesBetweenPlaces);
         piece <= std::ssize(game.tour) * piecesBetweenPlaces; ++piece) {
        const float spot = real(piece) / piecesBetweenPlaces;
        if (spot < reached) {
            paved.push_back(spotOnMap(game, spot));
        } else {
            fillCircle(canvas, spotOnMap(game, spot), 4.5F, colors::ink.faded(0.55F));
            fillCircle(canvas, spotOnMap(game, spot), 3, colors::paper);
        }
    }
    paved.push_back(spotOnMap(game, reached));
    strokeRoad(canvas, paved, 23, colors::paper);
    strokeRoad(canvas, paved, 18, rgb(0x434856));
    for (std::size_t piece = 1; piece < paved.size(); ++piece)
        strokeLine(canvas, paved[piece - 1], mix(paved[piece - 1], paved[piece], 0.5F), 2, colors::gold);
}

void drawCarOnMap(Canvas& canvas, const Game& game, float spot, bool isGoingBack) {
    const Vec2 at = spotOnMap(game, spot);
    const Vec2 along = at - spotOnMap(game, spot - 0.02F);
    const float heading = std::atan2(along.x, -along.y) + (isGoingBack ? pi : 0);
    view::CarLook look = playersCar(game, game.rules.models[ownModel(game)].name);
    look.isLarge = false;
    canvas.sprite(game.shell.atlas()["shadow_car"], at + Vec2{2, 3}, {.scale = 0.62F, .rotation = heading});
    drawCar(canvas, game.shell.atlas(), look, at, {.scale = 0.62F, .rotation = heading});
}

} // namespace pothole::scenes
