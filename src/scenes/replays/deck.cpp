#include "deck.hpp"

#include "../wording.hpp"
#include "pothole/ui/menu.hpp"
#include "replays.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;

constexpr Rect playButton{38, 594, 50, 50};
constexpr Rect timeline{212, 596, 756, 40};
constexpr ui::Spacing speedChips{{992, 602, 40, 34}, {42, 0}};
constexpr auto speedNames = base::names("¼", "½", "1", "2", "4", "8");
static_assert(speedNames.size() == Playback::speeds.size());

float xOfTick(const replay::Player& player, int tick) {
    const int length = std::max(player.lastTick() - player.firstTick(), 1);
    return timeline.x + timeline.width * std::clamp(real(tick - player.firstTick()) / real(length), 0.F, 1.F);
}

int tickAtX(const replay::Player& player, float x) {
    const float ticks = ramp(x, timeline.x, timeline.right()) * real(player.lastTick() - player.firstTick());
    return player.firstTick() + static_cast<int>(std::lround(ticks));
}

bool isOnTimeline(Vec2 point) {
    return timeline.grown(12).contains(point);
}

void drawPlayButton(Canvas& canvas, const Playback& playback, bool isPointedAt) {
    const Vec2 middle = playButton.middle();
    fillCircle(canvas, middle, playButton.width / 2, isPointedAt ? colors::paper : colors::gold);
    if (playback.isPlaying()) {
        for (const float side : {-6.F, 6.F})
            fillRounded(canvas, Rect::around(middle + Vec2{side, 0}, 7, 22), 2, colors::ink);
    } else if (playback.tick() == playback.player().lastTick()) {
        strokeArc(canvas, middle + Vec2{0, 1}, 11, 4.5F, 0.45F * pi, 2 * pi, colors::ink);
        drawPlayMark(canvas, middle + Vec2{4, -10}, 14, colors::ink);
    } else {
        drawPlayMark(canvas, middle + Vec2{1, 0}, 24, colors::ink);
    }
}

/// The followed car's speed over the whole race, in which corners, crashes and boosts can be found by eye.
void drawSpeedTrace(Canvas& canvas, const replay::CarTrace& car, float finishX, float nowX) {
    constexpr std::size_t bars = 189;
    constexpr float step = timeline.width / bars;
    const replay::Series& speeds = car.samples[replay::Gauge::Speed];
    const float fastest = std::max(real(std::ranges::max(speeds)), 100.F);
    for (std::size_t bar = 0; bar < bars; ++bar) {
        const std::size_t sample = (2 * bar + 1) * speeds.size() / (2 * bars);
        const float x = timeline.x + step * real(bar);
        const bool isRacing = x < finishX;
        // Squared, since a race is nearly all at the top of the range.
        const float share = isRacing ? real(speeds[sample]) / fastest : 0;
        const float height = 2 + (timeline.height - 6) * share * share;
        const bool isBoosted = isRacing && car.samples[replay::Gauge::Boost][sample] > 0;
        const Color lit = isBoosted ? colors::cyan : colors::gold;
        fillRect(canvas, {x, timeline.bottom() - height, step - 1, height},
                 x < nowX ? lit : mix(colors::slate, isBoosted ? lit : colors::mist, 0.3F));
    }
}

/// A line where each lap ends, and a heart wherever one was lost.
void drawMoments(Canvas& canvas, const ui::Shell& shell, const replay::Player& player,
                 const replay::CarTrace& car) {
    constexpr float leastGap = 6;
    float lastX = 0;
    for (const int tick : car.lapTicks) {
        const float x = xOfTick(player, tick);
        if (x < lastX + leastGap) continue;
        fillRect(canvas, {x - 1, timeline.y, 2, timeline.height + 5}, colors::paper.faded(0.8F));
        lastX = x;
    }
    lastX = 0;
    const replay::Series& hp = car.samples[replay::Gauge::Hp];
    for (std::size_t sample = 1; sample < hp.size(); ++sample) {
        if (hp[sample] >= hp[sample - 1]) continue;
        const float x =
            xOfTick(player, player.firstTick() + static_cast<int>(sample) * replay::ticksPerSample);
        if (x < lastX + leastGap) continue;
        canvas.sprite(shell.atlas()["heart"], {x, timeline.bottom() + 9}, {.scale = 0.5F});
        lastX = x;
    }
}

void drawTimeTip(Canvas& canvas, const std::string& time, float x) {
    const Rect tip = Rect::around({x, Deck::area.y - 16}, textWidth(canvas, time, 19) + 22, 26);
    fillRounded(canvas, tip, 5, colors::paper);
    drawText(canvas, time, tip.middle(), {19, colors::ink, Align::Middle});
}

} // namespace

bool Deck::onPointer(const ui::PointerEvent& event, Playback& playback) {
    m_pointer = event.at;
    if (event.kind == ui::PointerEvent::Kind::Release) letGo();
    if (event.isClick() && isOnTimeline(event.at)) m_isDragged = true;
    if (m_isDragged) {
        playback.seek(tickAtX(playback.player(), event.at.x));
        return true;
    }
    if (!event.isClick()) return false;
    if (playButton.contains(event.at)) playback.togglePause();
    for (std::size_t speed = 0; speed < Playback::speeds.size(); ++speed) {
        if (speedChips[speed].contains(event.at)) playback.speed = speed;
    }
    return area.contains(event.at);
}

void Deck::draw(Canvas& canvas, const ui::Shell& shell, const Playback& playback) const {
    const replay::Player& player = playback.player();
    const bool hasMouse = shell.controls.lastDevice() == ui::Device::Mouse;
    fillRounded(canvas, area, 12, colors::ink.faded(0.9F));
    drawPlayButton(canvas, playback, hasMouse && playButton.contains(m_pointer));
    drawText(canvas, timeText(shell.text, playback.tick()), {100, 609}, {.size = 26, .maxWidth = 100});
    drawText(canvas, timeText(shell.text, player.lastTick()), {99, 635},
             {18, colors::mist, Align::Left, 100});

    const replay::CarTrace& car = player.replay().recording.cars[playback.seat()];
    const float nowX = xOfTick(player, playback.tick());
    const int finish = finishTickOf(player.replay(), playback.seat()).value_or(player.lastTick());
    drawSpeedTrace(canvas, car, xOfTick(player, finish), nowX);
    drawMoments(canvas, shell, player, car);
    if (hasMouse && (m_isDragged || isOnTimeline(m_pointer))) {
        const int tick = tickAtX(player, m_pointer.x);
        fillRect(canvas, {xOfTick(player, tick), timeline.y - 4, 1, timeline.height + 8}, colors::mist);
        drawTimeTip(canvas, timeText(shell.text, tick), xOfTick(player, tick));
    }
    fillRect(canvas, {nowX - 1.5F, timeline.y - 2, 3, timeline.height + 8}, colors::white);
    fillCircle(canvas, {nowX, timeline.y - 1}, 6.5F, colors::white);

    for (std::size_t speed = 0; speed < speedNames.size(); ++speed) {
        const Rect chip = speedChips[speed];
        const bool isOn = speed == playback.speed;
        const Color face = colors::slate.faded(hasMouse && chip.contains(m_pointer) ? 1 : 0.55F);
        fillSlanted(canvas, chip, isOn ? colors::gold : face);
        drawText(canvas, fmt::format("{}×", speedNames[speed]), chip.middle(),
                 {20, isOn ? colors::ink : colors::paper, Align::Middle});
    }
}

} // namespace pothole::scenes
