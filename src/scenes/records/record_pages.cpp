#include "record_pages.hpp"

#include "../celebration.hpp"
#include "../tour/hosts.hpp"
#include "../tour/prizes.hpp"
#include "career/cup.hpp"
#include "pothole/base/text.hpp"
#include "pothole/ui/widgets.hpp"
#include "scene_kit/record_book.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;
using career::MedalEvent;
using storage::Feat;

constexpr auto featSprites = base::enumTable<Feat, std::string_view>({
    {Feat::PerfectDrift, "bolt"},
    {Feat::Spotless, "mood_sparkle"},
    {Feat::RoadInspector, "big_pothole"},
    {Feat::PhotoFinish, "flag_chequered"},
    {Feat::LastHeart, "heart"},
    {Feat::TractorPull, "car_rhino"},
    {Feat::GiantKiller, "star"},
    {Feat::LongHaul, "km_stone"},
    {Feat::CloseShaves, "warning"},
    {Feat::CleanSweep, "trophy"},
    {Feat::FullHouse, "medal_gold"},
    {Feat::Summit, "face_dragon"},
    {Feat::Sharpshooter, "feat_plane"},
    {Feat::HighRoller, "feat_die"},
    {Feat::DeepTime, "feat_glider"},
});

/// One of `count` tiles that fill the area, row by row.
Rect tileOf(const Rect& area, std::size_t columns, std::size_t count, std::size_t index) {
    constexpr float gap = 10;
    const std::size_t rows = (count + columns - 1) / columns;
    const std::size_t row = index / columns;
    const Vec2 step{(area.width + gap) / real(columns), (area.height + gap) / real(rows)};
    return {area.x + step.x * real(index % columns), area.y + step.y * real(row), step.x - gap, step.y - gap};
}

void drawRecordTile(Canvas& canvas, const Rect& tile, bool isWon) {
    fillDownward(canvas, tile, rgb(isWon ? 0x414b66 : 0x1f2738), rgb(isWon ? 0x262e42 : 0x1b2232));
    if (isWon) fillRect(canvas, {tile.x, tile.y, tile.width, 3}, colors::gold);
}

} // namespace

void drawMedalsPage(Canvas& canvas, const Game& game, const Rect& area, const PlaceBests& bests) {
    constexpr auto columns = base::enumTable<MedalEvent, float>({{MedalEvent::Race, 360},
                                                                 {MedalEvent::Trial, 510},
                                                                 {MedalEvent::Duel, 730},
                                                                 {MedalEvent::ReverseTrial, 950}});
    const base::Translator& text = game.shell.text;
    const career::TourStanding standing = standingOf(game);
    ui::drawCard(canvas, area);
    for (const MedalEvent event : base::valuesOf<MedalEvent>) {
        drawText(canvas, base::upperCase(nameIn(text, "event", event)),
                 {area.x + columns[event], area.y + 20}, {16, colors::mist, Align::Left, 200});
    }
    const float step = (area.height - 40) / real(standing.placeCount());
    for (int place = 1; place <= standing.placeCount(); ++place) {
        const Rect row{area.x + 8, area.y + 36 + step * real(place - 1), area.width - 16, step};
        const float y = row.middle().y;
        if (place % 2 == 1) fillRect(canvas, row, colors::slate.faded(0.3F));
        drawFace(canvas, game, place, {row.x + 24, y}, 36,
                 {standing.isOpen(place) ? colors::white : colors::slate});
        drawText(canvas, levelName(game, place), {row.x + 54, y},
                 {22, standing.isOpen(place) ? colors::paper : colors::mist, Align::Left, 280});
        for (const MedalEvent event : base::valuesOf<MedalEvent>) {
            const float x = area.x + columns[event];
            drawMedalSlots(canvas, game.shell, {x + 10, y - 1}, standing.medalIn(place, event), 0.9F);
            if (const auto ticks = bests.ticksIn(place, event))
                drawText(canvas, timeText(text, *ticks), {x + 86, y}, {.size = 21});
        }
    }
}

