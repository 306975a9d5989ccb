#include "prizes.hpp"

#include "../medal_row.hpp"
#include "career/cup.hpp"
#include "pothole/base/text.hpp"
#include "pothole/ui/widgets.hpp"

namespace pothole::scenes {

using namespace gfx;
using career::RewardKind;

namespace {

int firstCircuitOf(const career::Reward& reward) {
    return std::ranges::find(career::stockCups, reward.id, &career::StockCup::id)->firstCircuit;
}

/// A cup's emblem, in a ring of two arrows that go round against the clock.
void drawReverseEmblem(Canvas& canvas, const Atlas& atlas, std::string_view cup, Vec2 middle, float scale) {
    const float radius = 60 * scale;
    fillCircle(canvas, middle, radius * 0.74F, colors::gold);
    for (const float tip : {0.7F, 0.7F + pi}) {
        strokeArc(canvas, middle, radius, 11 * scale, tip, tip + 2.4F, colors::paper);
        const auto at = [&](float x, float y) { return middle + (Vec2{x, y} * scale).rotated(tip); };
        fillPolygon(canvas, std::array{at(-26, -57), at(2, -76), at(2, -44)}, colors::paper);
    }
    canvas.sprite(atlas[fmt::format("emblem_{}", cup)], middle, {.scale = scale});
}

/// It tells a paint from a new car.
void drawPaintDrop(Canvas& canvas, Vec2 middle, float radius, Color paint) {
    const auto fillDrop = [&](float size, Color color) {
        const auto at = [&](float x, float y) { return middle + Vec2{x, y} * size; };
        fillCircle(canvas, middle, size, color);
        fillPolygon(canvas, std::array{at(-0.85F, -0.53F), at(0, -1.9F), at(0.85F, -0.53F)}, color);
    };
    fillDrop(radius + 4, colors::ink);
    fillDrop(radius + 2, colors::paper);
    fillDrop(radius, paint);
    fillCircle(canvas, middle + Vec2{-0.35F, -0.2F} * radius, 0.22F * radius, colors::white.faded(0.7F));
}

} // namespace

void drawMedalSlots(Canvas& canvas, const ui::Shell& shell, Vec2 first, std::optional<race::Medal> best,
                    float scale) {
    for (const race::Medal medal : base::valuesOf<race::Medal>) {
        const Vec2 at = first + Vec2{27 * scale * real(static_cast<int>(medal)), 0};
        if (best >= medal) {
            canvas.sprite(medalSprite(shell, medal), at, {.scale = scale});
        } else {
            fillCircle(canvas, at + Vec2{0, 4 * scale}, 9 * scale, colors::slate);
            fillCircle(canvas, at + Vec2{0, 4 * scale}, 6.5F * scale, colors::ink);
        }
    }
}

std::string rewardName(const Game& game, const career::Reward& reward) {
    const base::Translator& text = game.shell.text;
    if (reward.kind == RewardKind::Car) return carName(game, reward.id);
    if (reward.kind == RewardKind::Paint) return text(fmt::format("paint.{}", reward.id));
    return text("reward.circuits", firstCircuitOf(reward), firstCircuitOf(reward) + 3);
}

std::string rewardNews(const Game& game, std::span<const career::Reward> rewards) {
    std::string news;
    for (const career::Reward& reward : rewards) {
        if (!news.empty()) news += " · ";
        news += nameIn(game.shell.text, "reward", reward.kind) + " " + rewardName(game, reward);
    }
    return news;
}

void drawRewardPicture(Canvas& canvas, const Game& game, const career::Reward& reward, Vec2 middle,
                       float scale) {
    if (reward.kind == RewardKind::Reverse) {
        drawReverseEmblem(canvas, game.shell.atlas(), reward.id, middle, scale);
        return;
    }
    view::CarLook look{reward.id};
    if (reward.kind == RewardKind::Paint) look = {game.rules.models[ownModel(game)].name, rgb(reward.colour)};
    look.isLarge = scale > 0.36F;
    drawCar(canvas, game.shell.atlas(), look, middle,
            {.scale = look.isLarge ? scale : 3 * scale, .rotation = pi / 2});
    if (look.paint) drawPaintDrop(canvas, middle + Vec2{104, 46} * scale, 25 * scale, *look.paint);
}

void drawNextReward(Canvas& canvas, const Game& game, Vec2 corner, float width, float medals) {
    const base::Translator& text = game.shell.text;
    const Rect card{corner.x, corner.y, width, 76};
    const int held = static_cast<int>(medals);
    const career::Reward* next = career::nextReward(held);
    ui::drawCard(canvas, card);
    if (next == nullptr) {
        drawText(canvas, text("reward.all"), card.middle(), {24, colors::gold, Align::Middle, width - 24});
        return;
    }
    const float left = card.x + 108;
    const float room = card.right() - left - 14;
    drawRewardPicture(canvas, game, *next, {card.x + 54, card.y + 40}, 0.33F);
    drawText(canvas, base::upperCase(text("reward.next")), {left, card.y + 17},
             {15, colors::mist, Align::Left, room - 70});
    drawText(canvas, rewardName(game, *next), {left, card.y + 41},
             {22, colors::paper, Align::Left, room - 94});
    canvas.sprite(medalSprite(game.shell, race::Medal::Gold), {card.right() - 24, card.y + 34},
                  {.scale = 0.85F});
    drawText(canvas, fmt::format("{}/{}", held, next->price), {card.right() - 42, card.y + 39},
             {24, colors::gold, Align::Right});

    // One segment for each medal between the last reward and this one.
    const std::span<const career::Reward> earned = career::rewardsBetween(0, held);
    const int from = earned.empty() ? 0 : earned.back().price;
    const float step = room / real(next->price - from);
    for (int medal = from; medal < next->price; ++medal) {
        fillSlanted(canvas, {left + step * real(medal - from), card.y + 59, step - 3, 9},
                    mix(colors::slate, colors::gold, ramp(medals, real(medal), real(medal + 1))), 0.25F);
    }
}

} // namespace pothole::scenes
