#include "table_panel.hpp"

#include "die.hpp"
#include "pothole/dice/table_text.hpp"
#include "pothole/ui/widgets.hpp"
#include "seats.hpp"

namespace pothole::scenes::dice_race {
namespace {

using namespace gfx;
using Phase = Playback::Phase;

constexpr Rect dieCard{990, 14, 276, 278};
constexpr float standingStep = 33;

/// The scenery is too busy to show through.
void drawSolidCard(Canvas& canvas, const Rect& area) {
    fillRect(canvas, area, colors::ink);
    ui::drawCard(canvas, area);
}

/// It tells no more than has been shown.
std::string moveText(const ui::Shell& shell, const dice::Table& table, const Playback& playback) {
    if (!playback.move()) return shell.text("dice.board.first", table.track().length());
    if (playback.phase() == Phase::Tumble) return "";
    const dice::Moved& moved = *playback.move();
    const int effect = playback.phase() == Phase::Hop ? 0 : playback.effect();
    return moveSentence(shell.text, table.car(moved.seat).name, moved, effect);
}

void drawTurn(Canvas& canvas, const ui::Shell& shell, const Sitting& sitting, const Playback& playback) {
    const bool asks = playback.hasCaughtUp() && sitting.match->mayRoll();
    std::string words = sitting.match->view().table->car(playback.activeSeat()).name;
    if (asks)
        words = sitting.ownSeats.size() == 1 ? shell.text("dice.board.your_roll")
                                             : shell.text("dice.board.roll_of", words);
    const Rect strip{dieCard.x + 14, dieCard.y + 146, dieCard.width - 28, 38};
    fillSlanted(canvas, strip, asks ? colors::gold : colors::slate);
    drawSeatBadge(canvas, playback.activeSeat(), {strip.x + 24, strip.middle().y}, 12);
    drawText(canvas, words, {strip.x + 46, strip.middle().y},
             {23, asks ? colors::ink : colors::paper, Align::Left, strip.width - 56});
}

void drawStandings(Canvas& canvas, const ui::Shell& shell, const Sitting& sitting, const Playback& playback) {
    const dice::Table& table = *sitting.match->view().table;
    const Rect card{dieCard.x, dieCard.bottom() + 8, dieCard.width,
                    standingStep * real(table.cars().size()) + 18};
    drawSolidCard(canvas, card);
    for (int seat = 0; seat < std::ssize(table.cars()); ++seat) {
        const Playback::Car& car = playback.cars()[static_cast<std::size_t>(seat)];
        const Rect row{card.x + 8, card.y + 11 + standingStep * real(seat), card.width - 16,
                       standingStep - 2};
        const float y = row.middle().y;
        const Canvas::Scope scope(canvas);
        canvas.fade(car.present ? 1 : 0.45F);
        if (seat == playback.activeSeat()) fillSlanted(canvas, row, colors::slate);
        drawSeatBadge(canvas, seat, {row.x + 18, y}, 10);
        canvas.sprite(carOf(shell.atlas(), seat), {row.x + 55, y}, {colors::white, 0.46F, pi / 2});
        const bool own = std::ranges::count(sitting.ownSeats, seat) > 0;
        drawText(canvas, table.car(seat).name, {row.x + 83, y},
                 {20, own ? colors::gold : colors::paper, Align::Left, 132});
        drawText(canvas, car.present ? std::to_string(std::lround(car.place)) : shell.text("dice.board.gone"),
                 {row.right() - 10, y}, {car.present ? 22.F : 17.F, colors::paper, Align::Right, 36});
    }
}

} // namespace

void drawTablePanel(Canvas& canvas, const ui::Shell& shell, const Sitting& sitting,
                    const Playback& playback) {
    drawSolidCard(canvas, dieCard);
    const Vec2 die{dieCard.middle().x, dieCard.y + 78};
    canvas.sprite(shell.atlas()["glow"], die, {colors::blue.faded(0.35F), 3, 0, {1.3F, 0.75F}});
    drawDie(canvas, shell.atlas(), die, 80, playback.move() ? playback.move()->roll : 1,
            playback.phase() == Phase::Tumble ? playback.progress() : 1);
    drawTurn(canvas, shell, sitting, playback);
    drawParagraph(canvas, moveText(shell, *sitting.match->view().table, playback),
                  {dieCard.x + 14, dieCard.y + 194, dieCard.width - 28, 78},
                  {.size = 19, .color = colors::mist});
    drawStandings(canvas, shell, sitting, playback);
}

void drawBoardNotice(Canvas& canvas, Vec2 middle, std::string_view words) {
    const Rect card = Rect::around(middle, 680, 132);
    fillRect(canvas, card, colors::ink.faded(0.96F));
    fillRect(canvas, {card.x, card.y, card.width, 4}, colors::red);
    drawParagraph(canvas, words, {card.x + 28, card.y + 32, card.width - 56, 84},
                  {.size = 26, .align = Align::Middle});
}

void drawWinner(Canvas& canvas, const ui::Shell& shell, Vec2 middle, int seat, std::string_view name) {
    const Rect banner = Rect::around(middle, 720, 120);
    fillSlanted(canvas, banner.grown(5), colors::gold);
    fillSlanted(canvas, banner, colors::ink);
    canvas.sprite(carOf(shell.atlas(), seat), {banner.x + 76, middle.y}, {.rotation = pi / 2});
    canvas.sprite(shell.atlas()["trophy"], {banner.right() - 64, middle.y}, {.scale = 2});
    drawText(canvas, shell.text("dice.won", name), middle + Vec2{12, 0},
             {44, colors::gold, Align::Middle, 480});
}

} // namespace pothole::scenes::dice_race
