#include "playback.hpp"

#include "../wording.hpp"
#include "replays.hpp"

namespace pothole::scenes {
namespace {

/// Played unseen before a jump lands, so that there is smoke in the air and rubber on the road.
constexpr int runUpTicks = 40;
constexpr float tickSeconds = 1.F / race::ticksPerSecond;
constexpr float rollOnSeconds = 5;
constexpr float fastestHeard = 2;

} // namespace

Playback::Playback(Game& game, replay::Player player)
    : m_game(game), m_player(std::move(player)), m_state(m_player.state()),
      m_audio(game.shell.mixer, game.soundtrack), m_seat(mainSeatIn(m_state, m_player.replay().label)) {
    jumpTo(m_player.firstTick());
}

void Playback::togglePause() {
    const bool isAtEnd = tick() == m_player.lastTick();
    isPaused = !isPaused && !isAtEnd;
    if (isAtEnd) seek(m_player.firstTick());
}

bool Playback::isMoving() const {
    return isPlaying() || (!isPaused && m_state.isOver() && m_secondsAtEnd < rollOnSeconds);
}

void Playback::seek(int tick) {
    m_wantedTick = std::clamp(tick, m_player.firstTick(), m_player.lastTick());
}

void Playback::follow(std::size_t seat) {
    m_seat = seat;
    m_gauges = {.needle = presenter().pose(seat).speed};
}

void Playback::jumpTo(int tick) {
    if (!m_view || tick < m_state.tick || tick > m_state.tick + runUpTicks) {
        m_player.seek(tick - runUpTicks);
        m_state = m_player.state();
        m_view.emplace(m_game.art, m_game.rules, m_state);
    }
    while (m_state.tick < tick) {
        stepOnce();
        m_view->update(tickSeconds, 1);
    }
    follow(m_seat);
    m_secondsAtEnd = 0;
}

const race::Events& Playback::stepOnce() {
    const race::Events& events = m_player.advance();
    m_state = m_player.state();
    m_view->afterTick(m_player.keys(), events);
    for (const race::Event& event : events) {
        if (event.seat == m_seat) m_gauges.onEvent(m_game.shell.text, m_state, event);
    }
    return events;
}

void Playback::update(float seconds, bool isHeld) {
    if (m_wantedTick) jumpTo(*std::exchange(m_wantedTick, std::nullopt));
    if (isHeld || !isMoving()) return;
    const float raceSeconds = seconds * speeds[speed];
    const bool isHeard = speeds[speed] <= fastestHeard;
    for (int ticks = m_clock.advance(raceSeconds); ticks > 0 && !m_player.isAtEnd(); --ticks) {
        const race::Events& events = stepOnce();
        if (isHeard) m_audio.note(events);
    }
    if (m_player.isAtEnd()) m_secondsAtEnd += raceSeconds;
    m_view->update(raceSeconds, m_player.isAtEnd() ? 1 : m_clock.fraction());
    m_gauges.update(raceSeconds, presenter().pose(m_seat).speed);
    if (isHeard) playSounds(seconds);
}

/// A race is heard from its players' cars, so for this moment the followed car is the only one.
void Playback::playSounds(float seconds) {
    Countdown over;
    over.skip();
    auto players = std::exchange(m_state.playerSeats, std::vector{static_cast<int>(m_seat)});
    m_audio.update(seconds, m_state, presenter(), m_player.keys(), over);
    m_state.playerSeats = std::move(players);
}

view::Camera Playback::drawWorld(gfx::Canvas& canvas, float carY) {
    return m_view->draw(canvas, {.viewport = canvas.bounds(), .carY = carY, .seat = m_seat},
                        viewOptionsOf(m_game.shell));
}

} // namespace pothole::scenes