void drawCupsPage(Canvas& canvas, const Game& game, const Rect& area) {
    const base::Translator& text = game.shell.text;
    const std::size_t count = career::stockCups.size() + 1;
    for (std::size_t index = 0; index < count; ++index) {
        const std::string_view cup = index + 1 < count ? career::stockCups[index].id : career::cupId({});
        const auto metal = game.records().all().trophyOf(cup);
        const Rect tile = tileOf(area, count, count, index);
        const Vec2 foot{tile.middle().x, tile.y + 350};
        drawRecordTile(canvas, tile, metal.has_value());
        if (metal) {
            drawTrophy(canvas, game.shell.atlas(), cup, *metal, foot, 1);
        } else {
            canvas.sprite(game.shell.atlas()["trophy_silver"], foot, {rgb(0x2e364a)});
        }
        drawText(canvas, base::upperCase(text(fmt::format("cup.{}", cup))), foot + Vec2{0, 50},
                 {30, metal ? colors::gold : colors::paper, Align::Middle, tile.width - 24});
        drawText(canvas, metal ? nameIn(text, "medal", *metal) : text("records.no_trophy"),
                 foot + Vec2{0, 92}, {22, colors::mist, Align::Middle, tile.width - 24});
    }
}

void drawRewardsPage(Canvas& canvas, const Game& game, const Rect& area) {
    const std::span<const career::Reward> rewards = career::allRewards();
    for (std::size_t index = 0; index < rewards.size(); ++index) {
        const career::Reward& reward = rewards[index];
        const bool isWon = stillLocked(game, &reward) == nullptr;
        const Rect tile = tileOf(area, 6, rewards.size(), index);
        drawRecordTile(canvas, tile, isWon);
        drawRewardPicture(canvas, game, reward, {tile.middle().x, tile.y + 54}, 0.5F);
        if (!isWon) fillRect(canvas, tile, colors::ink.faded(0.5F));
        drawText(canvas, rewardName(game, reward), {tile.middle().x, tile.bottom() - 46},
                 {20, colors::paper, Align::Middle, tile.width - 10});
        const Vec2 foot{tile.middle().x, tile.bottom() - 19};
        canvas.sprite(game.shell.atlas()[isWon ? "check" : "lock"], foot - Vec2{32, 0},
                      {isWon ? colors::green : colors::mist, 0.6F});
        canvas.sprite(game.shell.atlas()["medal_gold"], foot + Vec2{30, -1}, {.scale = 0.7F});
        drawText(canvas, std::to_string(reward.price), foot, {22, colors::gold, Align::Middle});
    }
}

void drawFeatsPage(Canvas& canvas, const Game& game, const Rect& area) {
    const base::Translator& text = game.shell.text;
    const storage::Achievements earned = achievementsOf(game);
    for (const Feat feat : base::valuesOf<Feat>) {
        const bool isWon = earned.has(feat);
        const Rect tile = tileOf(area, 3, base::countOf<Feat>, static_cast<std::size_t>(feat));
        const Vec2 badge{tile.x + 44, tile.middle().y};
        const Sprite sprite = game.shell.atlas().variants(featSprites[feat]).front();
        drawRecordTile(canvas, tile, isWon);
        fillCircle(canvas, badge, 33, isWon ? colors::gold : colors::slate);
        fillCircle(canvas, badge, 29, isWon ? rgb(0x596078) : colors::ink);
        canvas.sprite(sprite, badge,
                      {colors::white.faded(isWon ? 1 : 0.35F),
                       44 / std::max(sprite.source.width, sprite.source.height)});
        if (isWon)
            canvas.sprite(game.shell.atlas()["check"], {tile.right() - 20, tile.y + 22},
                          {colors::green, 0.7F});
        drawText(canvas, nameIn(text, "feat", feat), {tile.x + 90, tile.y + 21},
                 {22, isWon ? colors::gold : colors::paper, Align::Left, tile.width - 130});
        drawParagraph(canvas, text(fmt::format("feat.{}.about", base::nameOf(feat))),
                      {tile.x + 90, tile.y + 38, tile.width - 100, tile.height - 40},
                      {.size = 18, .color = colors::mist});
    }
}

} // namespace pothole::scenes
