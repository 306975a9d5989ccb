#include "car_tiles.hpp"

#include "pothole/base/text.hpp"

namespace pothole::scenes {

using namespace gfx;

void drawModelTile(Canvas& canvas, const Game& game, const Lineup& lineup, const ui::MenuItem& item,
                   std::size_t model, Access access) {
    const Atlas& atlas = game.shell.atlas();
    const Rect& area = item.area;
    const auto player = lineup.playerOn(model);
    const career::Reward* lock = lockOnModel(game, model, access);
    const std::string& name = game.rules.models[model].name;
    const Vec2 middle{area.middle().x, area.y + 60};
    const float light = player ? 1 : 0.78F;
    fillDownward(canvas, area, rgb(player ? 0x4d556b : 0x2b3245), colors::ink);
    drawCar(canvas, atlas,
            player ? playersCar(game, name, *player, access) : view::CarLook{name, std::nullopt, true},
            middle, {colors::white.shaded(lock != nullptr ? 0.25F : light), 0.37F});
    if (lock != nullptr) {
        canvas.sprite(atlas["lock"], middle - Vec2{0, 14}, {colors::paper, 0.8F});
        canvas.sprite(atlas["medal_gold"], middle + Vec2{17, 18}, {.scale = 0.65F});
        drawText(canvas, std::to_string(lock->price), middle + Vec2{4, 20}, {22, colors::gold, Align::Right});
    }
    drawText(canvas, base::upperCase(item.label), {middle.x, area.bottom() - 15},
             {17, player ? colors::gold : colors::paper, Align::Middle, area.width - 6});
    if (!player) return;

    const Color color = lineup.size() > 1 ? seatColor(*player) : colors::gold;
    strokeRect(canvas, area.grown(3), 4, color.faded(lineup[*player].option ? 0.45F : 1));
    if (lineup.size() == 1) return;
    fillRect(canvas, {area.x, area.y, 30, 23}, color);
    drawText(canvas, game.shell.text("player.short", *player + 1), area.corner() + Vec2{13, 11},
             {18, colors::white, Align::Middle});
    if (lineup[*player].isReady)
        canvas.sprite(atlas["check"], {area.right() - 14, area.y + 14}, {colors::green, 0.75F});
}

void drawTakenTile(Canvas& canvas, const Rect& area, const std::string& driver) {
    fillRect(canvas, area, colors::ink.faded(0.7F));
    drawText(canvas, driver, area.middle() - Vec2{0, 10}, {17, colors::paper, Align::Middle, area.width - 6});
}

void drawSwitch(Canvas& canvas, const ui::Shell& shell, const ui::MenuItem& item, bool isOn, bool hasCursor) {
    const Vec2 box{item.area.x + 18, item.area.middle().y};
    if (hasCursor) fillSlanted(canvas, item.area, colors::gold);
    fillRounded(canvas, Rect::around(box, 22, 22), 4, isOn ? colors::green : colors::slate);
    if (isOn) canvas.sprite(shell.atlas()["check"], box, {colors::ink, 0.6F});
    const Color resting = isOn ? colors::paper : colors::mist;
    drawText(canvas, item.label, box + Vec2{22, 0},
             {20, hasCursor ? colors::ink : resting, Align::Left, item.area.width - 48});
}

} // namespace pothole::scenes
