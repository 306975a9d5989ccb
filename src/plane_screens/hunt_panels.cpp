#include "hunt_panels.hpp"

#include "base/enum_words.hpp"
#include "pothole/base/text.hpp"
#include "pothole/gfx/noise.hpp"
#include "pothole/gfx/tile_view.hpp"
#include "pothole/ui/widgets.hpp"

namespace pothole::scenes::plane_hunt {
namespace {

using namespace gfx;
using State = plane::Duel::State;

void drawFigure(Canvas& canvas, const Rect& area, std::string_view label, std::string_view value,
                Color color) {
    ui::drawPanel(canvas, area, 0.1F);
    drawText(canvas, base::upperCase(label), {area.x + 24, area.y + 25},
             {19, colors::mist, Align::Left, area.width - 44});
    drawText(canvas, value, {area.x + 20, area.y + 63}, {44, color, Align::Left, area.width - 40});
}

void drawOutline(Canvas& canvas, const plane::Map& map, const Rect& area, Color color) {
    TileView view(area, 1, 14);
    const TileBox box{{0, 0}, {map.columns() - 1, map.rows() - 1}};
    view.fit(box);
    view.drawTiles(canvas, box, [&](Tile tile, const Rect& block) {
        if (map[{static_cast<int>(tile.y), static_cast<int>(tile.x)}] == plane::Content::Plane)
            fillRect(canvas, {block.x, block.y, block.width - 1, block.height - 1}, color);
    });
}

/// The planes that may be out there. Once the game is over, the one that was is lit.
void drawFleet(Canvas& canvas, const SceneContext& context, const Sortie& sortie, const Rect& card) {
    ui::drawCard(canvas, card);
    const float step = card.height / real(base::countOf<plane::Shape>);
    const bool roomy = card.width > 200;
    Rect row{card.x, card.y + 4, card.width, step};
    for (const plane::Shape shape : base::valuesOf<plane::Shape>) {
        const bool found = sortie.isOver() && sortie.target()->shape == shape;
        const Canvas::Scope scope(canvas);
        canvas.fade(sortie.isOver() && !found ? 0.35F : 1);
        Rect outline{row.x, row.y + 8, row.width, row.height - 36};
        if (roomy) {
            outline.width /= 2;
            canvas.sprite(context.shell.atlas()[fmt::format("plane_{}", base::nameOf(shape))],
                          outline.middle() + Vec2{8, 0}, {.scale = 0.3F});
            outline.x += outline.width;
        }
        drawOutline(canvas, plane::silhouette(shape, plane::Heading::North), outline,
                    found ? colors::gold : colors::mist);
        drawText(canvas, nameIn(context.shell.text, "plane.shape", shape),
                 {row.middle().x, row.bottom() - 21},
                 {17, found ? colors::gold : colors::mist, Align::Middle, row.width - 10});
        row.y += step;
    }
}

void drawHunterBar(Canvas& canvas, const SceneContext& context, const Rect& board, std::string_view name,
                   const plane::Hunt& hunt, bool onTurn) {
    const Rect bar{board.x - 4, 104, board.width + 8, 42};
    fillSlanted(canvas, bar, onTurn ? colors::gold : colors::ink.faded(0.88F));
    drawText(canvas, base::upperCase(name), {bar.x + 18, bar.middle().y},
             {26, onTurn ? colors::ink : colors::paper, Align::Left, 100});
    drawText(canvas, context.shell.text("plane.tally", hunt.shots(), hunt.hits(), hunt.accuracyPercent()),
             {bar.right() - 18, bar.middle().y},
             {21, onTurn ? colors::ink : colors::mist, Align::Right, 335});
}

std::string_view statusKey(const Sortie& sortie) {
    switch (sortie.state()) {
    case State::PlayersTurn: return sortie.duel() ? "plane.your_turn" : "plane.find_it";
    case State::ComputersTurn: return "plane.computers_turn";
    case State::ComputerWon: return "results.you_lose";
    case State::Draw: return "results.draw";
    case State::PlayerWon: break;
    }
    if (sortie.duel()) return "results.you_win";
    return sortie.isNewRecord() ? "plane.new_record" : "plane.down";
}

} // namespace

void drawSkyBackground(Canvas& canvas, const Atlas& atlas, float time) {
    const Rect& bounds = canvas.bounds();
    fillDownward(canvas, bounds, rgb(0x24508a), rgb(0x131f38));
    for (int wisp = 0; wisp < 7; ++wisp) {
        Noise noise(wisp, 2);
        const float lap = bounds.width + 600;
        const float start = noise.between(0, lap);
        const float x = std::fmod(start + time * noise.between(6, 16), lap);
        canvas.sprite(atlas["mist"], {bounds.x - 300 + x, 40 + 96 * real(wisp)},
                      {colors::white.faded(0.13F), noise.between(1.8F, 2.8F)});
    }
}

void drawSoloPanels(Canvas& canvas, const SceneContext& context, const Mission& mission,
                    const Sortie& sortie) {
    const base::Translator& text = context.shell.text;
    const plane::Hunt& hunt = sortie.hunt();
    const Rect first{ui::margin + 4, soloBoard.y - 4, 250, 96};
    const auto place = [&](float row) { return first.moved({0, 108 * row}); };
    drawFigure(canvas, place(0), text("plane.shots"), std::to_string(hunt.shots()), colors::gold);
    drawFigure(canvas, place(1), text("plane.hits"), std::to_string(hunt.hits()), colors::paper);
    drawFigure(canvas, place(2), text("plane.accuracy"), fmt::format("{}%", hunt.accuracyPercent()),
               colors::paper);
    if (mission.map) {
        drawFigure(canvas, place(3), text("plane.cells_left"), std::to_string(hunt.cellsLeft()),
                   colors::paper);
        const Rect card{960, first.y, 260, 96};
        ui::drawCard(canvas, card);
        drawText(canvas, mission.title, card.middle(), {24, colors::paper, Align::Middle, card.width - 24});
        return;
    }
    const std::optional<int> best = context.progress.fewestPlaneShots;
    drawFigure(canvas, place(3), text("plane.record"), best ? std::to_string(*best) : "–",
               sortie.isNewRecord() ? colors::gold : colors::paper);
    if (!sortie.countsForRecord())
        drawParagraph(canvas, text("plane.hinted"), place(4), {.size = 20, .color = colors::mist});
    drawFleet(canvas, context, sortie, {960, first.y, 260, soloBoard.height + 8});
}

void drawDuelPanels(Canvas& canvas, const SceneContext& context, const Sortie& sortie) {
    const base::Translator& text = context.shell.text;
    drawHunterBar(canvas, context, playersBoard, text("player.you"), sortie.hunt(),
                  sortie.state() == State::PlayersTurn);
    drawHunterBar(canvas, context, computersBoard, text("plane.computer"), sortie.duel()->computer().hunt,
                  sortie.state() == State::ComputersTurn);
    drawFleet(canvas, context, sortie, {574, playersBoard.y - 4, 128, playersBoard.height + 8});
}

void drawStatus(Canvas& canvas, const SceneContext& context, const Sortie& sortie) {
    const Rect banner{742, 28, 478, 54};
    const std::string status = context.shell.text(statusKey(sortie));
    if (!sortie.isOver()) {
        drawText(canvas, status, {banner.right(), banner.middle().y},
                 {24, colors::paper, Align::Right, banner.width});
        return;
    }
    const bool won = sortie.state() == State::PlayerWon;
    fillSlanted(canvas, banner, won ? colors::gold : colors::paper);
    drawText(canvas, base::upperCase(status), banner.middle(),
             {34, colors::ink, Align::Middle, banner.width - 36});
}

} // namespace pothole::scenes::plane_hunt
