#include "hosts.hpp"

#include "pothole/base/text.hpp"
#include "pothole/race/pack.hpp"
#include "pothole/ui/widgets.hpp"

namespace pothole::scenes {

using namespace gfx;

const race::Stage& stageOf(const Game& game, int place) {
    return game.tour.at(static_cast<std::size_t>(place - 1));
}

std::optional<int> homeOfDriver(const Game& game, const race::Car& car) {
    const race::Rival* rival = race::rivalIn(car, game.rules);
    if (rival == nullptr) return std::nullopt;
    const auto home = std::ranges::find(game.tour, rival->name, &race::Stage::rivalName);
    if (home == game.tour.end()) return std::nullopt;
    return static_cast<int>(home - game.tour.begin()) + 1;
}

std::string hostLine(const Game& game, int place, Occasion occasion) {
    const std::string key = fmt::format("host.{}.{}", stageOf(game, place).animal, base::nameOf(occasion));
    return game.shell.text.has(key) ? game.shell.text(key) : "";
}

void drawFace(Canvas& canvas, const Game& game, int place, Vec2 middle, float diameter, SpriteStyle style) {
    constexpr float largestSmallFace = 90;
    const Sprite* face = game.shell.atlas().find(
        fmt::format("face_{}{}", stageOf(game, place).animal, diameter > largestSmallFace ? "_large" : ""));
    if (face == nullptr) return;
    style.scale = diameter / face->source.width;
    canvas.sprite(*face, middle, style);
}

void drawLiveFace(Canvas& canvas, const Game& game, int place, Vec2 middle, Occasion occasion,
                  float seconds) {
    const Atlas& atlas = game.shell.atlas();
    const float hop = occasion == Occasion::Lost ? 9 * std::abs(std::sin(5 * seconds)) : 0;
    const float tilt = occasion == Occasion::Won ? -0.14F : 0.04F * std::sin(1.7F * seconds);
    fillCircle(canvas, middle + Vec2{5, 7}, 107, colors::black.faded(0.3F));
    drawFace(canvas, game, place, middle - Vec2{0, hop}, 216, {.rotation = tilt});
    if (occasion == Occasion::Won) {
        const float fallen = std::fmod(seconds / 1.6F, 1.F);
        canvas.sprite(atlas["mood_sweat"], middle + Vec2{62, -52 + 40 * fallen},
                      {colors::white.faded(ramp(fallen, 1, 0.8F))});
    } else if (occasion == Occasion::Lost) {
        for (const Vec2 offset : {Vec2{-88, -72}, Vec2{92, -58}, Vec2{70, -98}}) {
            canvas.sprite(atlas["mood_sparkle"], middle + offset,
                          {.scale = 0.7F + 0.3F * std::sin(6 * seconds + offset.x)});
        }
    }
}

void drawSpeech(Canvas& canvas, const Game& game, int place, std::string_view line, const Rect& area,
                Vec2 speaker) {
    if (speaker.x < area.x) {
        const Vec2 root{area.x + 2, std::clamp(speaker.y, area.y + 30, area.bottom() - 30)};
        fillPolygon(canvas, std::array{root - Vec2{26, 0}, root - Vec2{0, 15}, root + Vec2{0, 15}},
                    colors::paper);
    } else {
        const Vec2 root{speaker.x, area.y + 2};
        fillPolygon(canvas, std::array{root - Vec2{0, 22}, root + Vec2{15, 0}, root - Vec2{15, 0}},
                    colors::paper);
    }
    fillRounded(canvas, area, 14, colors::paper);
    drawText(canvas, base::upperCase(stageOf(game, place).rivalName), area.corner() + Vec2{20, 24},
             {20, rgb(0xc0342c), Align::Left, area.width - 40});
    drawParagraph(canvas, line, {area.x + 20, area.y + 42, area.width - 40, area.height - 48},
                  {.size = area.width > 500 ? 28.F : 22.F, .color = colors::ink});
}

} // namespace pothole::scenes
